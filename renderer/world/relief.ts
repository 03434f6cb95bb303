// How high and low the ground lies in a place, for fitting and culling.
import type { Box } from '../../shared/geometry/box';
import { clamp } from '../../shared/geometry/scalar';
import { memoised } from '../../shared/scene/memo';
import { cellOf, PAGE_CELLS, PAGE_HEIGHTS, pageBox, type Page } from '../../shared/world/page';
import type { WorldContext } from './standing';
import type { WorldView } from './view';

/** Heights are kept for square blocks of this many cells. */
const BLOCK = 16;
const BLOCKS = PAGE_CELLS / BLOCK;

/** The lowest and highest of each block, row by row. */
const blocksOf = memoised((page: Page): Float32Array => {
  const blocks = new Float32Array(2 * BLOCKS ** 2);
  for (let block = 0; block < BLOCKS ** 2; block++) {
    const first = (Math.floor(block / BLOCKS) * BLOCK + 1) * PAGE_HEIGHTS + (block % BLOCKS) * BLOCK + 1;
    let [low, high] = [Infinity, -Infinity];
    for (let row = first; row <= first + BLOCK * PAGE_HEIGHTS; row += PAGE_HEIGHTS) {
      for (let at = row; at <= row + BLOCK; at++) {
        low = Math.min(low, page.heights[at]);
        high = Math.max(high, page.heights[at]);
      }
    }
    blocks[2 * block] = low;
    blocks[2 * block + 1] = high;
  }
  return blocks;
});

/** Bounds on the surface within a box, be it ground or water. `wet` says whether there may be water. */
export function reliefOf({ scene, pagesIn }: WorldContext, box: Box): { low: number; high: number; wet: boolean } {
  let [low, high] = [Infinity, -Infinity];
  for (const page of pagesIn(box)) {
    const { minX, minY } = pageBox(page);
    const blocks = blocksOf(page);
    const index = (along: number): number => clamp(Math.floor(along / (BLOCK * cellOf(page.level))), 0, BLOCKS - 1);
    for (let row = index(box.minY - minY); row <= index(box.maxY - minY); row++) {
      for (let column = index(box.minX - minX); column <= index(box.maxX - minX); column++) {
        low = Math.min(low, blocks[2 * (row * BLOCKS + column)]);
        high = Math.max(high, blocks[2 * (row * BLOCKS + column) + 1]);
      }
    }
  }
  if (!scene.terrain || low > high) return { low: 0, high: 0, wet: false };
  const { waterLevel } = scene.terrain;
  return { low: Math.max(low, waterLevel), high: Math.max(high, waterLevel), wet: low < waterLevel };
}

/** No triangle of the page rises more than this in a metre. */
export const steepestOf = memoised(({ heights, level }: Page): number => {
  let [across, down] = [0, 0];
  for (let row = PAGE_HEIGHTS; row < heights.length; row += PAGE_HEIGHTS) {
    for (let at = row + 1; at < row + PAGE_HEIGHTS; at++) {
      across = Math.max(across, Math.abs(heights[at] - heights[at - 1]));
      down = Math.max(down, Math.abs(heights[at] - heights[at - PAGE_HEIGHTS]));
    }
  }
  return Math.hypot(across, down) / cellOf(level);
});

/** Whether any of a page's ground may show. */
export function reaches(shows: WorldView['shows'], page: Page): boolean {
  const { minX, minY, maxX } = pageBox(page);
  const half = (maxX - minX) / 2;
  return shows(minX + half, minY + half, page.lowest, half * Math.SQRT2, page.highest - page.lowest);
}
