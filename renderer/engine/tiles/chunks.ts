// Ranges of cells include their last row and column.
import type { Box } from '../../../shared/geometry/box';
import { CHUNK, chunkAt, type Chunk, type Chunks } from '../../../shared/scene/cells';
import { memoised } from '../../../shared/scene/memo';

/** The chunks that touch a range, in order. It costs the lesser of the range and the layer. */
export function chunksIn(chunks: Chunks, { minX, minY, maxX, maxY }: Box): Chunk[] {
  if (((maxX - minX) / CHUNK + 2) * ((maxY - minY) / CHUNK + 2) > chunks.length) {
    return chunks.filter(({ x, y }) => x <= maxX && y <= maxY && x + CHUNK > minX && y + CHUNK > minY);
  }
  const found: Chunk[] = [];
  for (let y = Math.floor(minY / CHUNK) * CHUNK; y <= maxY; y += CHUNK) {
    for (let x = Math.floor(minX / CHUNK) * CHUNK; x <= maxX; x += CHUNK) {
      const chunk = chunkAt(chunks, x, y);
      if (chunk?.x === x && chunk.y === y) found.push(chunk);
    }
  }
  return found;
}

/** The cells of a range that are not empty, as x, y and value. */
export function cellsIn(chunks: Chunks, range: Box): number[] {
  const found: number[] = [];
  for (const { x: left, y: top, cells } of chunks) {
    const right = Math.min(left + CHUNK - 1, range.maxX);
    const bottom = Math.min(top + CHUNK - 1, range.maxY);
    for (let y = Math.max(top, range.minY); y <= bottom; y++) {
      for (let x = Math.max(left, range.minX); x <= right; x++) {
        const cell = cells[(y - top) * CHUNK + x - left];
        if (cell !== 0) found.push(x, y, cell);
      }
    }
  }
  return found;
}

const countOf = memoised(({ cells }: Chunk) => cells.reduce((sum, cell) => (cell === 0 ? sum : sum + 1), 0));

/** Whether the chunks hold more tiles than `limit`. */
export function holdMoreThan(chunks: Chunks, limit: number): boolean {
  let total = 0;
  return chunks.some((chunk) => (total += countOf(chunk)) > limit);
}
