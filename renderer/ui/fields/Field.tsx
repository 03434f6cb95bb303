import { RotateCcw } from 'lucide-react';
import { useEffect, useState, type PointerEventHandler, type ReactElement, type ReactNode } from 'react';
import { Button } from '../Button';
import { useSession } from '../context';
import type { Binding } from './value';

export interface RowProps {
  label: string;
  /** Marks the value as overriding its preset, and offers this way back. */
  onReset?: (() => void) | undefined;
  /** Shows the controls alone, for a row that has a label of its own. */
  bare?: boolean;
}

export type FieldProps<T> = RowProps & Binding<T>;

interface FieldRowProps extends RowProps {
  error?: string | undefined;
  onScrub?: PointerEventHandler;
  children: ReactNode;
}

export function Field({ label, error, onReset, onScrub, bare, children }: FieldRowProps): ReactElement {
  return (
    <div className={bare ? 'field bare' : 'field'}>
      {!bare && (
        <div className={onReset ? 'field-label overridden' : 'field-label'}>
          <span className={onScrub ? 'ellipsis spacer scrub' : 'ellipsis spacer'} onPointerDown={onScrub}>
            {label}
          </span>
          {onReset && (
            <Button label={`Reset ${label.toLowerCase()} to preset`} icon={RotateCcw} look="small" onClick={onReset} />
          )}
        </div>
      )}
      <div className="field-controls">{children}</div>
      {error && (
        <p className="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

/** Why the last entry was refused. It is forgotten once the field holds another value, or another thing's. */
export function useRefusal(value: unknown): [string | undefined, (reason: string | undefined) => void] {
  const { store } = useSession().editor;
  const [refusal, setRefusal] = useState<{ value: unknown; reason: string }>();
  useEffect(() => {
    if (!refusal) return;
    return store.subscribe((state, before) => state.selection !== before.selection && setRefusal(undefined));
  }, [store, refusal]);
  return [
    refusal?.value === value ? refusal?.reason : undefined,
    (reason) => setRefusal(reason === undefined ? undefined : { value, reason }),
  ];
}
