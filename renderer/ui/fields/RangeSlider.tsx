import { Slider } from 'radix-ui';
import { useState, type ReactElement } from 'react';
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

/** Radix gives the keys and roles. The pointer goes through `useDrag`, so that Escape cancels. */
export function RangeSlider({ label, value, range, step, gradient, onChange }: RangeSliderProps): ReactElement {
  const [min, max] = range;
  const startDrag = useDrag();
  const [dragged, setDragged] = useState<number>();
  const shown = Math.min(Math.max(dragged ?? value, min), max);
  return (
    <Slider.Root
      className={gradient ? 'slider painted' : 'slider'}
      min={min}
      max={max}
      step={step}
      value={[shown]}
      onValueChange={([next = value]) => onChange(next, 'commit')}
      onPointerMove={(event) => event.preventDefault()}
      onPointerUp={(event) => event.preventDefault()}
      onPointerDown={(press) => {
        const box = press.currentTarget.getBoundingClientRect();
        const onThumb = press.target instanceof Element && press.target.matches('.slider-thumb');
        startDrag(press, {
          move(event) {
            if (onThumb && event === press.nativeEvent) return;
            const next = tidy(Math.round((min + fractionIn(box, event)[0] * (max - min)) / step) * step);
            setDragged(next);
            onChange(next, 'preview');
          },
          end: () => setDragged(undefined),
        });
      }}
    >
      <Slider.Track
        className="slider-track"
        style={gradient && { background: `linear-gradient(to right, ${gradient.join()})` }}
      >
        {!gradient && <Slider.Range className="slider-range" />}
      </Slider.Track>
      <Slider.Thumb className="slider-thumb" aria-label={`${label} slider`} />
    </Slider.Root>
  );
}
