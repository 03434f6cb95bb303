// A page as the ground's shaders take it.
import { clamp } from '../../shared/geometry/scalar';
import { cellOf, LAST_TREE_LEVEL, PAGE_CELLS, PAGE_HEIGHTS, PAGE_SAMPLES, type Page } from '../../shared/world/page';

/** The middle distance has many pages, and trees to hide them, so every second sample will do there. */
const strideOf = ({ level }: Page): number => (level === 0 || level > LAST_TREE_LEVEL ? 1 : 2);

export const sheetCells = (page: Page): number => PAGE_CELLS / strideOf(page);

/** Metres between points. */
export const sheetStep = (page: Page): number => cellOf(page.level) * strideOf(page);

/** A sheet has a ring of points more than its samples. The ring lies on its border and hangs down as a skirt. */
const sampleOf = (point: number, cells: number): number => clamp(point - 1, 0, cells);

/** The attributes and triangles that all sheets of one size share. Triangles run row by row. */
export function sheetLattice(cells: number): { points: Float32Array; corners: Uint16Array } {
  const side = cells + 3;
  const points = new Float32Array(3 * side * side);
  const corners = new Uint16Array(6 * (side - 1) ** 2);
  for (let row = 0, point = 0, corner = 0; row < side; row++) {
    for (let column = 0; column < side; column++, point++) {
      const x = (points[3 * point] = sampleOf(column, cells));
      const y = (points[3 * point + 1] = sampleOf(row, cells));
      points[3 * point + 2] = Number(x !== column - 1 || y !== row - 1);
      if (row === side - 1 || column === side - 1) continue;
      corners[corner] = corners[corner + 3] = point;
      corners[corner + 1] = point + 1;
      corners[corner + 2] = corners[corner + 4] = point + side + 1;
      corners[corner + 5] = point + side;
      corner += 6;
    }
  }
  return { points, corners };
}

export function sheetPoints(page: Page): { relief: Float32Array; weights: Uint8Array } {
  const { heights } = page;
  const [stride, cells, run] = [strideOf(page), sheetCells(page), 2 * cellOf(page.level)];
  const relief = new Float32Array(3 * (cells + 3) ** 2);
  const from = new Uint32Array(page.weights.buffer, page.weights.byteOffset);
  const weights = new Uint32Array((cells + 3) ** 2);
  for (let row = 0, point = 0; row < cells + 3; row++) {
    const j = sampleOf(row, cells) * stride;
    for (let column = 0; column < cells + 3; column++, point++) {
      const i = sampleOf(column, cells) * stride;
      const at = (j + 1) * PAGE_HEIGHTS + i + 1;
      relief[3 * point] = heights[at];
      relief[3 * point + 1] = (heights[at + 1] - heights[at - 1]) / run;
      relief[3 * point + 2] = (heights[at + PAGE_HEIGHTS] - heights[at - PAGE_HEIGHTS]) / run;
      weights[point] = from[j * PAGE_SAMPLES + i];
    }
  }
  return { relief, weights: new Uint8Array(weights.buffer) };
}

/** The height of each sample in two bytes, high then low, from the page's lowest to its highest. */
export function sheetHeights(page: Page): Uint8Array {
  const { heights, lowest, highest } = page;
  const [stride, side] = [strideOf(page), sheetCells(page) + 1];
  const scale = highest > lowest ? 0xffff / (highest - lowest) : 0;
  const bytes = new Uint8Array(2 * side ** 2);
  for (let row = 0, byte = 0; row < side; row++) {
    for (let column = 0, at = (row * stride + 1) * PAGE_HEIGHTS + 1; column < side; column++, at += stride) {
      const share = Math.round((heights[at] - lowest) * scale);
      bytes[byte++] = share >> 8;
      bytes[byte++] = share & 0xff;
    }
  }
  return bytes;
}
