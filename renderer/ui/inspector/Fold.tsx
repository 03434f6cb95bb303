import { ChevronDown, ChevronRight } from 'lucide-react';
import { memo, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { createStore } from 'zustand/vanilla';
import { releaseFocus } from '../Button';

/** By title, so that a fold stays open from one selection to the next. */
const opened = createStore<Readonly<Record<string, boolean>>>(() => ({}));

interface HeadProps {
  title: string;
  /** What is set inside, for while it is closed. */
  summary: string;
}

const Head = memo(function Head({ title, summary, open }: HeadProps & { open: boolean }): ReactElement {
  const Chevron = open ? ChevronDown : ChevronRight;
  return (
    <button
      className="fold-head"
      aria-expanded={open}
      aria-label={`${title} settings`}
      aria-description={summary}
      onClick={(event) => {
        releaseFocus(event);
        opened.setState({ [title]: !open });
      }}
    >
      <Chevron size={12} />
      <h3>{title}</h3>
      {!open && <span className="ellipsis">{summary}</span>}
    </button>
  );
});

/** Fields that most things leave alone. They start closed, and cost nothing to render while they are. */
export function Fold({ children, ...head }: HeadProps & { children: ReactNode }): ReactElement {
  const open = useStore(opened, (titles) => titles[head.title] ?? false);
  return (
    <div className="fold">
      <Head {...head} open={open} />
      {open && children}
    </div>
  );
}
