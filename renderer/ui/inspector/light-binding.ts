import { LIGHT_DEFAULTS } from '../../../shared/scene/defaults';
import { sameValue } from '../../../shared/scene/identity';
import { PRESET_FIELDS, resetOverrides, type PresetField } from '../../../shared/scene/presets';
import type { Light, Preset } from '../../../shared/scene/schema';
import type { RowProps } from '../fields/Field';
import type { Binding } from '../fields/value';
import type { EntityBinder } from './binding';

type Defaulted = keyof typeof LIGHT_DEFAULTS;
type Reset = Pick<RowProps, 'onReset'>;

export interface LightBinder extends EntityBinder<Light> {
  /** The fields in which some light differs from its preset. */
  readonly overridden: readonly PresetField[];
  /** Offers the way back to the preset, if any of these fields overrides it. */
  readonly reset: (...fields: (keyof Light)[]) => Reset;
  /** A field that has a default, with its way back to the preset. */
  readonly field: <Key extends Defaulted>(key: Key) => Binding<NonNullable<Light[Key]>> & Reset;
}

export function bindLights(bind: EntityBinder<Light>, presets: readonly Preset[]): LightBinder {
  const byId = new Map<string | undefined, Preset>(presets.map((preset) => [preset.id, preset]));
  const linked = bind.items.filter(({ preset }) => preset !== undefined);
  const overridden = PRESET_FIELDS.filter((field) =>
    linked.some((light) => !sameValue(light[field], (byId.get(light.preset) ?? light)[field])),
  );
  function reset(...fields: (keyof Light)[]): Reset {
    const changed = overridden.filter((field) => fields.includes(field));
    if (changed.length === 0) return { onReset: undefined };
    return { onReset: () => bind.run('Reset to preset', (scene, ids) => resetOverrides(scene, ids, changed)) };
  }
  return {
    ...bind,
    overridden,
    reset,
    field: (key) => ({ ...bind.optional(key, LIGHT_DEFAULTS[key] as NonNullable<Light[typeof key]>), ...reset(key) }),
  };
}
