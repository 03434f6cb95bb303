import { Slider } from 'radix-ui';
import { useRef, type ReactElement } from 'react';
import { DraftInput } from './DraftInput';
import { Field, useRefusal, type FieldProps } from './Field';

const SHOWN_DECIMALS = 4;

function rounded(value: number): number {
  return Number(value.toFixed(SHOWN_DECIMALS));
}

interface NumberInputProps extends FieldProps<number> {
  step: number;
  onRefusal: (reason: string | undefined) => void;
}

function NumberInput({ label, value, step, onChange, onRefusal }: NumberInputProps): ReactElement {
  return (
    <DraftInput
      label={label}
      value={String(rounded(value))}
      onRefusal={onRefusal}
      onStep={(steps) => onRefusal(onChange(rounded(value + steps * step), 'commit'))}
      onCommit={(text) => {
        const typed = Number(text);
        return text.trim() !== '' && Number.isFinite(typed)
          ? onChange(typed, 'commit')
          : 'Enter a number, such as 1.5.';
      }}
    />
  );
}

interface NumberFieldProps extends FieldProps<number> {
  step?: number;
  /** The span of a slider beside the box. A typed value may lie outside it. */
  slider?: readonly [min: number, max: number];
}

export function NumberField({ label, value, onChange, step = 1, slider }: NumberFieldProps): ReactElement {
  const [error, setError] = useRefusal(value);
  const dragging = useRef(false);
  return (
    <Field label={label} error={error}>
      {slider && (
        <Slider.Root
          className="slider"
          min={slider[0]}
          max={slider[1]}
          step={step}
          value={[Math.min(Math.max(value, slider[0]), slider[1])]}
          onPointerDown={() => (dragging.current = true)}
          onValueChange={([next = value]) => setError(onChange(next, dragging.current ? 'preview' : 'commit'))}
          // Radix reports no commit for a drag that ends where it began, which would leave the preview open.
          onLostPointerCapture={() => {
            dragging.current = false;
            onChange(value, 'commit');
          }}
        >
          <Slider.Track className="slider-track">
            <Slider.Range className="slider-range" />
          </Slider.Track>
          <Slider.Thumb className="slider-thumb" aria-label={`${label} slider`} />
        </Slider.Root>
      )}
      <NumberInput label={label} value={value} step={step} onChange={onChange} onRefusal={setError} />
    </Field>
  );
}

type Pair = readonly [number, number];

interface PairFieldProps extends FieldProps<Pair> {
  axes?: readonly [string, string];
  step?: number;
}

export function PairField({ label, value, onChange, axes = ['X', 'Y'], step = 1 }: PairFieldProps): ReactElement {
  const [error, setError] = useRefusal(value.join());
  return (
    <Field label={label} error={error}>
      {([0, 1] as const).map((axis) => (
        <div className="prefixed" key={axis}>
          <span>{axes[axis]}</span>
          <NumberInput
            label={`${label} ${axes[axis]}`}
            value={value[axis]}
            step={step}
            onChange={(next, phase) => onChange(axis === 0 ? [next, value[1]] : [value[0], next], phase)}
            onRefusal={setError}
          />
        </div>
      ))}
    </Field>
  );
}
