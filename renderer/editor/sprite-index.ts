import { boxAround, type Box } from '../../shared/geometry/box';
import type { Layer, Sprite } from '../../shared/scene/schema';
import { spriteCorners } from '../../shared/scene/sprite';
import { BoundsList } from './bounds-list';
import { toLayer } from './shapes';
import type { EditorState } from './state';

/** By layer id, in each layer's own coordinates. */
const cache = new Map<string, { imageSizes: EditorState['imageSizes']; bounds: BoundsList<Sprite> }>();

function boundsOf({ imageSizes, scene }: EditorState, { id }: Layer): BoundsList<Sprite> {
  const known = cache.get(id);
  if (known?.imageSizes === imageSizes) return known.bounds;
  const bounds = new BoundsList((sprite: Sprite) => boxAround(spriteCorners(sprite, imageSizes.get(sprite.image))));
  for (const key of cache.keys()) if (!scene.layers.some((layer) => layer.id === key)) cache.delete(key);
  cache.set(id, { imageSizes, bounds });
  return bounds;
}

/** The sprites of a layer whose bounds, as drawn, touch or lie within a box of the world. In the layer's order. */
export function spritesIn(state: EditorState, layer: Layer, box: Box, how: 'touching' | 'within'): Sprite[] {
  const [minX, minY] = toLayer(state, layer, [box.minX, box.minY]);
  const [maxX, maxY] = toLayer(state, layer, [box.maxX, box.maxY]);
  return boundsOf(state, layer).search(layer.sprites, { minX, minY, maxX, maxY }, how);
}
