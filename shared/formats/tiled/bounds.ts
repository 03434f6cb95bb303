// The rectangle of Tiled's own picture of a map.
import { boxAround, type Box, type Point } from '../../geometry/box';
import { forEachCell } from '../../scene/cells';
import type { Layer } from '../../scene/schema';
import type { TiledMap } from './document';

/** Tiled keeps cells in squares of this side, whatever size of chunk it writes to the file. */
const CHUNK = 16;

/** In cells, without the last row and column: Tiled's chunks that hold a tile, or one cell if none does. */
export function paintedChunks(layers: readonly Layer[]): Box {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { tiles } of layers) {
    forEachCell(tiles?.chunks ?? [], (x, y) => {
      minX = Math.min(minX, x);
      maxX = Math.max(maxX, x);
      minY = Math.min(minY, y);
      maxY = Math.max(maxY, y);
    });
  }
  if (minX > maxX) return { minX: 0, minY: 0, maxX: 1, maxY: 1 };
  const start = (cell: number): number => Math.floor(cell / CHUNK) * CHUNK;
  return { minX: start(minX), minY: start(minY), maxX: start(maxX) + CHUNK, maxY: start(maxY) + CHUNK };
}

/** Where the top corner of an isometric map's first cell lies. */
export const isometricOriginX = ({ height, tilewidth }: TiledMap): number => Math.trunc((height * tilewidth) / 2);

function isometricRectangle(map: TiledMap, { minX, minY, maxX, maxY }: Box): [origin: Point, size: Point] {
  const side = maxX - minX + maxY - minY;
  const across = (cells: number): number => Math.trunc((cells * map.tilewidth) / 2);
  const down = (cells: number): number => Math.trunc((cells * map.tileheight) / 2);
  return [
    [across(minX - maxY) + isometricOriginX(map), down(minX + minY)],
    [across(side), down(side)],
  ];
}

function staggeredRectangle(map: TiledMap, { minX, minY, maxX, maxY }: Box): [origin: Point, size: Point] {
  // Worked out for staggered rows; staggered columns are the same with the axes swapped.
  const swapped = (x: number, y: number): Point => (map.staggeraxis === 'y' ? [x, y] : [y, x]);
  const [width, height] = swapped(map.tilewidth & ~1, map.tileheight & ~1);
  const [left, top] = swapped(minX, minY);
  const [columns, rows] = swapped(maxX - minX, maxY - minY);
  const side = map.orientation === 'hexagonal' ? map.hexsidelength : 0;
  const tip = Math.trunc((height - side) / 2);
  return [
    swapped(left * width, top * (tip + side)),
    swapped(columns * width + (rows > 1 ? width / 2 : 0), rows * (tip + side) + tip),
  ];
}

function gridRectangle(map: TiledMap, cells: Box): [origin: Point, size: Point] {
  if (map.orientation === 'isometric') return isometricRectangle(map, cells);
  if (map.orientation !== 'orthogonal') return staggeredRectangle(map, cells);
  return [
    [cells.minX * map.tilewidth, cells.minY * map.tileheight],
    [(cells.maxX - cells.minX) * map.tilewidth, (cells.maxY - cells.minY) * map.tileheight],
  ];
}

/** The grid's rectangle around `cells`, grown to whole pixels by the offset of every layer, hidden ones included. */
export function pictureBounds(map: TiledMap, cells: Box, offsets: readonly Point[]): { origin: Point; size: Point } {
  const [[x, y], [width, height]] = gridRectangle(map, cells);
  const { minX, minY, maxX, maxY } = boxAround([[0, 0], ...offsets]);
  const [left, top] = [Math.floor(minX), Math.floor(minY)];
  return {
    origin: [x + left + 0, y + top + 0],
    size: [Math.max(1, width + Math.ceil(maxX) - left), Math.max(1, height + Math.ceil(maxY) - top)],
  };
}
