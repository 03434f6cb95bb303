import { afterAll, beforeAll, expect, test } from 'vitest';
import { FLIP_DIAGONAL, FLIP_X } from '../../shared/scene/cells';
import { fillRectangle, setCells } from '../../shared/scene/tile-edits';
import { sceneOf } from '../support/random-scene';
import { BLUE, CYAN, GREEN, RED, SWATCH, WHITE, YELLOW, pngOf } from './art';
import { differences, openStage } from './stage';

const BLACK = [0, 0, 0];
const CLEAR = [0, 0, 0, 0];
const paint = (width, height, at) =>
  pngOf(Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => at(x, y))));
const FILES = {
  swatch: pngOf(SWATCH),
  // Three tiles of 16 by 16 that touch: red, green and blue.
  strip: paint(48, 16, (x) => [RED, GREEN, BLUE][x >> 4]),
  diamond: paint(16, 8, (x, y) => (Math.abs(x - 7.5) / 2 + Math.abs(y - 3.5) < 4 ? GREEN : CLEAR)),
};
const STRIP = { image: 'strip', tileSize: [16, 16], columns: 3, count: 3 };
const SWATCH_TILE = { image: 'swatch', tileSize: [3, 2], count: 1 };

let stage;
beforeAll(async () => {
  stage = await openStage();
  await stage.reset(FILES);
});
afterAll(() => stage?.close());

const plain = (fields) =>
  sceneOf({ size: [96, 64], backgroundColor: '#000000', lighting: { ambient: '#ffffff' }, ...fields });

function tiled(tileset, grid = {}, layer = {}) {
  const tiles = { grid: { cellSize: tileset.tileSize, ...grid }, tilesets: [{ tileset: 'set', firstId: 1 }] };
  return plain({ tilesets: [{ id: 'set', ...tileset }], layers: [{ id: 'map', tiles, ...layer }] });
}
const square = (scene, half, cell) =>
  fillRectangle(scene, 'map', { minX: -half, minY: -half, maxX: half, maxY: half }, cell);
const rows = (picture, left, top, width, height) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => picture.at(left + x, top + y)));
const centred = (zoom) => ({ camera: { x: -48.37 / zoom, y: -31.81 / zoom, zoom } });

test('a tile shows its pixels, flipped and turned, from the foot of its cell', async () => {
  const cells = [
    [0, 0, 1],
    [1, 0, 1 | FLIP_X],
    [2, 0, 1 | FLIP_DIAGONAL],
  ];
  const picture = await stage.draw(setCells(tiled(SWATCH_TILE, { cellSize: [4, 4], offset: [5, 7] }), 'map', cells));
  expect(rows(picture, 5, 8, 10, 3)).toEqual([
    [...Array(8).fill(BLACK), RED, YELLOW],
    [RED, GREEN, BLUE, BLACK, BLUE, GREEN, RED, BLACK, GREEN, CYAN],
    [YELLOW, CYAN, WHITE, BLACK, WHITE, CYAN, YELLOW, BLACK, BLUE, WHITE],
  ]);
});

test.each([
  ['square', square(tiled(STRIP), 40, 2)],
  ['smooth', square(tiled({ ...STRIP, filter: 'linear', renderSize: 'stretch' }, { cellSize: [13, 11] }), 40, 2)],
  ['diamond', square(tiled({ image: 'diamond', tileSize: [16, 8], count: 1 }, { type: 'isometric' }), 70, 1)],
])('%s tiles neither bleed nor part, at any zoom', async (_, scene) => {
  for (const zoom of [0.13, 0.37, 0.83, 1, 1.41, 7.3]) {
    expect(differences(await stage.draw(scene, centred(zoom)), { at: () => GREEN }, 0), `${zoom}`).toEqual([]);
  }
});

test.each([
  ['right-down', BLUE],
  ['left-down', BLUE],
  ['right-up', GREEN],
  ['left-up', RED],
])('large tiles of four chunks overlap in %s order', async (order, top) => {
  const cells = [
    [-1, -1, 1],
    [0, -1, 2],
    [-1, 0, 3],
    [0, 0, order === 'left-down' ? 1 : 3],
  ];
  const scene = setCells(tiled(STRIP, { cellSize: [4, 4], order }), 'map', cells);
  const picture = await stage.draw(scene, { camera: { x: -20, y: -20, zoom: 1 } });
  expect([picture.at(25, 15), picture.at(17, 5)]).toEqual([top, RED]);
});

