import { afterAll, beforeAll, expect, test } from 'vitest';
import { FLIP_DIAGONAL, FLIP_X } from '../../shared/scene/cells';
import { fillRectangle, setCells } from '../../shared/scene/tile-edits';
import { sceneOf } from '../support/random-scene';
import { GREEN, RED, WHITE, pngOf } from './art';
import { differences, openStage } from './stage';

const filled = (color) => pngOf(Array(8).fill(Array(8).fill(color)));
/** Faces the image's right and top: about 0.49, 0.24 and 0.84. */
const TILTED = [190, 158, 235];
const FILES = {
  white: filled(WHITE),
  flat: filled([128, 128, 255]),
  otherFlat: filled([127, 127, 255]),
  tilted: filled(TILTED),
  glow: filled([0, 100, 0]),
  'lamp.png': filled(RED),
  'lamp_e.png': filled(GREEN),
};

let stage;
beforeAll(async () => {
  stage = await openStage();
  await stage.reset(FILES);
});
afterAll(() => stage?.close());

const LIGHTS = [
  { position: [70, 10], radius: 150, color: '#800000', height: 40 },
  { position: [-6, 14], radius: 120, color: '#000060', height: 5 },
];
const dark = (fields) =>
  sceneOf({ size: [64, 48], backgroundColor: '#000000', lighting: { ambient: '#000000' }, lights: LIGHTS, ...fields });
const block = (fields) => ({ image: 'white', position: [16, 8], scale: [4, 4], ...fields });
const withSprites = (sprites, fields) => dark({ layers: [{ sprites }], ...fields });
const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];
const expectNear = (found, wanted) =>
  found.forEach((value, c) => expect(Math.abs(value - wanted[c])).toBeLessThan(3.5));

/** What white shows at a point, for TILTED with its image's right and bottom along `across` and `down`. */
function lambert([x, y], across, down) {
  const [right, up, z] = TILTED.map((byte) => byte - 128);
  const normal = [0, 1].map((axis) => right * across[axis] - up * down[axis]);
  const [red, blue] = LIGHTS.map(({ position, radius, height }) => {
    const [dx, dy] = [position[0] - x, position[1] - y];
    const t = Math.hypot(dx, dy) / radius;
    const lifted = Math.max(height, Math.hypot(dx, dy) / 3);
    const shade = (normal[0] * dx + normal[1] * dy + z * lifted) / Math.hypot(right, up, z) / lifted;
    return Math.max(shade, 0) * (1 - 3 * t * t + 2 * t ** 3);
  });
  return [0x80 * red, 0, 0x60 * blue];
}

test('a flat normal map looks as none does', async () => {
  const hulls = [{ points: box(44, 14, 50, 20) }];
  const sprite = { rotation: 30, opacity: 0.7 };
  const none = await stage.draw(withSprites([block(sprite)], { hulls }));
  for (const normalMap of ['flat', 'otherFlat', 'missing']) {
    expect(differences(await stage.draw(withSprites([block({ ...sprite, normalMap })], { hulls })), none, 1)).toEqual(
      [],
    );
  }
});

test.each([
  ['as it is', {}, [1, 0], [0, 1]],
  ['flipped across', { flipX: true }, [-1, 0], [0, 1]],
  ['flipped down and turned', { flipY: true, rotation: 90 }, [0, 1], [1, 0]],
  ['turned', { rotation: 135 }, [-Math.SQRT1_2, Math.SQRT1_2], [-Math.SQRT1_2, -Math.SQRT1_2]],
])('each light shades a sprite from its own side and height: %s', async (_, fields, across, down) => {
  const picture = await stage.draw(withSprites([block({ normalMap: 'tilted', ...fields })]));
  expectNear(picture.at(30, 25), lambert([30.5, 25.5], across, down));
});

function tiled(tileset) {
  const tiles = { grid: { cellSize: [8, 8] }, tilesets: [{ tileset: 'set', firstId: 1 }] };
  return dark({ tilesets: [{ id: 'set', tileSize: [8, 8], ...tileset }], layers: [{ id: 'map', tiles }] });
}

