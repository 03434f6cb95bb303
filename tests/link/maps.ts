import { chunkWriter } from '../../shared/scene/chunk-writer';
import { createLayer, createScene, createTiles, createTileset } from '../../shared/scene/create';

/** Tiles 1 to 4 are a wall, a torch, a slope and a crate whose shape stops just short of its edges. */
const TILES = { '#': 1, t: 2, '/': 3, c: 4, H: 5, '\\': (3 | 0x80000000) >>> 0 };

export function cellsOf(rows, grid = {}, [left, top] = [0, 0]) {
  const writer = chunkWriter();
  rows.forEach((row, y) => [...row].forEach((mark, x) => writer.set(left + x, top + y, TILES[mark] ?? 0)));
  const tiles = createTiles({ grid: { cellSize: [16, 10], ...grid }, tilesets: [{ tileset: 'art', firstId: 1 }] });
  return { ...tiles, chunks: writer.finish() };
}

export const tileLayer = (name, rows, grid?, corner?) => ({
  ...createLayer({ id: name, name }),
  tiles: cellsOf(rows, grid, corner),
});

export const art = createTileset({
  id: 'art',
  name: 'Art',
  image: 'art.png',
  tileSize: [16, 10],
  columns: 5,
  count: 5,
});

const closed = (...points) => ({ points, open: false });
export const rectangle = (x, y, width, height) =>
  closed([x, y], [x + width, y], [x + width, y + height], [x, y + height]);
const facts = (tile, fields) => ({ tileset: 'art', tile, classes: [], properties: {}, shapes: [], ...fields });

export const object = (id, name, outline, fields = {}) => ({
  id,
  name: '',
  class: name,
  layer: 'Things',
  outline,
  properties: {},
  ...fields,
});

export const sourceMap = (fields) => ({
  id: '',
  name: 'cellar',
  origin: [0, 0],
  size: [160, 100],
  tilesets: [art],
  layers: [],
  tiles: [
    facts(0, { classes: ['Brick'], properties: { height: 2 } }),
    facts(1, { classes: ['WallTorch'], properties: { lightColor: '#ff20c040', radius: 3 } }),
    facts(2, { shapes: [closed([0, 10], [16, 0], [16, 10])] }),
    facts(3, { shapes: [rectangle(0.1, 0.2, 15.7, 9.7)] }),
  ],
  intGrids: [],
  objects: [],
  properties: {},
  neighbours: [],
  ...fields,
});

export const drawn = (rows, fields = {}) => sourceMap({ layers: [tileLayer('Level', rows)], ...fields });

export const linked = (rules, fields = {}) =>
  createScene({ size: [160, 100], layers: [], link: { map: 'cellar.tmx', rules }, ...fields });