test('tiles take the colour key, the tint and the opacity, and lie under sprites', async () => {
  const sprites = [{ image: 'swatch', position: [0, 1], source: [2, 0, 1, 1] }];
  const scene = tiled({ ...SWATCH_TILE, colorKey: '#00ff00' }, {}, { tint: '#ff80ff', opacity: 0.5, sprites });
  const picture = await stage.draw(setCells(scene, 'map', [[0, 0, 1]]));
  const expected = [
    [[128, 0, 0], BLACK, [0, 0, 128]],
    [
      [64, 32, 128],
      [0, 64, 128],
      [128, 64, 128],
    ],
  ];
  expect(differences(picture, { at: (x, y) => expected[y]?.[x] ?? BLACK }, 1)).toEqual([]);
});

test('tiles and sprites animate by the time', async () => {
  const animations = [
    {
      tile: 0,
      frames: [
        { tile: 1, duration: 100 },
        { tile: 2, duration: 300 },
      ],
    },
  ];
  const frames = [0, 1].map((x) => ({ image: 'swatch', source: [x, 1, 1, 1], duration: 200 }));
  const sprites = [{ image: 'swatch', position: [30, 0], frames }];
  const scene = setCells(tiled({ ...STRIP, animations }, {}, { sprites }), 'map', [[0, 0, 1]]);
  const seen = [];
  for (const time of [0, 0.15, 0.25, 0.45]) {
    const picture = await stage.draw(scene, { time });
    seen.push([picture.at(3, 3), picture.at(32, 1)]);
  }
  expect(seen).toEqual([
    [GREEN, YELLOW],
    [BLUE, YELLOW],
    [BLUE, CYAN],
    [GREEN, YELLOW],
  ]);
});

test.each(['x', 'y', 'both'])('a keyed sprite repeats along %s, far from where it is', async (repeat) => {
  const sprite = { image: 'swatch', position: [1, 3], repeat, colorKey: '#ffffff', filter: 'nearest' };
  const camera = { x: repeat === 'y' ? 0 : 6e7, y: repeat === 'x' ? 0 : -4e7, zoom: 1 };
  const at = (x, y) => {
    if ((repeat === 'x' && (y < 3 || y > 4)) || (repeat === 'y' && (x < 1 || x > 3))) return BLACK;
    const color = SWATCH[(y + 1) % 2][(x + 2) % 3];
    return color === WHITE ? BLACK : color;
  };
  expect(differences(await stage.draw(plain({ layers: [{ sprites: [sprite] }] }), { camera }), { at }, 0)).toEqual([]);
});

test('a cell that names no tile shows the placeholder', async () => {
  const picture = await stage.draw(setCells(tiled(STRIP), 'map', [[1, 0, 9]]));
  expect(differences(picture, { at: () => BLACK }, 0)).toHaveLength(16 * 16);
});

test('painting and erasing show at once, near and from afar', async () => {
  const before = square(tiled(STRIP), 104, 1);
  const patch = (cell) => fillRectangle(before, 'map', { minX: 0, minY: -32, maxX: 31, maxY: -1 }, cell);
  for (const zoom of [1, 1 / 40]) {
    for (const [scene, color] of [
      [before, RED],
      [patch(3), BLUE],
      [patch(0), BLACK],
    ]) {
      const picture = await stage.draw(scene, { ...centred(zoom), size: [96, 96] });
      expect([picture.at(54, 25), picture.at(42, 25), picture.at(54, 38)]).toEqual([color, RED, RED]);
    }
  }
});

test('a crowded view starts as a draft, and ends as the exact picture', async () => {
  const scene = square(tiled(SWATCH_TILE, { cellSize: [4, 4] }), 90, 1);
  const frame = { camera: { x: -400, y: -400, zoom: 1 }, size: [800, 800] };
  const corner = (picture) => rows(picture, 600, 600, 8, 8);
  const draft = corner(await stage.draw(scene, { ...frame, progressive: true }));
  expect(await stage.page.evaluate(() => window.stage.finished)).toBe(false);
  expect(new Set(draft.flat().map(String))).toEqual(new Set(['48,64,48']));
  await stage.page.evaluate(() => window.stage.finish());
  const exact = corner(await stage.draw(scene, { ...frame, progressive: true }));
  expect(exact.slice(2, 4).map((row) => row.slice(0, 3))).toEqual(SWATCH);
});

test('the world is dimmed outside the bounds, and a screen layer is not', async () => {
  const sprites = [{ image: 'swatch', position: [2, 2] }];
  const scene = plain({ backgroundColor: '#ffffff', layers: [{ plane: 'foreground', space: 'screen', sprites }] });
  const picture = await stage.draw(scene, { camera: { x: -10, y: -20, zoom: 1 }, dimOutside: true });
  expect([picture.at(2, 2), picture.at(10, 20)]).toEqual([RED, WHITE]);
  expect(Math.max(...picture.at(9, 20), ...picture.at(10, 19))).toBeLessThan(130);
});
