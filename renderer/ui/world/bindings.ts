import type { Sun, TerrainSettings } from '../../../shared/scene/schema';
import { setSun, setTerrain } from '../../../shared/scene/world-edits';
import type { EditorStore } from '../../editor/store';
import { createBinder, type Binder } from '../inspector/binding';

export const bindSun = (editor: EditorStore, sun: Sun): Binder<Sun> =>
  createBinder(editor, [sun], (scene, patch) => (scene.sun ? setSun(scene, patch(scene.sun)) : scene));

export const bindTerrain = (editor: EditorStore, terrain: TerrainSettings): Binder<TerrainSettings> =>
  createBinder(editor, [terrain], (scene, patch) => (scene.terrain ? setTerrain(scene, patch(scene.terrain)) : scene));

/** Ties fields to a part of what `whole` is tied to, such as an item of one of its lists. */
export function bindPart<Whole, Part>(
  editor: EditorStore,
  whole: Binder<Whole>,
  read: (whole: Whole) => Part,
  write: (part: Part, whole: Whole) => Partial<Whole>,
): Binder<Part> {
  return createBinder(editor, whole.items.map(read), (scene, patch) =>
    whole.apply(scene, (value) => write({ ...read(value), ...patch(read(value)) }, value)),
  );
}
