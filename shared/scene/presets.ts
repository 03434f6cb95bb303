// A light stores every value resolved, so nothing that draws knows of presets. An override is a value that differs.
import { checked, counted, patched } from './checks';
import { newId } from './create';
import { mapAllLights } from './entities';
import { EditError } from './error';
import { inherited, mapped, upserted, withFields, without, withoutField } from './identity';
import { presetSchema, type Light, type Preset, type Scene } from './schema';

/** How a light looks. Where it points, and its mask, mode and group, belong to its place in the level. */
export const PRESET_FIELDS = presetSchema.omit({ id: true, name: true }).keyof().options;
export type PresetField = (typeof PRESET_FIELDS)[number];

/** Each is copied into a scene on first use, and is that scene's to edit from then on. */
export const BUILT_IN_PRESETS: readonly Preset[] = [
  { id: 'torch', name: 'Torch', radius: 280, color: '#ffa64d', power: 1.3, castsShadows: true },
  { id: 'candle', name: 'Candle', radius: 120, color: '#ffc47a', power: 0.9, castsShadows: true },
  { id: 'lamp', name: 'Lamp', radius: 380, color: '#ffe9c4', power: 1.1, castsShadows: true },
  { id: 'moonlight', name: 'Moonlight', radius: 900, color: '#8fb0ff', power: 0.6, castsShadows: true },
];

export function findPreset(scene: Scene, id: string | undefined): Preset | undefined {
  return scene.presets.find((preset) => preset.id === id) ?? BUILT_IN_PRESETS.find((preset) => preset.id === id);
}

/** The built-in presets as this scene has them, then its own. Using one does not change the order. */
export function availablePresets(scene: Scene): Preset[] {
  return [...new Map([...BUILT_IN_PRESETS, ...scene.presets].map((preset) => [preset.id, preset])).values()];
}

function requirePreset(scene: Scene, id: string): Preset {
  const preset = findPreset(scene, id);
  if (!preset) throw new EditError(`There is no preset "${id}"`);
  return preset;
}

function requireLight(scene: Scene, id: string): Light {
  const light = scene.lights.find((candidate) => candidate.id === id);
  if (!light) throw new EditError(`There is no light "${id}"`);
  return light;
}

/** The values that a preset gives a light, or would take from one. Those that it lacks are left out. */
export function presetValues(source: Preset): Pick<Preset, PresetField> {
  const { radius, color, power, castsShadows } = source;
  const plain: Pick<Preset, PresetField> = { radius, color, power, castsShadows };
  return inherited(plain, plain, source, PRESET_FIELDS);
}

/** Adds or replaces a preset. Its lights follow in every value that they do not override. */
export function setPreset(scene: Scene, preset: Preset): Scene {
  const before = findPreset(scene, preset.id);
  const next = counted(withFields(scene, { presets: upserted(scene.presets, preset) }));
  if (!before || before === preset || next === scene) return next;
  return mapAllLights(next, (light) =>
    light.preset === preset.id ? inherited<typeof light, PresetField>(light, before, preset, PRESET_FIELDS) : light,
  );
}

export function updatePreset(scene: Scene, id: string, patch: Partial<Omit<Preset, 'id'>>): Scene {
  const before = requirePreset(scene, id);
  const after = patched(presetSchema, before, patch);
  return after === before ? scene : setPreset(scene, after);
}

/** Links lights to a preset and gives them its values. With null, unlinks them and leaves their values. */
export function applyPreset(scene: Scene, ids: ReadonlySet<string>, presetId: string | null): Scene {
  const preset = presetId === null ? undefined : requirePreset(scene, presetId);
  const lights = mapped(scene.lights, (light) => {
    if (!ids.has(light.id)) return light;
    return preset
      ? withFields(inherited(light, light, preset, PRESET_FIELDS), { preset: preset.id })
      : withoutField(light, 'preset');
  });
  if (lights === scene.lights) return scene;
  return preset ? setPreset({ ...scene, lights }, preset) : { ...scene, lights };
}

export function resetOverrides(
  scene: Scene,
  ids: ReadonlySet<string>,
  fields: readonly PresetField[] = PRESET_FIELDS,
): Scene {
  const presets = new Map<string | undefined, Preset>(availablePresets(scene).map((preset) => [preset.id, preset]));
  const lights = mapped(scene.lights, (light) => {
    const preset = ids.has(light.id) ? presets.get(light.preset) : undefined;
    return preset ? inherited(light, light, preset, fields) : light;
  });
  return withFields(scene, { lights });
}

/** Makes a preset of a light's values, and links the light to it. */
export function createPreset(scene: Scene, lightId: string, name: string, id = newId()): Scene {
  const preset = checked(presetSchema, { id, name, ...presetValues(requireLight(scene, lightId)) });
  return applyPreset(setPreset(scene, preset), new Set([lightId]), id);
}

/** Makes a light's overrides the values of its preset. */
export function applyLightToPreset(scene: Scene, lightId: string): Scene {
  const light = requireLight(scene, lightId);
  if (light.preset === undefined) throw new EditError('This light has no preset');
  return updatePreset(scene, light.preset, Object.fromEntries(PRESET_FIELDS.map((field) => [field, light[field]])));
}

/** Its lights keep their values. */
export function removePreset(scene: Scene, id: string): Scene {
  const unlinked = mapAllLights(scene, (light) => (light.preset === id ? withoutField(light, 'preset') : light));
  return withFields(unlinked, { presets: without(scene.presets, (preset) => preset.id === id) });
}
