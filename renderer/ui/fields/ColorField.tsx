import { Popover } from 'radix-ui';
import {
  createContext,
  useContext,
  useMemo,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { clamp } from '../../../shared/geometry/scalar';
import { fromHsv, fromKelvin, KELVIN, nearestKelvin, parseColor, toHsv, type Hsv } from './color';
import { DraftInput } from './DraftInput';
import { fractionIn, useDrag } from './drag';
import { Field, useRefusal, type FieldProps } from './Field';
import { RangeSlider } from './RangeSlider';
import { steady } from './steady';
import { MIXED, type Phase } from './value';

const HUES = [0, 60, 120, 180, 240, 300, 360].map((hue) => fromHsv([hue, 1, 1]));
const GLOWS = Array.from({ length: 12 }, (_, i) => fromKelvin(KELVIN.min + (i / 11) * (KELVIN.max - KELVIN.min)));
const SOURCES = { Candle: 1850, Torch: 2200, Bulb: 2800, Halogen: 3400, Sun: 5500, Daylight: 6500, Sky: 11000 };
const ARROWS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** The colour goes round the popover's many components, so that a new one renders none of them. */
const Shown = createContext('#ffffff');

interface PickerProps {
  onPick: (color: string, phase: Phase) => void;
}

function Picker({ onPick }: PickerProps): ReactElement {
  const color = useContext(Shown);
  const startDrag = useDrag();
  // A grey has no hue, and neighbouring temperatures share a colour, so the picker remembers what was chosen.
  const [picked, setPicked] = useState<{ hsv: Hsv; kelvin?: number }>();
  const [dragged, setDragged] = useState<Hsv>();
  const remembered = picked && fromHsv(picked.hsv) === color ? picked : undefined;
  const [hue, saturation, value] = dragged ?? remembered?.hsv ?? toHsv(color);
  const nearest = useMemo(() => nearestKelvin(color), [color]);
  const kelvin = remembered?.kelvin ?? nearest;

  function pick(hsv: Hsv, phase: Phase): void {
    setPicked({ hsv });
    onPick(fromHsv(hsv), phase);
  }

  // The brightness is kept, so that a dim ambient light can be warmed without flooding the scene.
  function pickKelvin(next: number, phase: Phase): void {
    const [glowHue, glowSaturation] = toHsv(fromKelvin(next));
    const hsv = [glowHue, glowSaturation, value || 1] as const;
    setPicked({ hsv, kelvin: next });
    onPick(fromHsv(hsv), phase);
  }

  function onArrow(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const moved = (from: number, by: number): number => clamp(from + by * (event.shiftKey ? 0.1 : 0.01), 0, 1);
    pick([hue, moved(saturation, arrow[0]), moved(value, arrow[1])], 'commit');
  }

  return (
    <>
      <div
        className="color-area"
        role="slider"
        tabIndex={0}
        aria-label="Saturation and brightness"
        aria-valuenow={Math.round(saturation * 100)}
        aria-valuetext={`Saturation ${Math.round(saturation * 100)}%, brightness ${Math.round(value * 100)}%`}
        style={{ backgroundColor: fromHsv([hue, 1, 1]) }}
        onKeyDown={onArrow}
        onPointerDown={(press) => {
          const box = press.currentTarget.getBoundingClientRect();
          startDrag(press, {
            move(event) {
              const [across, down] = fractionIn(box, event);
              const hsv = [hue, across, 1 - down] as const;
              setDragged(hsv);
              pick(hsv, 'preview');
            },
            end: () => setDragged(undefined),
          });
        }}
      >
        <span style={{ left: `${saturation * 100}%`, top: `${(1 - value) * 100}%` }} />
      </div>
      <RangeSlider
        label="Hue"
        range={[0, 360]}
        step={1}
        gradient={HUES}
        value={hue}
        onChange={(next, phase) => pick([next, saturation, value], phase)}
      />
      <p className="color-caption">
        <span>Temperature</span>
        {kelvin} K
      </p>
      <RangeSlider
        label="Temperature"
        range={[KELVIN.min, KELVIN.max]}
        step={KELVIN.step}
        gradient={GLOWS}
        value={kelvin}
        onChange={pickKelvin}
      />
      <div className="color-sources">
        {Object.entries(SOURCES).map(([name, glow]) => (
          <button
            key={name}
            className="swatch"
            title={`${name}, ${glow} K`}
            aria-label={`${name}, ${glow} K`}
            style={{ background: fromKelvin(glow) }}
            onClick={() => pickKelvin(glow, 'commit')}
          />
        ))}
      </div>
    </>
  );
}

const Swatch = steady(function Swatch({
  label,
  mixed,
  onPick,
}: PickerProps & { label: string; mixed: boolean }): ReactElement {
  return (
    <Popover.Root>
      <Popover.Trigger
        className={mixed ? 'swatch mixed' : 'swatch'}
        aria-label={`${label} picker`}
        style={mixed ? undefined : { background: 'var(--swatch)' }}
      />
      <Popover.Portal>
        <Popover.Content
          className="color-picker"
          aria-label={`Pick ${label.toLowerCase()}`}
          align="start"
          sideOffset={6}
          collisionPadding={8}
          // Plain keys stay in the picker, where Delete must not remove the selection.
          onKeyDown={(event) => {
            if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
          }}
        >
          <Picker onPick={onPick} />
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
});

export const ColorField = steady(function ColorField({ value, onChange, ...row }: FieldProps<string>): ReactElement {
  const [error, setError] = useRefusal(value);
  return (
    <Field {...row} error={error}>
      <Shown value={value === MIXED ? '#ffffff' : value.toLowerCase()}>
        <span style={{ display: 'contents', '--swatch': value === MIXED ? undefined : value } as CSSProperties}>
          <Swatch
            label={row.label}
            mixed={value === MIXED}
            onPick={(color, phase) => setError(onChange(() => color, phase))}
          />
        </span>
      </Shown>
      <DraftInput
        label={row.label}
        value={value === MIXED ? '' : value}
        placeholder={value === MIXED ? 'Mixed' : undefined}
        onCommit={(text) => {
          const color = parseColor(text);
          return color ? onChange(() => color, 'commit') : 'Enter a colour such as #ffcc88.';
        }}
        onRefusal={setError}
      />
    </Field>
  );
});
