import { Switch } from 'radix-ui';
import type { ReactElement } from 'react';
import { releaseFocus } from '../Button';
import { Field, useRefusal, type FieldProps } from './Field';

export function SwitchField({ label, value, onChange }: FieldProps<boolean>): ReactElement {
  const [error, setError] = useRefusal(value);
  return (
    <Field label={label} error={error}>
      <Switch.Root
        className="switch"
        aria-label={label}
        checked={value}
        onClick={releaseFocus}
        onCheckedChange={(checked) => setError(onChange(checked, 'commit'))}
      >
        <Switch.Thumb className="switch-thumb" />
      </Switch.Root>
    </Field>
  );
}

interface ChoiceFieldProps<T extends string> extends FieldProps<T> {
  /** The wording of each value. */
  choices: Readonly<Record<T, string>>;
}

export function ChoiceField<T extends string>({ label, value, choices, onChange }: ChoiceFieldProps<T>): ReactElement {
  const [error, setError] = useRefusal(value);
  return (
    <Field label={label} error={error}>
      <select
        className="input"
        aria-label={label}
        value={value}
        onChange={(event) => setError(onChange(event.target.value as T, 'commit'))}
      >
        {Object.entries<string>(choices).map(([choice, wording]) => (
          <option key={choice} value={choice}>
            {wording}
          </option>
        ))}
      </select>
    </Field>
  );
}
