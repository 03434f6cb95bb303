// A cell is 32 bits, as in Tiled: four flip bits, then a tile id that counts from 1. An empty cell is 0.

export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
/** Swaps x and y, before the other flips. On a hexagonal grid it is a turn of 60° instead, after them. */
export const FLIP_DIAGONAL = 0x20000000;
/** A turn of 120°, on a hexagonal grid only. */
export const TURN_120 = 0x10000000;
export const ID_MASK = 0x0fffffff;

/** Cells along each side of a chunk. */
export const CHUNK = 32;

export interface Chunk {
  /** The top-left cell; multiples of `CHUNK`. */
  readonly x: number;
  readonly y: number;
  /** Row by row. Never written to once it is in a scene: an edit copies it. */
  readonly cells: Uint32Array;
}

/** Sorted by y and then x. What lies in no chunk is empty. */
export type Chunks = readonly Chunk[];

/** The first cell of the chunk that holds a cell, along one axis. */
export const chunkStart = (cell: number): number => cell & -CHUNK;

export const chunkOrder = (a: Chunk, b: Chunk): number => a.y - b.y || a.x - b.x;

/** The chunk that holds a cell. */
export function chunkAt(chunks: Chunks, x: number, y: number): Chunk | undefined {
  const left = chunkStart(x);
  const top = chunkStart(y);
  let low = 0;
  let high = chunks.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const order = chunks[middle].y - top || chunks[middle].x - left;
    if (order === 0) return chunks[middle];
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return undefined;
}

export function cellAt(chunks: Chunks, x: number, y: number): number {
  const chunk = chunkAt(chunks, x, y);
  return chunk ? chunk.cells[(y - chunk.y) * CHUNK + x - chunk.x] : 0;
}

/** Visits the cells that are not empty, chunk by chunk. */
export function forEachCell(chunks: Chunks, visit: (x: number, y: number, cell: number) => void): void {
  for (const { x, y, cells } of chunks) {
    for (let row = 0, index = 0; row < CHUNK; row++) {
      for (let column = 0; column < CHUNK; column++, index++) {
        if (cells[index] !== 0) visit(x + column, y + row, cells[index]);
      }
    }
  }
}
