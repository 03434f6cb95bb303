import { afterAll, beforeAll, expect, test } from 'vitest';
import { randomScene, sceneOf } from '../support/random-scene';
import { BLUE, CYAN, GREEN, RED, SWATCH, WHITE, YELLOW, pngOf } from './art';
import { differences, openStage } from './stage';

const BLACK = [0, 0, 0];
const FILES = {
  swatch: pngOf(SWATCH),
  fading: pngOf([[RED, [0, 255, 0, 0]]]),
  wide: pngOf([Array.from({ length: 16_384 }, (_, x) => (x < 12_000 ? RED : BLUE))]),
};

let stage;
beforeAll(async () => {
  stage = await openStage();
  await stage.reset(FILES);
});
afterAll(() => stage?.close());

const swatch = (fields) => ({ image: 'swatch', position: [10, 20], scale: [10, 10], filter: 'nearest', ...fields });
const withLayers = (layers, fields) =>
  sceneOf({ size: [64, 64], backgroundColor: '#000000', lighting: { ambient: '#ffffff' }, layers, ...fields });
const drawSprites = (...sprites) => stage.draw(withLayers([{ sprites }]));

/** Black, with each pixel of `rows` as a square. */
const blocks = (rows, left, top, side = 10) => ({
  at: (x, y) => rows[Math.floor((y - top) / side)]?.[Math.floor((x - left) / side)] ?? BLACK,
});

test.each([
  ['position and scale', {}, blocks(SWATCH, 10, 20)],
  [
    'flipX',
    { flipX: true },
    blocks(
      SWATCH.map((row) => row.toReversed()),
      10,
      20,
    ),
  ],
  ['flipY', { flipY: true }, blocks(SWATCH.toReversed(), 10, 20)],
  [
    'rotation',
    { rotation: 90 },
    blocks(
      [
        [YELLOW, RED],
        [CYAN, GREEN],
        [WHITE, BLUE],
      ],
      15,
      15,
    ),
  ],
  ['source', { source: [1, 1, 2, 1] }, blocks([[CYAN, WHITE]], 10, 20)],
  ['a linear source, free of its neighbours', { source: [1, 0, 1, 1], filter: 'linear' }, blocks([[GREEN]], 10, 20)],
  ['tint and opacity', { source: [2, 1, 1, 1], tint: '#ff8000', opacity: 0.5 }, blocks([[[128, 64, 0]]], 10, 20)],
])('a sprite has %s', async (_, fields, expected) => {
  expect(differences(await drawSprites(swatch(fields)), expected, 1)).toEqual([]);
});

test('linear filtering blends neighbours, but takes no colour from transparent ones', async () => {
  const picture = await drawSprites(
    swatch({ position: [0.5, 0], filter: 'linear' }),
    swatch({ position: [0.5, 30], filter: 'linear', image: 'fading' }),
  );
  const at = (x) => picture.at(10, x === 0 ? 2 : 35);
  expect(
    differences(
      { width: 2, height: 1, at },
      blocks(
        [
          [
            [128, 128, 0],
            [128, 0, 0],
          ],
        ],
        0,
        0,
        1,
      ),
      2,
    ),
  ).toEqual([]);
});

test('sprites keep their order across batches, and hidden layers are left out', async () => {
  const sprites = [swatch(), swatch({ image: 'fading', position: [20, 20] }), swatch({ position: [20, 10] })];
  const picture = await stage.draw(withLayers([{ sprites }, { visible: false, sprites: [swatch({ flipX: true })] }]));
  const rows = [
    [BLACK, RED, GREEN, BLUE],
    [RED, YELLOW, CYAN, WHITE],
    [YELLOW, CYAN, WHITE],
  ];
  expect(differences(picture, blocks(rows, 10, 10), 0)).toEqual([]);
});

test('the background is lit and the foreground is not; the unlit view shows both as they are', async () => {
  const layers = [{ plane: 'foreground', sprites: [swatch({ position: [30, 30] })] }, { sprites: [swatch()] }];
  const scene = withLayers(layers, { lighting: { ambient: '#804020' } });
  const lit = await stage.draw(scene);
  expect([lit.at(15, 35), lit.at(35, 35)]).toEqual([[128, 64, 0], RED]);
  const unlit = await stage.draw(scene, { view: 'unlit' });
  expect([unlit.at(15, 35), unlit.at(35, 35)]).toEqual([YELLOW, RED]);
});

test('a screen-space layer ignores the camera and follows the screen scale', async () => {
  const scene = withLayers([{ plane: 'foreground', space: 'screen', sprites: [swatch()] }]);
  const camera = { x: 5000, y: -300, zoom: 3 };
  expect(differences(await stage.draw(scene, { camera }), blocks(SWATCH, 10, 20), 0)).toEqual([]);
  expect(differences(await stage.draw(scene, { camera, screenScale: 1.5 }), blocks(SWATCH, 15, 30, 15), 0)).toEqual([]);
});

test('sprites follow the camera exactly, a hundred million units out', async () => {
  const scene = withLayers([{ sprites: [swatch({ position: [1e8 + 3, -1e8 + 5] })] }]);
  for (const pan of [0, 1]) {
    const picture = await stage.draw(scene, { camera: { x: 1e8 + pan, y: -1e8, zoom: 2 } });
    expect(differences(picture, blocks(SWATCH, 6 - 2 * pan, 10, 20), 0)).toEqual([]);
  }
});

test('a missing image is a chequered placeholder, 64 units a side', async () => {
  const picture = await drawSprites({ image: 'absent', position: [4, 4], scale: [0.5, 0.5] });
  expect(differences(picture, { at: () => BLACK }, 0)).toHaveLength(32 * 32);
  expect(picture.at(6, 6)).not.toEqual(picture.at(14, 6));
});

test('an image of the largest size is drawn, even if the GPU cannot hold it', async () => {
  const picture = await drawSprites({ image: 'wide', position: [-11_970, 0] });
  expect([picture.at(20, 0), picture.at(40, 0)]).toEqual([RED, BLUE]);
});

test('the picture is the same after the context is lost and restored, twice', async () => {
  const { layers } = withLayers([
    { sprites: [swatch()] },
    { plane: 'foreground', sprites: [swatch({ rotation: 30 })] },
  ]);
  const scene = { ...randomScene(3), layers };
  const before = await stage.draw(scene);
  for (let time = 0; time < 2; time++) {
    await stage.loseAndRestore();
    expect(differences(await stage.draw(scene), before, 0)).toEqual([]);
  }
  expect(before.at(25, 30)).not.toEqual(before.at(100, 70));
});
