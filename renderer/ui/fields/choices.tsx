import type { LucideIcon } from 'lucide-react';
import { Switch } from 'radix-ui';
import type { ReactElement } from 'react';
import { Button, releaseFocus } from '../Button';
import { Field, useRefusal, type FieldProps } from './Field';
import { steady } from './steady';
import { MIXED } from './value';

export const SwitchField = steady(function SwitchField({ value, onChange, ...row }: FieldProps<boolean>): ReactElement {
  const [error, setError] = useRefusal(value);
  return (
    <Field {...row} error={error}>
      <Switch.Root
        className={value === MIXED ? 'switch mixed' : 'switch'}
        aria-label={row.label}
        aria-description={value === MIXED ? 'Mixed' : undefined}
        checked={value === true}
        onClick={releaseFocus}
        onCheckedChange={(checked) => setError(onChange(() => checked, 'commit'))}
      >
        <Switch.Thumb className="switch-thumb" />
      </Switch.Root>
      {value === MIXED && <span className="muted">Mixed</span>}
    </Field>
  );
});

interface ChoiceFieldProps<T> extends FieldProps<T> {
  choices: readonly (readonly [value: NoInfer<T>, wording: string])[];
  /** The label of a button beside the list. */
  action?: string | undefined;
  actionIcon?: LucideIcon;
  onAction?: () => void;
}

export const ChoiceField = steady(function ChoiceField<T>({
  value,
  choices,
  onChange,
  action,
  actionIcon,
  onAction,
  ...row
}: ChoiceFieldProps<T>): ReactElement {
  const [error, setError] = useRefusal(value);
  const chosen = choices.findIndex(([choice]) => choice === value);
  return (
    <Field {...row} error={error}>
      <select
        className="input"
        aria-label={row.label}
        value={chosen}
        onChange={(event) => {
          const choice = choices[Number(event.target.value)];
          if (choice) setError(onChange(() => choice[0], 'commit'));
        }}
      >
        {chosen < 0 && (
          <option value={-1} disabled>
            {value === MIXED ? 'Mixed' : `${String(value)} (missing)`}
          </option>
        )}
        {choices.map(([, wording], index) => (
          <option key={index} value={index}>
            {wording}
          </option>
        ))}
      </select>
      {action && actionIcon && onAction && <Button label={action} icon={actionIcon} look="small" onClick={onAction} />}
    </Field>
  );
});
