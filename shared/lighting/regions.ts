// What a light lowers to. The light at a point is the emitter's colour × its profile there × the sum of the weights of
// the regions that hold the point, each times its factors.
import type { Rgb } from '../scene/color';
import { type Penumbra, penumbraShare } from './penumbra-share';

/**
 * Numbers in a cell: `ax, ay, bx, by, nearA, nearB`. A cell lies between two rays from its region's apex, the second
 * clockwise of the first by at most 90°. `a` and `b` are its far corners, relative to the apex. Its near corners are
 * `nearA × a` and `nearB × b`, so 0 and 0 make it a triangle. Neighbouring cells share a ray, whose points count once.
 */
export const CELL = 6;

/** Convex cells that do not overlap, around one apex and with one weight. */
export interface Region {
  /** The apex, relative to the emitter. */
  readonly x: number;
  readonly y: number;
  /** May be negative. */
  readonly weight: Rgb;
  readonly cells: Float64Array;
  /** The factor `wallFade(distance past the cell's near side along the ray / depth)`. Infinity is no fade. */
  readonly depth: number;
  /** A further factor, for a wedge of a soft shadow. */
  readonly penumbra?: Penumbra;
}

export interface Regions {
  /** A polygon of weight 1 around the emitter, as `visibilityOutline` gives it. It may be empty. */
  readonly outline: Float64Array;
  /** Empty for a hard point light with no glass or lit wall in reach. */
  readonly extras: readonly Region[];
}

/** The share of light that is left at `t = distance into a wall / depth`. */
export function wallFade(t: number): number {
  return t < 1 ? (1 - t) * (1 - t) : 0;
}

/** A region's factor at a point relative to its apex, which is 0 outside its cells. */
export function regionShare({ cells, depth, penumbra }: Region, x: number, y: number): number {
  for (let i = 0; i < cells.length; i += CELL) {
    const area = cells[i] * cells[i + 3] - cells[i + 1] * cells[i + 2];
    // The point is u × a + v × b.
    const u = (x * cells[i + 3] - y * cells[i + 2]) / area;
    const v = (cells[i] * y - cells[i + 1] * x) / area;
    if (u <= 0 || v < 0 || u + v >= 1) continue;
    const entry = cells[i + 4] > 0 ? 1 / (u / cells[i + 4] + v / cells[i + 5]) : 0;
    if (entry > 1) continue;
    return wallFade((Math.hypot(x, y) * (1 - entry)) / depth) * (penumbra ? penumbraShare(penumbra, x, y) : 1);
  }
  return 0;
}
