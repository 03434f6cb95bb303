import type { Box } from '../geometry/box';
import { clamp } from '../geometry/scalar';
import { bilinear, CELL, slopeFrom, slopeOf, squaresIn, type Ground } from './ground';
import type { Land } from './land';
import { placementsIn, type Placement } from './placements';

export const PAGE_CELLS = 192;
export const PAGE_METRES = PAGE_CELLS * CELL;
/** Weights a side: both borders are held. */
export const PAGE_SAMPLES = PAGE_CELLS + 1;
/** Heights a side: one more beyond each border, so that normals agree across it too. */
export const PAGE_HEIGHTS = PAGE_SAMPLES + 2;
/** Pages of a higher level hold no trees. */
export const LAST_TREE_LEVEL = 2;

export interface PageKey {
  readonly x: number;
  readonly y: number;
  /** 0 is the finest. Each level doubles a page's side, with the same number of samples. */
  readonly level: number;
}

export interface Page extends PageKey {
  /** Sample (i, j) is at `(j + 1) × PAGE_HEIGHTS + i + 1`, for i and j from −1. */
  readonly heights: Float32Array;
  /** RGBA for grass, earth, rock and sand, `PAGE_SAMPLES` a side. */
  readonly weights: Uint8Array;
  readonly lowest: number;
  readonly highest: number;
  readonly trees: readonly Placement[];
}

export const pageName = ({ x, y, level }: PageKey): string => `${level}/${x}/${y}`;

export const cellOf = (level: number): number => CELL * 2 ** level;

export function pageBox({ x, y, level }: PageKey): Box {
  const side = PAGE_METRES * 2 ** level;
  return { minX: x * side, minY: y * side, maxX: (x + 1) * side, maxY: (y + 1) * side };
}

/** The pages that a box touches, those nearest its middle first. */
export function pagesIn(box: Box, level = 0): PageKey[] {
  const side = PAGE_METRES * 2 ** level;
  const [midX, midY] = [(box.minX + box.maxX) / 2 / side - 0.5, (box.minY + box.maxY) / 2 / side - 0.5];
  const away = ({ x, y }: PageKey): number => Math.hypot(x - midX, y - midY);
  return squaresIn(box, side)
    .map((square) => ({ ...square, level }))
    .sort((a, b) => away(a) - away(b));
}

export function makePage(land: Land, key: PageKey): Page {
  const box = pageBox(key);
  const cell = cellOf(key.level);
  const heights = new Float32Array(PAGE_HEIGHTS ** 2);
  for (let j = -1, at = 0; j <= PAGE_SAMPLES; j++) {
    for (let i = -1; i <= PAGE_SAMPLES; i++) heights[at++] = land.heightAt(box.minX + i * cell, box.minY + j * cell);
  }
  const weights = new Uint8Array(4 * PAGE_SAMPLES ** 2);
  let [lowest, highest] = [Infinity, -Infinity];
  for (let j = 0, out = 0; j < PAGE_SAMPLES; j++) {
    for (let i = 0, at = (j + 1) * PAGE_HEIGHTS + 1; i < PAGE_SAMPLES; i++, at++) {
      const down = heights[at + PAGE_HEIGHTS] - heights[at - PAGE_HEIGHTS];
      const slope = slopeOf(heights[at + 1] - heights[at - 1], down, 2 * cell);
      const shares = land.coverAt(box.minX + i * cell, box.minY + j * cell, heights[at], slope);
      for (let material = 0; material < 4; material++) weights[out++] = shares[material] * 255 + 0.5;
      lowest = Math.min(lowest, heights[at]);
      highest = Math.max(highest, heights[at]);
    }
  }
  // From the land and not the samples, so that every level has the same trees.
  const trees = key.level <= LAST_TREE_LEVEL ? placementsIn(land, box) : [];
  return { x: key.x, y: key.y, level: key.level, heights, weights, lowest, highest, trees };
}

/** A tree is counted at about what its two objects take. */
export const pageBytes = ({ heights, weights, trees }: Page): number =>
  heights.byteLength + weights.byteLength + 128 * trees.length;

/** Quick queries from a page's samples. Beyond the page, its edge goes on. */
export function pageGround(page: Page): Ground {
  const { minX, minY } = pageBox(page);
  const cell = cellOf(page.level);
  const height = (i: number, j: number): number => page.heights[(j + 1) * PAGE_HEIGHTS + i + 1];
  const [grass, earth, rock, sand] = [0, 1, 2, 3].map(
    (material) => (i: number, j: number) => page.weights[4 * (j * PAGE_SAMPLES + i) + material] / 255,
  );
  const heightAt: Ground['heightAt'] = (x, y) =>
    bilinear(height, clamp((x - minX) / cell, -1, PAGE_SAMPLES), clamp((y - minY) / cell, -1, PAGE_SAMPLES));
  return {
    heightAt,
    slopeAt: slopeFrom(heightAt, cell),
    weightsAt(x, y) {
      const u = clamp((x - minX) / cell, 0, PAGE_CELLS);
      const v = clamp((y - minY) / cell, 0, PAGE_CELLS);
      return [bilinear(grass, u, v), bilinear(earth, u, v), bilinear(rock, u, v), bilinear(sand, u, v)];
    },
  };
}
