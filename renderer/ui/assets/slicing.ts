import type { Point } from '../../../shared/geometry/box';
import type { Sprite } from '../../../shared/scene/schema';
import { atlasLayout } from '../../../shared/scene/tiles';

/** How a sheet is cut, in pixels. As in Tiled, the margin surrounds the sheet and the spacing lies between cells. */
export interface Slicing {
  readonly width: number;
  readonly height: number;
  readonly margin: number;
  readonly spacing: number;
}

export const FIRST_SLICING: Slicing = { width: 32, height: 32, margin: 0, spacing: 0 };

/** A block of cells. */
export interface CellRange {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  readonly rows: number;
}

export type Cell = NonNullable<Sprite['source']>;

/** Columns and rows of whole cells. */
export function gridOf({ width, height, margin, spacing }: Slicing, imageSize: Point): Point {
  const { columns, count } = atlasLayout(imageSize, { tileSize: [width, height], margin, spacing });
  return count > 0 ? [columns, count / columns] : [0, 0];
}

/** The pixels that a block of cells covers. */
export function rectangleOf({ width, height, margin, spacing }: Slicing, range: CellRange): Cell {
  const [across, down] = [width + spacing, height + spacing];
  const { column, row, columns, rows } = range;
  return [margin + column * across, margin + row * down, columns * across - spacing, rows * down - spacing];
}

/** Cells are numbered from 0, in reading order. */
export function cellAt(slicing: Slicing, columns: number, index: number): Cell {
  return rectangleOf(slicing, { column: index % columns, row: Math.floor(index / columns), columns: 1, rows: 1 });
}

/** The column and row at a pixel, or those at the nearest edge of the grid. */
export function cellNearest({ width, height, margin, spacing }: Slicing, [columns, rows]: Point, [x, y]: Point): Point {
  const along = (at: number, cell: number, count: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor((at - margin) / (cell + spacing))));
  return [along(x, width, columns), along(y, height, rows)];
}

export function rangeBetween([ax, ay]: Point, [bx, by]: Point): CellRange {
  return {
    column: Math.min(ax, bx),
    row: Math.min(ay, by),
    columns: Math.abs(ax - bx) + 1,
    rows: Math.abs(ay - by) + 1,
  };
}
