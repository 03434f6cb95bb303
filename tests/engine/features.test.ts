import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { lightsAt } from '../../shared/lighting/animation';
import { groupFactor, groupNames } from '../../shared/lighting/groups';
import { toRgb } from '../../shared/scene/color';
import { bakeInMemory } from '../support/bake';
import { randomFeatureScene, randomScene, sceneOf } from '../support/random-scene';
import { SWATCH, pngOf } from './art';
import { compositeOf, differences, openStage } from './stage';

let stage;
beforeAll(async () => (stage = await openStage()));
afterAll(() => stage?.close());

const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);
const square = (x, y, width, height = width) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];
const withLights = (scene, change) => ({
  ...scene,
  lights: scene.lights.map((light, i) => ({ ...light, mode: 'baked', ...change(i) })),
});

/** What a game shows for all of a bake's pages, on white. */
function mixOfPages(scene, cookies) {
  const groups = [undefined, ...groupNames(scene)].map((group) => ({
    bake: bakeInMemory(scene, { group, cookies }),
    factor: groupFactor(scene.groups, group),
  }));
  const zones = scene.zones.length > 0 && bakeInMemory(scene, { group: 'ambient' });
  const at = (x, y) =>
    (zones ? zones.lightAt(x, y) : toRgb(scene.lighting.ambient)).map((ambient, c) => {
      const light = groups.reduce((sum, { bake, factor }) => sum + bake.lightAt(x, y)[c] * factor[c], 0);
      return 255 * Math.min(1, ambient + light);
    });
  return { at };
}

function expectAlike(picture, expected, label, allowed = 0.01) {
  expect(differences(picture, expected, 3).length / (picture.width * picture.height), label).toBeLessThanOrEqual(
    allowed,
  );
}

const GROUPS = [
  { name: 'a', enabled: true, tint: '#ff8040', power: 0.8 },
  { name: 'b', enabled: true, tint: '#ffffff', power: 1 },
  { name: 'off', enabled: false, tint: '#ffffff', power: 1 },
];
const grouped = (seed) => ({
  ...withLights(randomScene(seed), (i) => ({
    group: [undefined, 'a', 'b', 'a', 'off'][i % 5],
    negative: i === seed % 4,
  })),
  groups: GROUPS,
});

describe('99% of live pixels are within 3/255 of the bake', () => {
  test.each([0, 3])(
    'with glass, lit walls, masks, spots, lines, falloffs and negative lights, blur %d',
    async (blur) => {
      for (const seed of seeds(8)) {
        const scene = randomFeatureScene(seed, { lighting: { blur } });
        expectAlike(await stage.draw(scene), compositeOf(scene, bakeInMemory(scene)), `seed ${seed}`);
      }
    },
  );

  test.each([randomScene, randomFeatureScene])('with soft shadows, %$', async (make) => {
    for (const seed of seeds(8)) {
      const scene = withLights(make(seed, { lighting: { blur: seed % 2 ? 0 : 3 } }), (i) => ({
        sourceRadius: 2 + 3 * i,
      }));
      expectAlike(await stage.draw(scene), compositeOf(scene, bakeInMemory(scene)), `seed ${seed}`);
    }
  });

  test('with many line lights over one another', async () => {
    const lights = seeds(8).map((i) => ({ position: [9 * i, 5 * i], length: 50, direction: 40 * i, power: 0.13 }));
    const hulls = seeds(6).map((i) => ({ points: square(13 * i, (29 * i) % 50, 6) }));
    const scene = sceneOf({ size: [96, 64], lighting: { ambient: '#000000' }, lights, hulls });
    expectAlike(await stage.draw(scene), mixOfPages(scene));
  });

  test('with tinted groups, each with its own negative lights', async () => {
    for (const seed of seeds(6))
      expectAlike(await stage.draw(grouped(seed)), mixOfPages(grouped(seed)), `seed ${seed}`);
  });

  test('with turned cookies, beside a light whose cookie is missing', async () => {
    const rows = SWATCH.map((row, y) => row.map((color, x) => [...color, x === y ? 128 : 255]));
    await stage.reset({ 'swatch.png': pngOf(rows) });
    const cookies = new Map([['swatch.png', { width: 3, height: 2, rgba: Uint8Array.from(rows.flat(2)) }]]);
    const scene = withLights(randomScene(3), (i) => ({
      cookie: i === 1 ? 'missing.png' : 'swatch.png',
      direction: 50 * i + 20,
      length: i === 2 ? 12 : 0,
    }));
    expectAlike(await stage.draw(scene), mixOfPages(scene, cookies));
  });

  test('with overlapping, self-crossing and sharp zones', async () => {
    const zones = [
      { points: square(-20, 10, 90, 60), color: '#a03010', feather: 24 },
      { points: [40, 100, 44, 108].map((x, i) => [x, [4, 70, 76, 12][i]]), color: '#1040c0', feather: 5 },
      { points: square(8, 50, 22), color: '#00ff00', feather: 0 },
      { points: square(0, 0, 99), color: '#ffffff', enabled: false },
    ];
    const scene = {
      ...withLights(randomScene(2), () => ({ power: 0.2 })),
      zones: sceneOf({ size: [1, 1], zones }).zones,
    };
    expectAlike(await stage.draw(scene), mixOfPages(scene), '', 0);
  });

  test('with animated lights, at the time of the frame', async () => {
    const animation = { pulse: { amount: 0.9, period: 2 }, ramp: { colors: ['#ff0000', '#0040ff'], period: 3 } };
    const scene = withLights(randomScene(6), () => ({ mode: 'auto', animation }));
    for (const time of [0, 0.9, 1.7]) {
      const still = withLights({ ...scene, lights: lightsAt(scene.lights, time) }, () => ({}));
      expectAlike(await stage.draw(scene, { time }), mixOfPages(still), `at ${time} s`);
    }
  });
});

