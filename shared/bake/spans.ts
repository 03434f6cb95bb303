import type { TexelGrid } from '../lighting/grid';

/** Runs of texels, as row, first column and end column for each. */
export interface Spans {
  readonly values: Int32Array;
  readonly length: number;
}

/** Where a polygon's own (0, 0) lies on a grid, in texels. Whole numbers are texel centres. */
export interface Anchor {
  readonly column: number;
  readonly row: number;
}

export function anchorOn({ x, y, texelSize }: TexelGrid, worldX: number, worldY: number): Anchor {
  return { column: (worldX - x) / texelSize - 0.5, row: (worldY - y) / texelSize - 0.5 };
}

/** For each row, where the span in progress began, or NaN. Every span closes, so it is all NaN between calls. */
let spanStarts = new Float64Array(0);
const spans = { values: new Int32Array(3 * 256), length: 0 };

/**
 * The texels whose centres lie inside a polygon by `inset` texels along their row. Valid until the next call.
 * The polygon is convex, or star-shaped and starting on the +x axis. It then crosses each row in order, and crossings
 * pair up as they come, with no sorting.
 */
export function spansOf(polygon: Float64Array, anchor: Anchor, grid: TexelGrid, inset: number): Spans {
  const { width, height } = grid;
  if (spanStarts.length < height) spanStarts = new Float64Array(height).fill(NaN);
  const starts = spanStarts;
  const scale = 1 / grid.texelSize;
  spans.length = 0;
  let y2 = anchor.row + polygon[1] * scale;
  for (let i = 0; i < polygon.length; i += 2) {
    const next = i + 2 < polygon.length ? i + 2 : 0;
    const y1 = y2;
    y2 = anchor.row + polygon[next + 1] * scale;
    // Most sides of an outline lie above or below a band.
    if (y1 <= -1 ? y2 <= -1 : y1 > height && y2 > height) continue;
    const firstRow = indexUpTo(Math.ceil(y1 < y2 ? y1 : y2), height);
    const endRow = indexUpTo(Math.ceil(y1 < y2 ? y2 : y1), height);
    if (firstRow === endRow) continue;
    const x1 = anchor.column + polygon[i] * scale;
    const slope = ((polygon[next] - polygon[i]) * scale) / (y2 - y1);
    for (let row = firstRow; row < endRow; row++) {
      const x = x1 + (row - y1) * slope;
      const start = starts[row];
      if (Number.isNaN(start)) {
        starts[row] = x;
        continue;
      }
      starts[row] = NaN;
      const first = indexUpTo(Math.ceil((start < x ? start : x) + inset), width);
      const end = indexUpTo(Math.ceil((start < x ? x : start) - inset), width);
      if (first < end) pushSpan(row, first, end);
    }
  }
  return spans;
}

function pushSpan(row: number, first: number, end: number): void {
  if (spans.length === spans.values.length) {
    const larger = new Int32Array(2 * spans.length);
    larger.set(spans.values);
    spans.values = larger;
  }
  const { values, length } = spans;
  values[length] = row;
  values[length + 1] = first;
  values[length + 2] = end;
  spans.length = length + 3;
}

/** Unlike `clamp`, it gives a 32-bit integer, which keeps the loops over rows out of floating point. */
function indexUpTo(index: number, limit: number): number {
  return index <= 0 ? 0 : index > limit ? limit : index | 0;
}
