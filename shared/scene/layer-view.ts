// Where a layer's sprites appear and in what order. Drawing and picking both ask here, so they agree.
import { boxAround, boxAt, type Box, type Point } from '../geometry/box';
import type { Layer, Sprite } from './schema';
import { spriteCorners, type ImageSizes } from './sprite';

interface View {
  /** The point at the view's top-left corner. */
  readonly x: number;
  readonly y: number;
  /** Pixels per unit. */
  readonly zoom: number;
}

/** What a view of `size` pixels shows. */
export function visibleBox({ x, y, zoom }: View, [width, height]: Point): Box {
  return boxAt([x, y], [width / zoom, height / zoom]);
}

/**
 * The camera through which a world layer is seen, in a view of `size` pixels. The view's centre is multiplied by the
 * parallax, about `parallaxOrigin`, so it lines up when that point is in the middle, at any zoom.
 */
export function layerCamera(
  { parallax, parallaxOrigin }: Pick<Layer, 'parallax' | 'parallaxOrigin'>,
  camera: View,
  size: Point,
): View {
  if (parallax[0] === 1 && parallax[1] === 1) return camera;
  const { x, y, zoom } = camera;
  return {
    x: x + (parallax[0] - 1) * (x + size[0] / (2 * zoom) - parallaxOrigin[0]),
    y: y + (parallax[1] - 1) * (y + size[1] / (2 * zoom) - parallaxOrigin[1]),
    zoom,
  };
}

/** Sorts in place, for `sortByY`. Things whose lowest points are level keep their order. */
export const sortByBottom = <Item extends { readonly box: Box }>(items: Item[]): Item[] =>
  items.sort((a, b) => a.box.maxY - b.box.maxY);

/** A layer's sprites from bottom to top. */
export function drawOrder({ sprites, sortByY }: Layer, sizes: ImageSizes): readonly Sprite[] {
  if (!sortByY) return sprites;

  const placed = sprites.map((sprite) => ({ sprite, box: boxAround(spriteCorners(sprite, sizes.get(sprite.image))) }));
  return sortByBottom(placed).map(({ sprite }) => sprite);
}
