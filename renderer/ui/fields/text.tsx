import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { DraftInput } from './DraftInput';
import { Field, useRefusal, type FieldProps } from './Field';

interface TextFieldProps extends FieldProps<string> {
  placeholder?: string;
  children?: ReactNode;
}

export function TextField({ label, value, placeholder, onChange, children }: TextFieldProps): ReactElement {
  const [error, setError] = useRefusal(value);
  return (
    <Field label={label} error={error}>
      <DraftInput
        label={label}
        value={value}
        placeholder={placeholder}
        onCommit={(text) => onChange(text, 'commit')}
        onRefusal={setError}
      />
      {children}
    </Field>
  );
}

export function ColorField({ label, value, onChange }: FieldProps<string>): ReactElement {
  const [error, setError] = useRefusal(value);
  const swatch = useRef<HTMLInputElement>(null);

  // React's onChange is the DOM's `input`. The DOM's own `change` comes once, when the picker closes.
  useEffect(() => {
    const input = swatch.current;
    if (!input) return;
    const commit = (): void => void onChange(input.value, 'commit');
    input.addEventListener('change', commit);
    return () => input.removeEventListener('change', commit);
  }, [onChange]);

  return (
    <Field label={label} error={error}>
      <input
        ref={swatch}
        className="swatch"
        type="color"
        aria-label={`${label} picker`}
        value={value}
        onChange={(event) => onChange(event.target.value, 'preview')}
        // A picker closed on its first colour sends no `change`.
        onBlur={() => onChange(value, 'commit')}
      />
      <DraftInput
        label={label}
        value={value}
        onCommit={(text) => onChange(text.trim().replace(/^#?/, '#'), 'commit')}
        onRefusal={setError}
      />
    </Field>
  );
}