test.each([
  { position: [24, 24] },
  { position: [24.5, 24.5] },
  { position: [24, 24], sourceRadius: 5 },
  { position: [24.5, 24.5], sourceRadius: 5 },
])('regions leave no seam on rays through texel centres: %j', async (light) => {
  // The hull lets everything through, so any pixel that differs from open ground is a crack or an overlap.
  const hulls = [square(40, 40, 16), square(32, 8, 8), square(8, 56, 16), square(48, 24, 8)].map((points) => ({
    points,
    transmission: '#ffffff',
  }));
  const open = { size: [96, 96], lighting: { ambient: '#000000', blur: 0 }, lights: [{ ...light, radius: 200 }] };
  const expected = await stage.draw(sceneOf(open));
  expect(differences(await stage.draw(sceneOf({ ...open, hulls })), expected, 2)).toEqual([]);
});

test.each([{ sourceRadius: 9 }, { length: 10 }])('a room is exactly dark beyond its lit walls: %j', async (shape) => {
  const hulls = [
    { points: square(16, 16, 64), holes: [square(24, 24, 48)], solid: true, inside: 'lit' },
    { points: square(40, 44, 9) },
  ];
  const lights = [26, 37.5, 60, 69].map((x, i) => ({ ...shape, position: [x, 30 + 11.5 * i], radius: 300, power: 50 }));
  const picture = await stage.draw(sceneOf({ size: [96, 96], lighting: { ambient: '#000000' }, hulls, lights }));
  const lit = differences(picture, { at: () => [0, 0, 0] }, 0);
  expect(lit.filter((point) => point.some((value) => value < 16 || value >= 80))).toEqual([]);
  expect(picture.at(17, 40)).toEqual([255, 255, 255]);
});

describe('given baked pages', () => {
  function bakeOf(scene) {
    const pages = [undefined, ...groupNames(scene)].flatMap((group) =>
      bakeInMemory(scene, { group }).pages.flatMap(({ rect, image }) =>
        image ? [{ ...rect, group, range: image.range, image }] : [],
      ),
    );
    return { origin: scene.origin, texelSize: 1, padding: 1, pages };
  }

  test('the picture is as without them: groups are tinted, and live lights count once', async () => {
    for (const seed of [1, 2]) {
      const scene = grouped(seed);
      scene.lights[2] = { ...scene.lights[2], mode: 'live' };
      const frame = { camera: { x: 9, y: 5, zoom: 1 }, size: [100, 70] };
      expectAlike(await stage.draw(scene, { ...frame, baked: bakeOf(scene) }), await stage.draw(scene, frame));
    }
  });

  test('baked lights come from the pages alone', async () => {
    const scene = randomScene(4, { origin: [1e7, -300] });
    const other = randomScene(5, { origin: [1e7, -300] });
    expectAlike(await stage.draw(scene, { baked: bakeOf(other) }), mixOfPages(other), '', 0);
  });
});

test('after a change of group, zone or negative light, a frame equals the same frame drawn afresh', async () => {
  const first = grouped(2);
  const zones = sceneOf({ size: [1, 1], zones: [{ points: square(20, 10, 50) }] }).zones;
  const moved = withLights(first, (i) => (i === 2 ? { position: [90, 20], radius: 25 } : {}));
  const steps = [moved, { ...moved, zones }, { ...moved, groups: [] }, withLights(moved, () => ({ negative: false }))];
  const pictures = [];
  for (const scene of [first, ...steps]) pictures.push(await stage.draw(scene));
  for (const [i, scene] of steps.entries()) {
    await stage.reset();
    expect(differences(pictures[i + 1], await stage.draw(scene), 0), `step ${i}`).toEqual([]);
  }
});
