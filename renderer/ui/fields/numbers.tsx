import { useState, type PointerEventHandler, type ReactElement } from 'react';
import { clamp } from '../../../shared/geometry/scalar';
import { parseEntry, tidy } from './arithmetic';
import { DraftInput } from './DraftInput';
import { useDrag } from './drag';
import { Field, useRefusal, type FieldProps, type RowProps } from './Field';
import { RangeSlider } from './RangeSlider';
import { steady } from './steady';
import { MIXED, type Binding } from './value';

const SHOWN_DECIMALS = 4;
const PIXELS_PER_STEP = 2;

/** The props of a number from 0 to 1. */
export const FRACTION = { slider: [0, 1], limits: [0, 1], step: 0.01 } as const;

interface NumberInputProps extends Binding<number> {
  label: string;
  step: number;
  /** Scrubbing and the arrow keys stop here. A typed value outside is refused, with the reason. */
  limits?: readonly [min: number, max: number] | undefined;
  onRefusal: (reason: string | undefined) => void;
}

/** A number's text box, and the handler that scrubs it from its label. */
function useNumberInput(props: NumberInputProps): [ReactElement, PointerEventHandler] {
  const { label, value, step, limits: [min, max] = [-Infinity, Infinity], onChange, onRefusal } = props;
  const startDrag = useDrag();
  const [scrubbed, setScrubbed] = useState<string>();
  const format = (number: number): string => String(Number(number.toFixed(SHOWN_DECIMALS)));
  const stepped = (steps: number) => (old: number) =>
    steps === 0 ? old : clamp(Math.round((old + steps * step) * 1e6) / 1e6 + 0, min, max);

  const onScrub: PointerEventHandler = (press) => {
    // A value that is not in the scene does not go back to its start before each step, as a gesture's does.
    // Nor is that start `value`, if the press applied half-typed text.
    let start: number | undefined;
    const fromStart = (steps: number) => (old: number) => stepped(steps)(value === MIXED ? old : (start ??= old));
    let [lastX, travel, applied] = [press.clientX, 0, 0];
    startDrag(press, {
      move({ clientX, shiftKey }) {
        travel += (clientX - lastX) * (shiftKey ? 10 : 1);
        lastX = clientX;
        const steps = Math.trunc(travel / PIXELS_PER_STEP);
        if (steps === applied) return;
        applied = steps;
        if (onChange(fromStart(steps), 'preview') !== undefined) return;
        const offset = `${steps < 0 ? '-' : '+'}=${tidy(Math.abs(steps) * step)}`;
        setScrubbed(value === MIXED ? offset : format(fromStart(steps)(value)));
      },
      end(kept) {
        setScrubbed(undefined);
        // For a value that is not in the scene, which cancelling the gesture does not restore.
        if (!kept) onChange(fromStart(0), 'commit');
      },
    });
  };

  const input = (
    <DraftInput
      label={label}
      value={scrubbed ?? (value === MIXED ? '' : format(value))}
      rounded={value !== MIXED}
      placeholder={value === MIXED ? 'Mixed' : undefined}
      onRefusal={onRefusal}
      onStep={(steps) => onRefusal(onChange(stepped(steps), 'commit'))}
      onCommit={(text) => {
        const update = parseEntry(text);
        return update ? onChange(update, 'commit') : 'Enter a number or a sum, such as 1.5, 64*3 or +=10.';
      }}
    />
  );
  return [input, onScrub];
}

interface NumberFieldProps extends FieldProps<number>, Pick<NumberInputProps, 'limits'> {
  step?: number;
  /** The span of a slider beside the box. A typed value may lie outside it. */
  slider?: readonly [min: number, max: number];
}

export const NumberField = steady(function NumberField({ step = 1, slider, ...props }: NumberFieldProps): ReactElement {
  const { label, value, onChange } = props;
  const [error, setError] = useRefusal(value);
  const [input, onScrub] = useNumberInput({ ...props, step, onRefusal: setError });
  return (
    <Field {...props} error={error} onScrub={onScrub}>
      {slider && (
        <RangeSlider
          label={label}
          range={slider}
          step={step}
          value={value === MIXED ? slider[0] : value}
          onChange={(next, phase) => setError(onChange(() => next, phase))}
        />
      )}
      {input}
    </Field>
  );
});

const AxisInput = steady(function AxisInput({ axis, ...props }: NumberInputProps & { axis: string }): ReactElement {
  const [input, onScrub] = useNumberInput(props);
  return (
    <div className="prefixed">
      <span className="scrub" onPointerDown={onScrub}>
        {axis}
      </span>
      {input}
    </div>
  );
});

interface PairFieldProps extends RowProps, Pick<NumberInputProps, 'limits'> {
  pair: readonly [Binding<number>, Binding<number>];
  axes?: readonly [string, string];
  step?: number;
}

export function PairField({ pair, axes = ['X', 'Y'], step = 1, limits, ...row }: PairFieldProps): ReactElement {
  const [error, setError] = useRefusal(pair.map(({ value }) => String(value)).join());
  return (
    <Field {...row} error={error}>
      {([0, 1] as const).map((axis) => (
        <AxisInput
          key={axis}
          axis={axes[axis]}
          label={`${row.label} ${axes[axis]}`}
          step={step}
          limits={limits}
          onRefusal={setError}
          {...pair[axis]}
        />
      ))}
    </Field>
  );
}
