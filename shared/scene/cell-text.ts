// A chunk in a file is a list of rows such as "0*3 7 12h*2": tile ids, their flips as letters, and repeat counts.
import { CHUNK, FLIP_DIAGONAL, FLIP_X, FLIP_Y, ID_MASK, TURN_120 } from './cells';
import { SceneError } from './error';

const FLAGS = [
  ['h', FLIP_X],
  ['v', FLIP_Y],
  ['d', FLIP_DIAGONAL],
  ['r', TURN_120],
] as const;

/** The letters for each value of a cell's top four bits. */
const LETTERS = Array.from({ length: 16 }, (_, bits) =>
  FLAGS.map(([letter, flag]) => ((bits << 28) & flag ? letter : '')).join(''),
);

const RUN = /^(\d+)(h?v?d?r?)(?:\*(\d+))?$/;

/** Empty cells at the end of a row, and empty rows at the end, are left out. */
export function cellRows(cells: Uint32Array): string[] {
  const rows: string[] = [];
  for (let start = 0; start < cells.length; start += CHUNK) {
    const runs: string[] = [];
    for (let from = 0, to = 1; from < CHUNK; from = to++) {
      const cell = cells[start + from];
      while (to < CHUNK && cells[start + to] === cell) to++;
      if (cell !== 0 || to < CHUNK)
        runs.push(`${cell & ID_MASK}${LETTERS[cell >>> 28]}${to - from > 1 ? `*${to - from}` : ''}`);
    }
    rows.push(runs.join(' '));
  }
  while (rows.at(-1) === '') rows.pop();
  return rows;
}

/** Throws `SceneError`. */
export function parseCellRows(rows: readonly string[]): Uint32Array {
  if (rows.length > CHUNK) throw new SceneError(`expected at most ${CHUNK} rows, found ${rows.length}`);
  const cells = new Uint32Array(CHUNK * CHUNK);
  rows.forEach((text, row) => {
    let column = 0;
    for (const run of text.split(' ')) {
      if (run === '') continue;
      const [, id, letters, count = '1'] = RUN.exec(run) ?? [];
      if (!(Number(id) <= ID_MASK)) {
        throw new SceneError(`row ${row} has "${run.slice(0, 20)}"; expected a tile such as 7, 7h or 7*3`);
      }
      const end = column + Number(count);
      if (end > CHUNK) throw new SceneError(`row ${row} has more than ${CHUNK} cells`);
      const cell = Number(id) === 0 ? 0 : Number(id) | (LETTERS.indexOf(letters) << 28);
      while (column < end) cells[row * CHUNK + column++] = cell;
    }
  });
  return cells;
}