test("a tile's normals follow its flips, and a sprite on top hides them", async () => {
  const scene = setCells(tiled({ image: 'white', count: 1, normalMap: 'tilted' }), 'map', [
    [2, 3, 1],
    [3, 3, 1 | FLIP_X],
    [4, 3, 1 | FLIP_DIAGONAL],
  ]);
  const picture = await stage.draw(scene);
  expectNear(picture.at(20, 28), lambert([20.5, 28.5], [1, 0], [0, 1]));
  expectNear(picture.at(28, 28), lambert([28.5, 28.5], [-1, 0], [0, 1]));
  expectNear(picture.at(36, 28), lambert([36.5, 28.5], [0, 1], [1, 0]));

  const covering = withSprites([block()]);
  const covered = await stage.draw({ ...scene, layers: [...scene.layers, ...covering.layers] });
  expect(differences(covered, await stage.draw(covering), 1)).toEqual([]);
});

test('an emissive map is added in the dark, fades with its sprite and is hidden by what is in front', async () => {
  const sprites = [
    block({ emissiveMap: 'glow', opacity: 0.5 }),
    { image: 'white', position: [20, 10] },
    { image: 'lamp.png', position: [2, 30] },
  ];
  const picture = await stage.draw(withSprites(sprites, { lights: [], lighting: { ambient: '#202020' } }));
  expectNear(picture.at(40, 30), [16, 66, 16]);
  expectNear(picture.at(23, 13), [32, 32, 32]);
  expectNear(picture.at(5, 33), [32, 255, 0]);
});

test('the tiles of a collection glow, near and from afar', async () => {
  const scene = tiled({ images: [{ tile: 0, image: 'white', source: [0, 0, 8, 8], emissiveMap: 'glow' }] });
  const floor = { ...fillRectangle(scene, 'map', { minX: 0, minY: 0, maxX: 63, maxY: 63 }, 1), lights: [] };
  for (const zoom of [2, 0.6, 0.1]) {
    expectNear((await stage.draw(floor, { camera: { x: 0, y: 0, zoom } })).at(20, 20), [0, 100, 0]);
  }
});

test('a standing sprite takes the light at its foot past its own hull, but not past a wall', async () => {
  const lights = [{ position: [32, -61], radius: 200, color: '#c08040' }];
  const own = { points: box(16, 8, 48, 40), solid: true };
  const wall = { points: box(0, -20, 64, -10), solid: true };
  const draw = (fields, hulls, frame) => stage.draw(withSprites([block(fields)], { lights, hulls }), frame);
  expect((await draw({}, [own])).at(30, 12)).toEqual([0, 0, 0]);
  // The foot is half a radius from the light.
  const standing = await draw({ lightAtFoot: true }, [own]);
  for (const point of box(17, 9, 46, 38)) expectNear(standing.at(...point), [96, 64, 32]);
  const footOffScreen = await draw({ lightAtFoot: true }, [own], { camera: { x: 20, y: 10, zoom: 8 } });
  expectNear(footOffScreen.at(5, 5), [96, 64, 32]);
  expect((await draw({ lightAtFoot: true }, [own, wall])).at(30, 12)).toEqual([0, 0, 0]);
});

test('a standing sprite is shaded by its normal map and follows its groups', async () => {
  const sprites = [block({ lightAtFoot: true, normalMap: 'tilted', flipY: true, rotation: 90 })];
  const [red, , blue] = lambert([32, 39], [0, 1], [1, 0]);
  expectNear((await stage.draw(withSprites(sprites))).at(20, 12), [red, 0, blue]);
  const lights = [{ ...LIGHTS[0], group: 'hall' }, LIGHTS[1]];
  const picture = await stage.draw(withSprites(sprites, { lights, groups: [{ name: 'hall', power: 0.5 }] }));
  expectNear(picture.at(20, 12), [red / 2, 0, blue]);
});
