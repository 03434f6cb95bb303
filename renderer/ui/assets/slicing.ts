import type { Point } from '../../../shared/geometry/box';
import type { Sprite } from '../../../shared/scene/schema';

/** How a sheet is cut, in pixels. As in Tiled, the margin surrounds the sheet and the spacing lies between cells. */
export interface Slicing {
  readonly width: number;
  readonly height: number;
  readonly margin: number;
  readonly spacing: number;
}

export type Cell = NonNullable<Sprite['source']>;

/** Columns and rows of whole cells. A last cell may reach into the far margin, which many sheets leave out. */
export function gridOf({ width, height, margin, spacing }: Slicing, [across, down]: Point): Point {
  const count = (length: number, cell: number): number =>
    Math.max(0, Math.floor((length - margin + spacing) / (cell + spacing)));
  return [count(across, width), count(down, height)];
}

/** Cells are numbered from 0, in reading order. */
export function cellAt({ width, height, margin, spacing }: Slicing, columns: number, index: number): Cell {
  const [column, row] = [index % columns, Math.floor(index / columns)];
  return [margin + column * (width + spacing), margin + row * (height + spacing), width, height];
}
