// Where Tiled draws the picture of a tile object, in the terms of a sprite.
import { applyAffine, rotationAbout } from '../../geometry/affine';
import type { Point } from '../../geometry/box';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from '../../scene/cells';
import type { Sprite } from '../../scene/schema';
import type { TiledMap, TiledObject } from './document';
import type { FoundTile } from './tilesets';

/** The point of its box that an object's position names, as shares of the width and height. */
function anchorOf(alignment: string, { orientation }: TiledMap): Point {
  if (alignment === 'unspecified') return [orientation === 'isometric' ? 0.5 : 0, 1];
  const share = (low: string, high: string): number =>
    alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5;
  return [share('left', 'right'), share('top', 'bottom')];
}

/** `at` is the object's position in the scene. Tiled turns an object about that, and a sprite turns about its centre. */
export function placeTile(
  object: TiledObject,
  { tileset, art }: FoundTile,
  at: Point,
  map: TiledMap,
): Pick<Sprite, 'position' | 'scale' | 'rotation' | 'flipX' | 'flipY'> {
  const { objectalignment, fillmode, tileoffset } = tileset.document;
  const [, , pixelsAcross, pixelsDown] = art.source;
  const { gid = 0, rotation = 0 } = object;
  const [width, height] = [object.width || pixelsAcross, object.height || pixelsDown];
  const stretch: Point = [Math.abs(width) / pixelsAcross, Math.abs(height) / pixelsDown];
  const scale: Point = fillmode === 'stretch' ? stretch : [Math.min(...stretch), Math.min(...stretch)];
  const [flipX, flipY] = [Boolean(gid & FLIP_X) !== width < 0, Boolean(gid & FLIP_Y) !== height < 0];
  // With its axes swapped, the picture keeps the box's bottom-left corner.
  const isSwapped = Boolean(gid & FLIP_DIAGONAL);
  const slide = isSwapped ? (height - width) / 2 : 0;
  const [anchorX, anchorY] = anchorOf(objectalignment, map);
  const [x, y] = applyAffine(rotationAbout(at, rotation), [
    at[0] + (0.5 - anchorX) * width + tileoffset.x * scale[0] + slide,
    at[1] + (0.5 - anchorY) * height + tileoffset.y * scale[1] + slide,
  ]);
  return {
    position: [x - (pixelsAcross * scale[0]) / 2, y - (pixelsDown * scale[1]) / 2],
    scale,
    ...(isSwapped ? { rotation: rotation + 90, flipX: flipY, flipY: !flipX } : { rotation, flipX, flipY }),
  };
}

/**
 * A picture that lies exactly between pixels could be drawn on either side, and Tiled takes the right or lower one.
 * A sixteenth of a pixel is the least that every rasteriser can tell.
 */
export function offHalfPixel([x, y]: Point): Point {
  const nudged = (value: number): number => (Math.abs(value % 1) === 0.5 ? value + 1 / 16 : value);
  return [nudged(x), nudged(y)];
}
