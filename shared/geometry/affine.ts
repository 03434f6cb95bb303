import type { Point } from './box';
import { toRadians } from './scalar';

/** Maps (x, y) to (ax + cy + e, bx + dy + f), as a canvas transform does. */
export type Affine = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export function applyAffine(m: Affine, point: Point): Point {
  return [m[0] * point[0] + m[2] * point[1] + m[4], m[1] * point[0] + m[3] * point[1] + m[5]];
}

/** `inner` first, then `outer`. */
export function compose(outer: Affine, inner: Affine): Affine {
  return [
    outer[0] * inner[0] + outer[2] * inner[1],
    outer[1] * inner[0] + outer[3] * inner[1],
    outer[0] * inner[2] + outer[2] * inner[3],
    outer[1] * inner[2] + outer[3] * inner[3],
    outer[0] * inner[4] + outer[2] * inner[5] + outer[4],
    outer[1] * inner[4] + outer[3] * inner[5] + outer[5],
  ];
}

/** The factor by which areas grow; negative for a mirror. */
export function determinant(m: Affine): number {
  return m[0] * m[3] - m[1] * m[2];
}

export function invert(m: Affine): Affine {
  const k = 1 / determinant(m);
  return [m[3] * k, -m[1] * k, -m[2] * k, m[0] * k, (m[2] * m[5] - m[3] * m[4]) * k, (m[1] * m[4] - m[0] * m[5]) * k];
}

export function translation(delta: Point): Affine {
  return [1, 0, 0, 1, delta[0], delta[1]];
}

function about([x, y]: Point, a: number, b: number, c: number, d: number): Affine {
  return [a, b, c, d, x - a * x - c * y, y - b * x - d * y];
}

/** Clockwise on a screen, where y points down. */
export function rotationAbout(centre: Point, degrees: number): Affine {
  const radians = toRadians(degrees % 360);
  const cos = Math.cos(radians);
  const sin = Math.sin(radians);
  return about(centre, cos, sin, -sin, cos);
}

/** A negative factor mirrors. */
export function scalingAbout(centre: Point, factors: Point): Affine {
  return about(centre, factors[0], 0, 0, factors[1]);
}
