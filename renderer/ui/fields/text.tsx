import type { ReactElement, ReactNode } from 'react';
import { DraftInput } from './DraftInput';
import { Field, useRefusal, type FieldProps } from './Field';
import { steady } from './steady';
import { MIXED } from './value';

interface TextFieldProps extends FieldProps<string> {
  placeholder?: string | undefined;
  children?: ReactNode;
}

export const TextField = steady(function TextField({ value, placeholder, onChange, children, ...row }: TextFieldProps): ReactElement {
  const [error, setError] = useRefusal(value);
  return (
    <Field {...row} error={error}>
      <DraftInput
        label={row.label}
        value={value === MIXED ? '' : value}
        placeholder={value === MIXED ? 'Mixed' : placeholder}
        onCommit={(text) => onChange(() => text, 'commit')}
        onRefusal={setError}
      />
      {children}
    </Field>
  );
});
