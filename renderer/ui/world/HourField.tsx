import type { ReactElement } from 'react';
import { DraftInput } from '../fields/DraftInput';
import { Field, useRefusal, type FieldProps } from '../fields/Field';
import { RangeSlider } from '../fields/RangeSlider';
import { MIXED } from '../fields/value';
import { clockText, parseHour } from './hours';

/** Three minutes. */
const STEP = 0.05;
/** The sky at every second hour. */
const [NIGHT, DAY] = ['#232c54', '#8fc4ee'];
const SKY = [NIGHT, NIGHT, NIGHT, '#e89a78', DAY, DAY, '#d6ecff', DAY, DAY, '#f08848', NIGHT, NIGHT, NIGHT];

/** An hour of the day, on a slider painted as the sky and as a clock's text. */
export function HourField({ value, onChange, ...row }: FieldProps<number>): ReactElement {
  const [error, setError] = useRefusal(value);
  const hour = value === MIXED ? 0 : value;
  return (
    <Field {...row} error={error}>
      <RangeSlider
        label={row.label}
        range={[0, 24]}
        step={STEP}
        gradient={SKY}
        value={hour}
        onChange={(next, phase) => setError(onChange(() => next, phase))}
      />
      <DraftInput
        label={row.label}
        value={clockText(hour)}
        onRefusal={setError}
        onStep={(steps) => setError(onChange((old) => (((old + steps / 4) % 24) + 24) % 24, 'commit'))}
        onCommit={(text) => {
          const next = parseHour(text);
          return next === undefined ? 'Enter a time from 0:00 to 24:00.' : onChange(() => next, 'commit');
        }}
      />
    </Field>
  );
}
