import { useState, type ReactElement } from 'react';
import { clamp } from '../../../shared/geometry/scalar';
import { tidy } from './arithmetic';
import { fractionIn, useDrag } from './drag';
import type { Phase } from './value';

interface RangeSliderProps {
  label: string;
  value: number;
  range: readonly [min: number, max: number];
  step: number;
  /** Colours to paint the track with. */
  gradient?: readonly string[];
  onChange: (value: number, phase: Phase) => void;
}

/** The steps that each key takes. */
const KEYS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

/** The pointer goes through `useDrag`, so that Escape cancels. It measures nothing while it renders. */
export function RangeSlider({ label, value, range, step, gradient, onChange }: RangeSliderProps): ReactElement {
  const [min, max] = range;
  const startDrag = useDrag();
  const [dragged, setDragged] = useState<number>();
  const held = (number: number): number => clamp(number, min, max);
  const onStep = (number: number): number => tidy(held(Math.round(number / step) * step));
  const shown = held(dragged ?? value);
  const percent = `${(100 * (shown - min)) / (max - min)}%`;
  return (
    <span
      className={gradient ? 'slider painted' : 'slider'}
      onPointerDown={(press) => {
        const box = press.currentTarget.getBoundingClientRect();
        const onThumb = press.target instanceof Element && press.target.matches('.slider-thumb');
        startDrag(press, {
          move(event) {
            if (onThumb && event === press.nativeEvent) return;
            const next = onStep(min + fractionIn(box, event)[0] * (max - min));
            setDragged(next);
            onChange(next, 'preview');
          },
          end: () => setDragged(undefined),
        });
      }}
    >
      <span
        className="slider-track"
        style={gradient && { background: `linear-gradient(to right, ${gradient.join()})` }}
      >
        {!gradient && <span className="slider-range" style={{ width: percent }} />}
        <span
          className="slider-thumb"
          role="slider"
          tabIndex={0}
          aria-label={`${label} slider`}
          aria-valuemin={min}
          aria-valuemax={max}
          aria-valuenow={shown}
          style={{ position: 'absolute', top: '50%', left: percent, translate: `-${percent} -50%` }}
          onKeyDown={(event) => {
            const steps = KEYS[event.key];
            if (steps === undefined) return;
            event.preventDefault();
            onChange(onStep(shown + steps * step * (event.shiftKey ? 10 : 1)), 'commit');
          }}
        />
      </span>
    </span>
  );
}
