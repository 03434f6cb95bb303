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
function wallFade(t: number): number {
  return t < 1 ? (1 - t) * (1 - t) : 0;
}

/** A region's factor at a point relative to its apex, which is 0 outside its cells. */
export function regionShare(region: Region, x: number, y: number): number {
  const { cells } = region;
  for (let i = 0; i < cells.length; i += CELL) {
    const area = cells[i] * cells[i + 3] - cells[i + 1] * cells[i + 2];
    // The point is u × a + v × b.
    const u = (x * cells[i + 3] - y * cells[i + 2]) / area;
    const v = (cells[i] * y - cells[i + 1] * x) / area;
    if (u <= 0 || v < 0 || u + v >= 1) continue;
    if (entryOf(cells, i, x, y) <= 1) return cellShare(region, i, x, y);
  }
  return 0;
}

/** The same factor, at a point known to lie in the cell that starts at `cells[i]`. */
export function cellShare({ cells, depth, penumbra }: Region, i: number, x: number, y: number): number {
  const share = penumbra ? penumbraShare(penumbra, x, y) : 1;
  if (depth === Infinity) return share;
  return share * wallFade((Math.sqrt(x * x + y * y) * (1 - entryOf(cells, i, x, y))) / depth);
}

/** Where the ray to a point crosses a cell's near side, as a share of the way to the point. */
function entryOf(cells: Float64Array, i: number, x: number, y: number): number {
  if (cells[i + 4] <= 0) return 0;
  const area = cells[i] * cells[i + 3] - cells[i + 1] * cells[i + 2];
  return (
    area / ((x * cells[i + 3] - y * cells[i + 2]) / cells[i + 4] + (cells[i] * y - cells[i + 1] * x) / cells[i + 5])
  );
}
