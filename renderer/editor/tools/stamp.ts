import { boxAround, type Point } from '../../../shared/geometry/box';
import { createLayer } from '../../../shared/scene/create';
import { addLayer, updateLayer } from '../../../shared/scene/edits';
import type { Layer, Scene, Sprite } from '../../../shared/scene/schema';
import { spriteSize } from '../../../shared/scene/sprite';
import { spriteOutline, toLayer } from '../shapes';
import { snapPoint } from '../snapping';
import { activeLayer, type EditorState } from '../state';
import type { EditorStore } from '../store';
import { snap, type PointerInput } from './tool';

/** The layer that receives a stamp: a new one if the scene has none that suits. */
export function targetLayer(state: EditorState): Layer {
  return activeLayer(state) ?? createLayer({ name: 'Background' });
}

/** Adds the layer if it is new, and shows it if it is hidden: a sprite never vanishes as it is placed. */
export function withLayerShown(scene: Scene, layer: Layer): Scene {
  const exists = scene.layers.some(({ id }) => id === layer.id);
  return exists ? updateLayer(scene, layer.id, { visible: true }) : addLayer(scene, layer);
}

/** The top-left corner of a picture centred on the pointer. It is the corner that snaps, so that tiles meet. */
export function cornerUnder(
  editor: EditorStore,
  layer: Layer,
  [width, height]: Point,
  input: Pick<PointerInput, 'point' | 'ctrl'>,
): Point {
  const [x, y] = toLayer(editor.getState(), layer, input.point);
  const point: Point = [x - width / 2, y - height / 2];
  return layer.space === 'screen' ? snap(point) : snapPoint(editor, { ...input, point });
}

export function sizeOf({ imageSizes }: EditorState, sprite: Sprite): Point {
  return spriteSize(sprite, imageSizes.get(sprite.image));
}

/** Outlines where a click would put the sprite. */
export function showStamp(editor: EditorStore, sprite: Sprite, layer: Layer): void {
  editor.set({ sketch: { shape: 'stamp', box: boxAround(spriteOutline(editor.getState(), sprite, layer)) } });
}
