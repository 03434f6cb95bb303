// Where a map, and each grid of tiles in it, lies in the world.
import { applyAffine, invert } from '../../../geometry/affine';
import { boxAround, boxAt, type Point } from '../../../geometry/box';
import { rounded } from '../../../geometry/polygon';
import { clamp } from '../../../geometry/scalar';
import { forEachCell } from '../../../scene/cells';
import { createTiles } from '../../../scene/create';
import { cellCentre, cellOfPoint, cellOrigin, cellsInBox, isStaggered } from '../../../scene/grid';
import type { Scene, TileGrid } from '../../../scene/schema';
import type { MapFrame } from './model';

export const difference = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];

/** A grid as it lies in a map of `rows` rows: Tiled puts the leftmost cell of an isometric map at its left edge. */
function gridInMap(grid: TileGrid, rows: number): TileGrid {
  const [width] = grid.cellSize;
  return { ...grid, offset: [grid.type === 'isometric' ? Math.trunc((rows * width) / 2) - width / 2 : 0, 0] };
}

/** Moving by an odd number of lines would shift the wrong ones. */
function keepingStagger(grid: TileGrid, [x, y]: Point): Point {
  if (!isStaggered(grid)) return [x, y];
  return grid.staggerAxis === 'x' ? [x & ~1, y] : [x, y & ~1];
}

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** A map that has the grid of the scene's first tile layer. An orthogonal one covers the region, another its cells. */
export function newFrame({ origin, size, layers }: Scene): MapFrame {
  const first = layers.find(({ tiles }) => tiles?.grid.cellSize.every(Number.isInteger))?.tiles?.grid;
  if (!first) {
    const [width, height] = size.map(Math.ceil);
    const side = greatestDivisor(greatestDivisor(width, height), 32);
    const { grid } = createTiles({ grid: { cellSize: [side, side] } });
    return { grid, size: [width / side, height / side], infinite: false, zero: origin };
  }
  const inner = boxAt([origin[0] + 0.25, origin[1] + 0.25], [size[0] - 0.5, size[1] - 0.5]);
  const region = cellsInBox(first, inner);
  let { minX, minY, maxX, maxY } = first.type === 'orthogonal' ? region : boxAround([]);
  for (const { tiles } of layers) {
    if (!tiles || first.type === 'orthogonal' || !fitsGrid(tiles.grid, first)) continue;
    forEachCell(tiles.chunks, (x, y) => {
      [minX, maxX] = [Math.min(minX, x), Math.max(maxX, x)];
      [minY, maxY] = [Math.min(minY, y), Math.max(maxY, y)];
    });
  }
  // Cells far outside the region would make a map too large to load.
  const start = keepingStagger(first, [clamp(minX, region.minX, region.maxX), clamp(minY, region.minY, region.maxY)]);
  const [columns, rows] = [Math.min(maxX, region.maxX), Math.min(maxY, region.maxY)].map((end, axis) =>
    Math.max(1, end - start[axis] + 1),
  );
  const grid = gridInMap(first, rows);
  return { grid, size: [columns, rows], infinite: false, zero: difference(cellOrigin(first, ...start), grid.offset) };
}

/** A map has one grid, which a layer can only move. */
export function fitsGrid(a: TileGrid, b: TileGrid): boolean {
  const shape = (grid: TileGrid): string =>
    [grid.type, grid.cellSize, isStaggered(grid) && [grid.staggerAxis, grid.staggerIndex, grid.hexSide]].join();
  return shape(a) === shape(b);
}

/** For a grid that fits the map's: its cell that becomes the map's first, and the layer's offset in pixels. */
export function placeGrid(grid: TileGrid, frame: MapFrame): { start: Point; offset: Point } {
  const [x, y] = cellCentre(frame.grid, 0, 0);
  const start = keepingStagger(grid, cellOfPoint(grid, [x + frame.zero[0], y + frame.zero[1]]));
  return { start, offset: rounded(difference(difference(cellOrigin(grid, ...start), frame.zero), frame.grid.offset)) };
}

/** A point of the world as an object's position. An isometric map measures those along its grid's axes. */
export function objectPoint({ grid, zero }: MapFrame, point: Point): Point {
  const inMap = difference(point, zero);
  if (grid.type !== 'isometric') return rounded(inMap);
  const [width, height] = grid.cellSize;
  const across = width / (2 * height);
  return rounded(applyAffine(invert([across, 0.5, -across, 0.5, grid.offset[0] + width / 2, 0]), inMap));
}
