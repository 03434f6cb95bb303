import type { ReactElement } from 'react';
import { releaseFocus } from '../Button';
import { Field, useRefusal, type FieldProps } from './Field';
import { common, MIXED } from './value';

const BITS = [0, 1, 2, 3, 4, 5, 6, 7];

interface MaskFieldProps extends FieldProps<number> {
  /** Each thing's own value, so that a bit on which they agree shows even if the others differ. */
  masks: readonly number[];
}

export function MaskField({ value, masks, onChange, ...row }: MaskFieldProps): ReactElement {
  const [error, setError] = useRefusal(value);
  return (
    <Field {...row} error={error}>
      <div className="mask" role="group" aria-label={row.label}>
        {BITS.map((index) => {
          const bit = 1 << index;
          const on = common(masks, (mask) => (mask & bit) !== 0);
          return (
            <button
              key={index}
              aria-label={`Mask ${index + 1}`}
              aria-pressed={on === MIXED ? 'mixed' : on}
              onClick={(event) => {
                releaseFocus(event);
                setError(onChange((old) => (on === true ? old & ~bit : old | bit), 'commit'));
              }}
            >
              {index + 1}
            </button>
          );
        })}
      </div>
    </Field>
  );
}
