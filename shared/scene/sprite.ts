import { compose, rotationAbout, type Affine } from '../geometry/affine';
import { toRadians } from '../geometry/scalar';
import type { Sprite } from './schema';

type Point = Sprite['position'];

/** Pixel sizes of the images that have loaded, by path. */
export type ImageSizes = ReadonlyMap<string, Point>;

const MISSING_IMAGE_SIZE: Point = [64, 64];

/** Width and height in world units, before rotation. `imageSize` is undefined for a missing image. */
export function spriteSize(sprite: Sprite, imageSize: Point | undefined): Point {
  const [width, height] = sprite.source ? [sprite.source[2], sprite.source[3]] : (imageSize ?? MISSING_IMAGE_SIZE);
  return [width * sprite.scale[0], height * sprite.scale[1]];
}

/** From pixels of the part of the image that is drawn to the world. */
export function spriteMatrix(sprite: Sprite, imageSize: Point | undefined): Affine {
  const [width, height] = spriteSize(sprite, imageSize);
  const { position, scale, flipX, flipY } = sprite;
  return compose(rotationAbout([position[0] + width / 2, position[1] + height / 2], sprite.rotation), [
    flipX ? -scale[0] : scale[0],
    0,
    0,
    flipY ? -scale[1] : scale[1],
    position[0] + (flipX ? width : 0),
    position[1] + (flipY ? height : 0),
  ]);
}

/** Top-left, top-right, bottom-right and bottom-left, turned clockwise about the centre. Flips move no corner. */
export function spriteCorners(sprite: Sprite, imageSize: Point | undefined): [Point, Point, Point, Point] {
  const [width, height] = spriteSize(sprite, imageSize);
  const centreX = sprite.position[0] + width / 2;
  const centreY = sprite.position[1] + height / 2;
  const radians = toRadians(sprite.rotation % 360);
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  const corner = (x: number, y: number): Point => [centreX + x * cos - y * sin, centreY + x * sin + y * cos];
  return [
    corner(-width / 2, -height / 2),
    corner(width / 2, -height / 2),
    corner(width / 2, height / 2),
    corner(-width / 2, height / 2),
  ];
}
