import type { Box } from '../../../shared/geometry/box';
import { wrap } from '../../../shared/geometry/scalar';
import { cellAt, FLIP_DIAGONAL, FLIP_X, FLIP_Y, ID_MASK } from '../../../shared/scene/cells';
import type { Tiles, Tileset } from '../../../shared/scene/schema';
import { tileOf } from '../../../shared/scene/tiles';

export type TileToolId = 'tileBrush' | 'tileRectangle' | 'tileFill' | 'tileEraser' | 'tilePicker';

/** A tile as the brush holds it: by tileset, since each layer numbers its tiles in its own way. */
export interface StampTile {
  readonly tileset: string;
  readonly tile: number;
  /** The flip bits of a cell. */
  readonly flips: number;
}

/** A block of tiles in reading order. A null leaves its cell as it is. */
export interface TileStamp {
  readonly columns: number;
  readonly rows: number;
  readonly tiles: readonly (StampTile | null)[];
}

export function createStamp(
  columns: number,
  rows: number,
  tileAt: (x: number, y: number) => StampTile | null,
): TileStamp {
  return {
    columns,
    rows,
    tiles: Array.from({ length: columns * rows }, (_, i) => tileAt(i % columns, Math.floor(i / columns))),
  };
}

/** The stamp repeats in every direction. */
export function stampTile({ columns, rows, tiles }: TileStamp, x: number, y: number): StampTile | null {
  return tiles[wrap(y, rows) * columns + wrap(x, columns)] ?? null;
}

/** Copies a range of cells. Null if all are empty. */
export function pickedStamp(tiles: Tiles, tilesets: readonly Tileset[], range: Box): TileStamp | null {
  const stamp = createStamp(range.maxX - range.minX + 1, range.maxY - range.minY + 1, (x, y) => {
    const cell = cellAt(tiles.chunks, range.minX + x, range.minY + y);
    const found = tileOf(tiles, tilesets, cell);
    return found ? { tileset: found.tileset.id, tile: found.tile, flips: cell & ~ID_MASK } : null;
  });
  return stamp.tiles.some(Boolean) ? stamp : null;
}

export function flippedStamp(stamp: TileStamp, axis: 'x' | 'y'): TileStamp {
  return createStamp(stamp.columns, stamp.rows, (x, y) => {
    const tile = axis === 'x' ? stampTile(stamp, -1 - x, y) : stampTile(stamp, x, -1 - y);
    return tile && { ...tile, flips: tile.flips ^ (axis === 'x' ? FLIP_X : FLIP_Y) };
  });
}

/** A quarter turn clockwise: x and y swap, then the result is mirrored left to right. */
export function turnedStamp(stamp: TileStamp): TileStamp {
  const swapped = createStamp(stamp.rows, stamp.columns, (x, y) => {
    const tile = stampTile(stamp, y, x);
    if (!tile) return null;
    const mirrors = (tile.flips & FLIP_X ? FLIP_Y : 0) | (tile.flips & FLIP_Y ? FLIP_X : 0);
    return { ...tile, flips: mirrors | (~tile.flips & FLIP_DIAGONAL) };
  });
  return flippedStamp(swapped, 'x');
}
