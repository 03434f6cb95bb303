import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { releaseFocus } from '../Button';

interface SectionProps {
  title: string;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, actions, children }: SectionProps): ReactElement {
  const [open, setOpen] = useState(true);
  const Chevron = open ? ChevronDown : ChevronRight;
  return (
    <section className="section" aria-label={title}>
      <div className="section-head">
        <h2>
          <button
            aria-expanded={open}
            aria-label={`${title} section`}
            onClick={(event) => {
              releaseFocus(event);
              setOpen(!open);
            }}
          >
            <Chevron size={12} />
            <span className="ellipsis">{title}</span>
          </button>
        </h2>
        {actions}
      </div>
      {open && <div className="section-body">{children}</div>}
    </section>
  );
}
