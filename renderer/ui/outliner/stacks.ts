// Edits of a layer as the list shows it: with all its sheets.
import { sheetsOf } from '../../../shared/formats/link/sheets';
import { moveLayer, removeLayer, updateLayer } from '../../../shared/scene/edits';
import type { Layer, Scene } from '../../../shared/scene/schema';

export const updateStack = (scene: Scene, id: string, patch: Partial<Layer>): Scene =>
  sheetsOf(scene.layers, id).reduce((next, sheet) => updateLayer(next, sheet.id, patch), scene);

export const removeStack = (scene: Scene, id: string): Scene =>
  sheetsOf(scene.layers, id).reduce((next, sheet) => removeLayer(next, sheet.id), scene);

/** Moves a stack just over or under another, and into that one's plane. */
export function moveStack(scene: Scene, id: string, side: 'over' | 'under', other: Layer): Scene {
  const sheets = sheetsOf(scene.layers, id);
  const others = sheetsOf(scene.layers, other.id);
  const isOver = side === 'over';
  const neighbour = others[isOver ? others.length - 1 : 0];
  return (isOver ? sheets.toReversed() : sheets).reduce(
    (next, sheet) => {
      const index = next.layers.filter((layer) => layer.id !== sheet.id).indexOf(neighbour);
      return moveLayer(next, sheet.id, index + Number(isOver));
    },
    updateStack(scene, id, { plane: other.plane }),
  );
}
