import { useId, type ReactElement, type ReactNode } from 'react';
import { DraftInput } from './DraftInput';
import { Field, useRefusal, type FieldProps } from './Field';
import { steady } from './steady';
import { MIXED } from './value';

interface TextFieldProps extends FieldProps<string> {
  placeholder?: string | undefined;
  /** Offered while typing. Any other text is taken too. */
  suggestions?: readonly string[];
  children?: ReactNode;
}

export const TextField = steady(function TextField({
  value,
  placeholder,
  suggestions,
  onChange,
  children,
  ...row
}: TextFieldProps): ReactElement {
  const [error, setError] = useRefusal(value);
  const list = useId();
  return (
    <Field {...row} error={error}>
      <DraftInput
        label={row.label}
        value={value === MIXED ? '' : value}
        placeholder={value === MIXED ? 'Mixed' : placeholder}
        list={suggestions && list}
        onCommit={(text) => onChange(() => text, 'commit')}
        onRefusal={setError}
      />
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((text) => (
            <option key={text} value={text} />
          ))}
        </datalist>
      )}
      {children}
    </Field>
  );
});
