import { CHUNK, chunkAt, chunkOrder, chunkStart, ID_MASK, type Chunk, type Chunks } from './cells';
import { EditError } from './error';
import { LIMITS } from './limits';

/** Changes cells without touching the chunks that it started from. Use it once. */
export interface ChunkWriter {
  get(x: number, y: number): number;
  /** Throws `EditError` past the limits. */
  set(x: number, y: number, cell: number): void;
  /** Writes a block of cells, given row by row, whose top-left cell is (x, y). */
  setBlock(x: number, y: number, width: number, cells: ArrayLike<number>): void;
  /** Unchanged chunks keep their identity, as does the list if all are; those left empty are dropped. */
  finish(): Chunks;
}

const keyOf = (x: number, y: number): number => chunkStart(y) * 2 * LIMITS.cell + chunkStart(x);

export function chunkWriter(before: Chunks = []): ChunkWriter {
  const written = new Map<number, Chunk>();
  let total = before.length;
  // The chunk last used, since the next cell nearly always lies in it too.
  let key = NaN;
  let chunk: Chunk | undefined;
  let isCopy = false;

  function get(x: number, y: number): number {
    if (key !== keyOf(x, y)) {
      key = keyOf(x, y);
      isCopy = written.has(key);
      chunk = written.get(key) ?? chunkAt(before, x, y);
    }
    return chunk ? chunk.cells[(y - chunk.y) * CHUNK + x - chunk.x] : 0;
  }

  function set(x: number, y: number, value: number): void {
    if (!(x >= -LIMITS.cell && x < LIMITS.cell && y >= -LIMITS.cell && y < LIMITS.cell)) {
      throw new EditError(`No tile can lie further than ${LIMITS.cell} cells from the origin`);
    }
    const cell = value & ID_MASK ? value >>> 0 : 0;
    if (get(x, y) === cell) return;
    if (!chunk || !isCopy) {
      const cells = chunk?.cells.slice();
      if (!cells && ++total > LIMITS.chunks) {
        throw new EditError(`A scene holds at most ${LIMITS.chunks} chunks of ${CHUNK} by ${CHUNK} tiles`);
      }
      chunk = { x: chunkStart(x), y: chunkStart(y), cells: cells ?? new Uint32Array(CHUNK * CHUNK) };
      written.set(key, chunk);
      isCopy = true;
    }
    chunk.cells[(y - chunk.y) * CHUNK + x - chunk.x] = cell;
  }

  return {
    get,
    set,
    setBlock(x, y, width, cells) {
      for (let index = 0, row = y; width > 0 && index < cells.length; row++) {
        for (let column = 0; column < width && index < cells.length; column++) set(x + column, row, cells[index++]);
      }
    },
    finish() {
      if (written.size === 0) return before;
      const kept = before.filter(({ x, y }) => !written.has(keyOf(x, y)));
      const changed = [...written.values()].filter(({ cells }) => cells.some((cell) => cell !== 0));
      return kept.concat(changed).sort(chunkOrder);
    },
  };
}
