// The lattice that all of the world's data lies on. Lengths are metres: x right, y down, z up.
import type { Box } from '../geometry/box';
import { toDegrees } from '../geometry/scalar';
import { CHUNK } from '../scene/cells';

/** Metres between samples of height and weight. Sample (i, j) lies at (i, j) × CELL. */
export const CELL = 0.5;
export const CHUNK_METRES = CHUNK * CELL;

export const MATERIALS = ['grass', 'earth', 'rock', 'sand'] as const;
export type Material = (typeof MATERIALS)[number];
/** The share of each material, summing to 1. */
export type Weights = readonly [grass: number, earth: number, rock: number, sand: number];

export interface Ground {
  readonly heightAt: (x: number, y: number) => number;
  /** Degrees from level. */
  readonly slopeAt: (x: number, y: number) => number;
  readonly weightsAt: (x: number, y: number) => Weights;
}

/** Degrees, from the rise across and down over a run. */
export function slopeOf(riseX: number, riseY: number, run: number): number {
  return toDegrees(Math.atan(Math.sqrt(riseX * riseX + riseY * riseY) / run));
}

export function slopeFrom(heightAt: Ground['heightAt'], step: number): Ground['slopeAt'] {
  return (x, y) =>
    slopeOf(heightAt(x + step, y) - heightAt(x - step, y), heightAt(x, y + step) - heightAt(x, y - step), 2 * step);
}

/** Interpolates samples at whole coordinates. Those of no weight are not read. */
export function bilinear(sample: (i: number, j: number) => number, x: number, y: number): number {
  const i = Math.floor(x);
  const j = Math.floor(y);
  const u = x - i;
  const v = y - j;
  const top = u === 0 ? sample(i, j) : sample(i, j) * (1 - u) + sample(i + 1, j) * u;
  if (v === 0) return top;
  return top * (1 - v) + v * (u === 0 ? sample(i, j + 1) : sample(i, j + 1) * (1 - u) + sample(i + 1, j + 1) * u);
}

/** The squares of a lattice of this side that a box touches, row by row. */
export function squaresIn({ minX, minY, maxX, maxY }: Box, side: number): { x: number; y: number }[] {
  const squares: { x: number; y: number }[] = [];
  for (let y = Math.floor(minY / side); y * side <= maxY; y++) {
    for (let x = Math.floor(minX / side); x * side <= maxX; x++) squares.push({ x: x + 0, y: y + 0 });
  }
  return squares;
}
