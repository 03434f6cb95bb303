import { boxAround, type Box } from '../../shared/geometry/box';
import type { Layer, Sprite } from '../../shared/scene/schema';
import { spriteCorners } from '../../shared/scene/sprite';
import { toLayer } from './shapes';
import type { EditorState } from './state';

interface Bounds {
  readonly sprites: readonly Sprite[];
  readonly imageSizes: EditorState['imageSizes'];
  /** Left, top, right and bottom of each sprite, in the layer's coordinates and order. */
  readonly sides: Float64Array;
}

// Flat and not a tree: a scan keeps the drawing order, and moving every sprite costs no rebalancing.
const cache = new Map<string, Bounds>();

function sidesOf({ imageSizes, scene }: EditorState, { id, sprites }: Layer): Float64Array {
  const cached = cache.get(id);
  const known = cached?.imageSizes === imageSizes ? cached : undefined;
  if (known?.sprites === sprites) return known.sides;
  const sides = new Float64Array(4 * sprites.length);
  if (known) sides.set(known.sides.subarray(0, sides.length));
  // After an insertion or a removal, the rest of the list has shifted by the change in length.
  const shift = (known?.sprites.length ?? 0) - sprites.length;
  sprites.forEach((sprite, index) => {
    if (known?.sprites[index] === sprite) return;
    if (known?.sprites[index + shift] === sprite) {
      for (let side = 0; side < 4; side++) sides[4 * index + side] = known.sides[4 * (index + shift) + side];
    } else {
      const { minX, minY, maxX, maxY } = boxAround(spriteCorners(sprite, imageSizes.get(sprite.image)));
      sides.set([minX, minY, maxX, maxY], 4 * index);
    }
  });
  for (const key of cache.keys()) if (!scene.layers.some((layer) => layer.id === key)) cache.delete(key);
  cache.set(id, { sprites, imageSizes, sides });
  return sides;
}

/** The sprites of a layer whose bounds, as drawn, touch or lie within a box of the world. In the layer's order. */
export function spritesIn(state: EditorState, layer: Layer, box: Box, how: 'touching' | 'within'): Sprite[] {
  const sides = sidesOf(state, layer);
  const [minX, minY] = toLayer(state, layer, [box.minX, box.minY]);
  const [maxX, maxY] = toLayer(state, layer, [box.maxX, box.maxY]);
  // Touching compares each side of the box with the sprite's opposite side.
  const [low, high] = how === 'within' ? [0, 2] : [2, 0];
  return layer.sprites.filter((_, index) => {
    const at = 4 * index;
    return (
      sides[at + low] >= minX && sides[at + low + 1] >= minY && sides[at + high] <= maxX && sides[at + high + 1] <= maxY
    );
  });
}
