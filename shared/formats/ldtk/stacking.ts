import type { Tile } from './project';

/** Each sheet costs a layer in the scene. Deeper stacks are rare, and go loose. */
const MAX_SHEETS = 4;

/** Drawn as a scene's layer is: the tiles that fit the grid, one a cell, then the loose ones in order. */
export interface Sheet {
  readonly fitted: Tile[];
  readonly loose: Tile[];
}

export interface Lattice {
  readonly cellSize: number;
  readonly tileSize: number;
  /** Of a tile that is not the size of a cell, from its `px`. */
  readonly shift: readonly [number, number];
}

/**
 * LDtk's tiles may share a cell, lie off the grid or be translucent. This deals them onto as few sheets as will draw
 * the same picture: each goes on the lowest one that is above every earlier tile that it overlaps.
 */
export function stack(tiles: readonly Tile[], { cellSize, tileSize, shift }: Lattice): Sheet[] {
  const sheets: Sheet[] = [];
  // The top of each cell, by row and column: 2n for sheet n's fitted tiles, 2n + 1 for its loose ones.
  const tops: number[][] = [];
  // With buckets no smaller than a tile, each tile touches at most four.
  const bucket = Math.max(cellSize, tileSize);
  for (const tile of tiles) {
    const [x, y] = [(tile.px[0] + shift[0]) / bucket, (tile.px[1] + shift[1]) / bucket];
    const [left, right] = [Math.floor(x), Math.ceil(x + tileSize / bucket) - 1];
    const rows = [Math.floor(y), Math.ceil(y + tileSize / bucket) - 1].map((row) => (tops[row] ??= []));
    let below = -1;
    for (const row of rows) below = Math.max(below, row[left] ?? -1, row[right] ?? -1);

    const next = (below + 2) >> 1;
    const fits = tileSize === cellSize && x === left && Number.isInteger(y) && (tile.a ?? 1) === 1 && next < MAX_SHEETS;
    const index = fits ? next : Math.max(0, below >> 1);
    const sheet = (sheets[index] ??= { fitted: [], loose: [] });
    (fits ? sheet.fitted : sheet.loose).push(tile);
    for (const row of rows) row[left] = row[right] = 2 * index + (fits ? 0 : 1);
  }
  return sheets;
}
