// Where cells lie, on each of the four grids. Positions agree with Tiled's to the pixel.
import { boxAround, grow, type Box, type Point } from '../geometry/box';
import { LIMITS } from './limits';
import type { TileGrid } from './tile-schema';

export const isStaggered = ({ type }: TileGrid): boolean => type === 'staggered' || type === 'hexagonal';

/** Whether a row, or a column if the stagger axis is x, is shifted by half a cell. */
const isShifted = (grid: TileGrid, line: number): boolean => (line & 1) === (grid.staggerIndex === 'odd' ? 1 : 0);

/** Tiled rounds the cells of a staggered grid down to even sizes. */
const even = (length: number): number => Math.max(2, length - (length % 2));

/** A staggered cell: its breadth within its line, the depth of its pointed ends, and the step from line to line. */
function staggerOf(grid: TileGrid): { breadth: number; tip: number; step: number } {
  const axis = grid.staggerAxis === 'x' ? 0 : 1;
  const side = grid.type === 'hexagonal' ? grid.hexSide : 0;
  const tip = Math.trunc((even(grid.cellSize[axis]) - side) / 2);
  return { breadth: even(grid.cellSize[1 - axis]), tip, step: tip + side };
}

/** Turns (within a line, across the lines) into (x, y), and back. */
const oriented = (grid: TileGrid, a: number, b: number): Point => (grid.staggerAxis === 'x' ? [b, a] : [a, b]);

const placed = ({ offset }: TileGrid, point: Point): Point => [offset[0] + point[0], offset[1] + point[1]];

/** The top-left corner of the box around a cell. */
export function cellOrigin(grid: TileGrid, x: number, y: number): Point {
  const { 0: width, 1: height } = grid.cellSize;
  if (grid.type === 'orthogonal') return placed(grid, [x * width, y * height]);
  if (grid.type === 'isometric') return placed(grid, [((x - y) * width) / 2, ((x + y) * height) / 2]);
  const { breadth, step } = staggerOf(grid);
  const [place, line] = oriented(grid, x, y);
  return placed(grid, oriented(grid, (place + (isShifted(grid, line) ? 0.5 : 0)) * breadth, line * step));
}

/** The bottom-left corner of the box around a cell, where its tile stands. */
export function cellFoot(grid: TileGrid, x: number, y: number): Point {
  const [left, top] = cellOrigin(grid, x, y);
  return [left, top + (isStaggered(grid) ? even(grid.cellSize[1]) : grid.cellSize[1])];
}

/** Clockwise on a screen. A corner that cells share has the very same coordinates in each. */
export function cellOutline(grid: TileGrid, x: number, y: number): Point[] {
  const [width, height] = grid.cellSize;
  if (!isStaggered(grid)) {
    const corner = (i: number, j: number): Point =>
      placed(
        grid,
        grid.type === 'orthogonal' ? [i * width, j * height] : [((i - j + 1) * width) / 2, ((i + j) * height) / 2],
      );
    return [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1)];
  }
  const { breadth, tip, step } = staggerOf(grid);
  const [place, line] = oriented(grid, x, y);
  const start = place + (isShifted(grid, line) ? 0.5 : 0);
  const corner = (share: number, depth: number): Point =>
    placed(grid, oriented(grid, (start + share) * breadth, line * step + depth));
  const corners =
    tip === step
      ? [corner(0.5, 0), corner(1, tip), corner(0.5, step + tip), corner(0, tip)]
      : [corner(0.5, 0), corner(1, tip), corner(1, step), corner(0.5, step + tip), corner(0, step), corner(0, tip)];
  return grid.staggerAxis === 'x' ? corners.reverse() : corners;
}

export function cellCentre(grid: TileGrid, x: number, y: number): Point {
  const { minX, minY, maxX, maxY } = boxAround(cellOutline(grid, x, y));
  return [(minX + maxX) / 2, (minY + maxY) / 2];
}

/** The cell whose outline holds a point of the world. */
export function cellOfPoint(grid: TileGrid, point: Point): Point {
  const x = point[0] - grid.offset[0];
  const y = point[1] - grid.offset[1];
  const across = x / grid.cellSize[0];
  const down = y / grid.cellSize[1];
  if (grid.type === 'orthogonal') return [Math.floor(across), Math.floor(down)];
  if (grid.type === 'isometric') return [Math.floor(down + across - 0.5), Math.floor(down - across + 0.5)];
  const { breadth, tip, step } = staggerOf(grid);
  const [along, depth] = oriented(grid, x, y);
  const placeIn = (line: number): number => along / breadth - (isShifted(grid, line) ? 0.5 : 0);
  let line = Math.floor(depth / step);
  // Beside the pointed end of this line's cell lie the cells of the line before.
  const fromMiddle = Math.abs(placeIn(line) - Math.floor(placeIn(line)) - 0.5);
  if (depth - line * step < 2 * fromMiddle * tip) line--;
  return oriented(grid, Math.floor(placeIn(line)), line);
}

/** The cells that share a side with a cell. Neighbour n lies beyond the side from corner n to n + 1 of its outline. */
export function cellNeighbours(grid: TileGrid, x: number, y: number): Point[] {
  if (!isStaggered(grid))
    return [
      [x, y - 1],
      [x + 1, y],
      [x, y + 1],
      [x - 1, y],
    ];
  const { tip, step } = staggerOf(grid);
  const [place, line] = oriented(grid, x, y);
  const before = isShifted(grid, line) ? place : place - 1;
  const cell = (a: number, b: number): Point => oriented(grid, a, b);
  const beside = (a: number): Point[] => (tip === step ? [] : [cell(a, line)]);
  const cells = [
    cell(before + 1, line - 1),
    ...beside(place + 1),
    cell(before + 1, line + 1),
    cell(before, line + 1),
    ...beside(place - 1),
  ];
  return [...(grid.staggerAxis === 'x' ? cells.reverse() : cells), cell(before, line - 1)];
}

/** The box in the world around a range of cells, which includes its last row and column. */
export function cellsBox(grid: TileGrid, { minX, minY, maxX, maxY }: Box): Box {
  // The second row and column count too, since they may be the shifted ones.
  const columns = [minX, Math.min(minX + 1, maxX), maxX];
  const rows = [minY, Math.min(minY + 1, maxY), maxY];
  return boxAround(columns.flatMap((x) => rows.flatMap((y) => cellOutline(grid, x, y))));
}

/** A range of cells that holds every cell touching a box of the world. */
export function cellsInBox(grid: TileGrid, { minX, minY, maxX, maxY }: Box): Box {
  const range = boxAround([minX, maxX].flatMap((x) => [minY, maxY].map((y) => cellOfPoint(grid, [x, y]))));
  return isStaggered(grid) ? grow(range, 1) : range;
}

/** Cells are drawn in ascending order of this, so that a tall tile covers those behind it. */
export function drawRank(grid: TileGrid, x: number, y: number): number {
  const lineLength = 4 * LIMITS.cell;
  if (grid.type === 'isometric') return (x + y) * lineLength + x;
  if (grid.type === 'orthogonal') {
    return (grid.order.endsWith('up') ? -y : y) * lineLength + (grid.order.startsWith('left') ? -x : x);
  }
  return (grid.staggerAxis === 'x' ? 2 * y + Number(isShifted(grid, x)) : y) * lineLength + x;
}
