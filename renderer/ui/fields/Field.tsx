import { useState, type ReactElement, type ReactNode } from 'react';

/** A drag previews many values, then commits one as a single undo step. */
export type Phase = 'preview' | 'commit';

/** Applies a value, or leaves the scene alone and returns why the value is refused. */
export type Change<T> = (value: T, phase: Phase) => string | undefined;

export interface FieldProps<T> {
  label: string;
  value: T;
  onChange: Change<T>;
}

interface RowProps {
  label: string;
  error?: string | undefined;
  children: ReactNode;
}

export function Field({ label, error, children }: RowProps): ReactElement {
  return (
    <div className="field">
      <span className="field-label">{label}</span>
      <div className="field-controls">{children}</div>
      {error && (
        <p className="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

/** Why the last entry was refused. It is forgotten once the field holds another value. */
export function useRefusal(value: unknown): [string | undefined, (reason: string | undefined) => void] {
  const [refusal, setRefusal] = useState<{ value: unknown; reason: string | undefined }>();
  return [refusal?.value === value ? refusal?.reason : undefined, (reason) => setRefusal({ value, reason })];
}
