import type { Scene } from '../../shared/scene/schema';
import { caughtUp } from './rebase';
import type { EditorState, Step } from './state';

/** The name of every step, oldest first. The first `state.past.length` are applied; the rest can be redone. */
export function historyLabels({ past, future }: Pick<EditorState, 'past' | 'future'>): string[] {
  return [...past, ...future.toReversed()].map(({ label }) => label);
}

/** The document and history with `step` steps applied, or as near as the history allows. */
export function jumped(state: EditorState, step: number): Partial<EditorState> {
  const [past, future] = [[...state.past], [...state.future]];
  const [from, to] = step < past.length ? [past, future] : [future, past];
  const crossed = from.splice(Math.max(0, from.length - Math.abs(step - past.length))).reverse();
  if (crossed.length === 0) return state;
  let here: Omit<Step, 'label'> = { scene: state.scene, source: state.source, selection: state.selection };
  for (const next of crossed) {
    to.push({ ...here, label: next.label });
    here = next;
  }
  return { ...caughtUp(here), past, future, vertex: null };
}

function counts(scene: Scene): Record<string, number> {
  const { layers, lights, hulls, zones, markers, props, presets, prefabs, tilesets } = scene;
  return {
    sprite: layers.reduce((sum, { sprites }) => sum + sprites.length, 0),
    light: lights.length,
    hull: hulls.length,
    zone: zones.length,
    marker: markers.length,
    prop: props.length,
    layer: layers.length,
    tileset: tilesets.length,
    preset: presets.length,
    prefab: prefabs.length,
  };
}

/** A name for a step that was given none, such as "Add 2 lights" or "Edit hulls". */
export function describeChange(before: Scene, after: Scene): string {
  const earlier = counts(before);
  const changes = Object.entries(counts(after)).map(([kind, count]) => ({ kind, by: count - (earlier[kind] ?? 0) }));
  for (const [verb, sign] of [
    ['Add', 1],
    ['Delete', -1],
  ] as const) {
    const parts = changes.filter(({ by }) => by * sign > 0);
    const named = parts.map(({ kind, by }) => (by === sign ? kind : `${by * sign} ${kind}s`));
    if (named.length > 0) return `${verb} ${named.join(', ')}`;
  }
  const lists = [
    'lights',
    'hulls',
    'zones',
    'groups',
    'markers',
    'props',
    'terrain',
    'sun',
    'layers',
    'presets',
    'tilesets',
    'prefabs',
    'lighting',
    'link',
  ] as const;
  const inSprites = after.layers.some(({ id, sprites }, index) => {
    const old = before.layers.at(index);
    return old?.id === id && old.sprites !== sprites;
  });
  const edited = lists.filter((key) => before[key] !== after[key]);
  return `Edit ${edited.map((key) => (key === 'layers' && inSprites ? 'sprites' : key)).join(', ') || 'scene'}`;
}
