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

interface Run {
  readonly cell: number;
  readonly count: number;
}

function parseRun(run: string, row: number): Run {
  const [, digits, letters, count = '1'] = RUN.exec(run) ?? [];
  const id = Number(digits);
  if (!(id <= ID_MASK))
    throw new SceneError(`row ${row} has "${run.slice(0, 20)}"; expected a tile such as 7, 7h or 7*3`);
  return { cell: id === 0 ? 0 : id | (LETTERS.indexOf(letters) << 28), count: Number(count) };
}

/** Throws `SceneError`. */
export function parseCellRows(rows: readonly string[]): Uint32Array {
  if (rows.length > CHUNK) throw new SceneError(`expected at most ${CHUNK} rows, found ${rows.length}`);
  const cells = new Uint32Array(CHUNK * CHUNK);
  // A chunk has few different runs, and reading one costs far more than finding it.
  const known = new Map<string, Run>();
  rows.forEach((text, row) => {
    let column = 0;
    for (const run of text.split(' ')) {
      if (run === '') continue;
      let parsed = known.get(run);
      if (!parsed) known.set(run, (parsed = parseRun(run, row)));
      const { cell, count } = parsed;
      const end = column + count;
      if (end > CHUNK) throw new SceneError(`row ${row} has more than ${CHUNK} cells`);
      while (column < end) cells[row * CHUNK + column++] = cell;
    }
  });
  return cells;
}
