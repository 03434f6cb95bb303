import { Dices, Play, Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { LIMITS } from '../../../shared/scene/limits';
import type { Light, LightAnimation } from '../../../shared/scene/schema';
import { Button } from '../Button';
import { CommandButton } from '../CommandButton';
import { SwitchField } from '../fields/choices';
import { ColorField } from '../fields/ColorField';
import { FRACTION, NumberField } from '../fields/numbers';
import { common, MIXED, type Binding } from '../fields/value';
import type { LightBinder } from './light-binding';

type Effects = { readonly [Name in 'flicker' | 'pulse' | 'ramp']: NonNullable<LightAnimation[Name]> };

const PERIOD = { slider: [0.1, 10], limits: [0.1, Infinity], step: 0.1 } as const;
const RAMP_END = '#5c8dff';
const SEEDS = 10_000;

/** An effect as the light has it, or else as it starts. */
function effectOf<Name extends keyof Effects>({ animation, color }: Light, name: Name): Effects[Name] {
  const first: Effects = {
    flicker: { amount: 0.3, speed: 8 },
    pulse: { amount: 0.5, period: 2 },
    ramp: { colors: [color, RAMP_END], period: 4 },
  };
  return (animation?.[name] ?? first[name]) as Effects[Name];
}

/** The animation goes with its last effect. */
function animated({ animation }: Light, change: LightAnimation): Partial<Light> {
  const entries = Object.entries<unknown>({ ...animation, ...change }).filter(([, value]) => value !== undefined);
  const next: LightAnimation = Object.fromEntries(entries);
  return { animation: next.flicker || next.pulse || next.ramp ? next : undefined };
}

function bindEffect<Name extends keyof Effects, Key extends keyof Effects[Name]>(
  bind: LightBinder,
  name: Name,
  key: Key,
): Binding<Effects[Name][Key]> {
  return bind.derived(
    (light) => effectOf(light, name)[key],
    (next, light) => animated(light, { [name]: { ...effectOf(light, name), [key]: next } }),
  );
}

function RampColors({ bind }: { bind: LightBinder }): ReactElement {
  const colorsOf = (light: Light): readonly string[] => effectOf(light, 'ramp').colors;
  const withColors = (light: Light, colors: readonly string[]): Partial<Light> =>
    animated(light, { ramp: { ...effectOf(light, 'ramp'), colors } });
  const change = (update: (colors: readonly string[]) => readonly string[]): unknown =>
    bind.commit((light) => withColors(light, update(colorsOf(light))));
  const length = common(bind.items, (light) => colorsOf(light).length);
  if (length === MIXED) return <p className="field-note">These ramps differ in their number of colours.</p>;
  return (
    <>
      {Array.from({ length }, (_, index) => (
        <div className="with-button" key={index}>
          <ColorField
            label={`Colour ${index + 1}`}
            {...bind.derived(
              (light) => colorsOf(light)[index],
              (color, light) => withColors(light, colorsOf(light).with(index, color)),
            )}
          />
          <Button
            label={`Remove colour ${index + 1}`}
            icon={X}
            look="small"
            disabled={length <= 2}
            onClick={() => change((colors) => colors.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div className="button-row">
        <Button
          label="Add colour"
          icon={Plus}
          look="quiet"
          disabled={length >= LIMITS.rampColors}
          onClick={() => change((colors) => [...colors, colors[colors.length - 1]])}
        />
      </div>
    </>
  );
}

export function LightAnimationFields({ bind }: { bind: LightBinder }): ReactElement {
  const [flicker, pulse, ramp] = (['flicker', 'pulse', 'ramp'] as const).map((name) =>
    bind.derived(
      ({ animation }) => animation?.[name] !== undefined,
      (on, light) => animated(light, { [name]: on ? effectOf(light, name) : undefined }),
    ),
  );
  const phase = bind.derived(
    ({ animation }) => animation?.phase ?? 0,
    (next, light) => animated(light, { phase: next || undefined }),
  );
  const reseed = (): unknown => bind.commit((light) => animated(light, { seed: Math.floor(Math.random() * SEEDS) }));
  return (
    <>
      <SwitchField label="Flicker" {...flicker} {...bind.reset('animation')} />
      {flicker.value === true && (
        <div className="dependent" role="group" aria-label="Flicker effect">
          <NumberField label="Amount" {...FRACTION} {...bindEffect(bind, 'flicker', 'amount')} />
          <NumberField
            label="Speed (/s)"
            slider={[0.5, 30]}
            limits={[0.5, 1000]}
            step={0.5}
            {...bindEffect(bind, 'flicker', 'speed')}
          />
          <div className="button-row">
            <Button label="New pattern" icon={Dices} look="quiet" onClick={reseed} />
          </div>
        </div>
      )}
      <SwitchField label="Pulse" {...pulse} />
      {pulse.value === true && (
        <div className="dependent" role="group" aria-label="Pulse effect">
          <NumberField label="Amount" {...FRACTION} {...bindEffect(bind, 'pulse', 'amount')} />
          <NumberField label="Period (s)" {...PERIOD} {...bindEffect(bind, 'pulse', 'period')} />
        </div>
      )}
      <SwitchField label="Colour ramp" {...ramp} />
      {ramp.value === true && (
        <div className="dependent" role="group" aria-label="Ramp effect">
          <NumberField label="Period (s)" {...PERIOD} {...bindEffect(bind, 'ramp', 'period')} />
          <RampColors bind={bind} />
        </div>
      )}
      {(pulse.value === true || ramp.value === true) && <NumberField label="Phase" {...FRACTION} {...phase} />}
      {bind.items.some(({ animation }) => animation) && (
        <div className="button-row">
          <CommandButton id="view.play" icon={Play} look="quiet" />
        </div>
      )}
    </>
  );
}
