import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LightField } from '../../shared/lighting/field';
import { emitterLight } from '../../shared/lighting/probe';
import { bakeInMemory } from '../support/bake';
import { randomScene, sceneOf, seededRandom } from '../support/random-scene';
import { referenceLight } from '../support/reference';

const box = (x, y, width, height) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];
const texelsOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, k) => [k % width, Math.floor(k / width)]);

/** The largest difference in any channel, over the texels that `expected` has a value for. */
function worstError(baked, expected) {
  const errors = texelsOf(baked).flatMap(([i, j]) => {
    const light = baked.lightAt(i, j);
    return expected(i, j)?.map((value, c) => Math.abs(value - light[c])) ?? [];
  });
  expect(errors.length / 3).toBeGreaterThan(0.5 * baked.width * baked.height);
  return errors.reduce((worst, error) => Math.max(worst, error));
}

describe('the baker agrees with brute force', () => {
  const FALLOFFS = ['linear', 'quadratic', 'inverseSquare', 'flat'];
  const none = () => ({});
  test.each([
    ['on spots', (random) => ({ direction: 360 * random(), cone: 20 + 300 * random(), rim: random() }), none],
    ['on falloffs', (random) => ({ falloff: FALLOFFS[Math.floor(4 * random())] }), none],
    ['on negative lights', (random) => ({ negative: random() < 0.4 }), none],
    ['on masks', (random) => ({ mask: random() < 0.5 ? 1 : 2 }), (random) => ({ mask: random() < 0.5 ? 1 : 2 })],
    ['on glass', none, (random) => (random() < 0.6 ? { transmission: '#e08040' } : {})],
    ['on lit walls', none, (random) => ({ solid: true, inside: random() < 0.5 ? 'lit' : 'fade', depth: 6 })],
  ])('%s', (_, light, hull) => {
    const property = fc.property(fc.nat(1e6), (seed) => {
      const random = seededRandom(seed);
      const plain = randomScene(seed, { size: [64, 48], lighting: { blur: seed % 2 ? 0 : 2 } });
      const scene = {
        ...plain,
        lights: plain.lights.map((one) => ({ ...one, ...light(random) })),
        hulls: plain.hulls.map((one) => ({ ...one, ...hull(random) })),
      };
      expect(worstError(bakeInMemory(scene), referenceLight(scene))).toBeLessThanOrEqual(2 / 255);
    });
    fc.assert(property, { seed: 2, numRuns: 3, endOnFailure: true });
  });
});

test('clear glass through texel centres leaves no seam', () => {
  const open = { size: [50, 40], lighting: { blur: 0 }, lights: [{ position: [10.5, 20.5], radius: 60 }] };
  const glazed = bakeInMemory(
    sceneOf({ ...open, hulls: [{ points: box(20.5, 10.5, 10, 15), transmission: '#ffffff' }] }),
  );
  expect(worstError(glazed, bakeInMemory(sceneOf(open)).lightAt)).toBeLessThanOrEqual(2.51 / 255);
});

describe.each([
  ['a disc', { sourceRadius: 5 }],
  ['a soft spot', { sourceRadius: 4, cone: 200, direction: 30 }],
  ['a line', { length: 12 }],
])('%s on a grid of texel centres', (_, shape) => {
  const lights = [{ position: [12.5, 20.5], radius: 150, ...shape }];
  const room = box(2.5, 2.5, 40, 130);
  const hulls = [
    { points: room },
    { points: box(22.5, 20.5, 6, 10), solid: true, inside: 'fade', depth: 4 },
    { points: box(12.5, 34.5, 8, 4) },
    { points: box(20.5, 8.5, 4, 4), transmission: '#40c0ff' },
  ];

  test('has no seam between its regions', () => {
    const scene = sceneOf({ size: [42, 132], lighting: { blur: 0 }, lights, hulls });
    const field = new LightField();
    field.sync(scene);
    const [emitter] = field.emittersIn({ minX: 0, minY: 0, maxX: 42, maxY: 132 });
    const corners = hulls.flatMap((hull) => hull.points.map(String));
    const probed = (i, j) => {
      // Which rays reach a hull's very corner is a tie.
      if (corners.includes(String([i + 0.5, j + 0.5]))) return undefined;
      const [one, ...others] = [
        [1, 2],
        [-1, -2],
        [2, -1],
        [-2, 1],
      ].map(([dx, dy]) => emitterLight(field, emitter, [i + 0.5 + dx * 1e-4, j + 0.5 + dy * 1e-4]));
      return others.every((other) => other.every((value, c) => Math.abs(value - one[c]) < 1e-3)) ? one : undefined;
    };
    expect(worstError(bakeInMemory(scene), probed)).toBeLessThanOrEqual(2 / 255);
  });

  test('leaks nothing from a sealed room', () => {
    const baked = bakeInMemory(sceneOf({ size: [50, 140], lighting: { maxLuminosity: 0.001 }, lights, hulls }));
    const outside = texelsOf(baked).filter(([i, j]) => i < 2 || j < 2 || i > 42 || j > 132);
    expect(outside.filter(([i, j]) => baked.bytesAt(i, j).some(Boolean))).toEqual([]);
    expect(baked.bytesAt(14, 20)).toEqual([255, 255, 255]);
  });
});

test('a cookie turns with its light, and multiplies by its colour and alpha', () => {
  // Red and green above half-clear blue and black.
  const rgba = Uint8Array.of(255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 102, 0, 0, 0, 255);
  const cookies = new Map([['a.png', { width: 2, height: 2, rgba }]]);
  const bake = (direction) => {
    const lights = [{ position: [20.5, 20.5], radius: 20, falloff: 'flat', cookie: 'a.png', direction }];
    return bakeInMemory(sceneOf({ size: [41, 41], lighting: { blur: 0, maxLuminosity: 1 }, lights }), { cookies });
  };
  const corners = ({ bytesAt }) => [bytesAt(9, 9), bytesAt(31, 9), bytesAt(9, 31), bytesAt(31, 31)].map(String);
  expect(corners(bake(0))).toEqual(['255,0,0', '0,255,0', '0,0,102', '0,0,0']);
  expect(corners(bake(90))).toEqual(['0,0,102', '255,0,0', '0,0,0', '0,255,0']);
  expect(bake(0).bytesAt(24, 9)).toEqual([expect.closeTo(76.5, -0.1), expect.closeTo(178.5, -0.1), 0]);
});

describe('groups', () => {
  test("any mix of them sums to the direct render, within half a byte's step for each", () => {
    const names = [undefined, 'hall', 'Salle à manger'];
    const plain = randomScene(3, { size: [64, 48], lighting: { maxLuminosity: 8 } });
    const random = seededRandom(8);
    const lights = Array.from({ length: 7 }, (_, k) => ({
      ...plain.lights[k % plain.lights.length],
      id: `light-${k}`,
      position: [64 * random(), 48 * random()],
      enabled: true,
      group: names[k % 3],
    }));
    const bakes = names.map((group) => bakeInMemory({ ...plain, lights }, { group }));
    for (const mix of [
      [1, 1, 1],
      [0, 1, 0],
      [1, 0, 0.4],
      [0.2, 0.7, 0],
    ]) {
      const dimmed = lights.map((light, k) => ({ ...light, group: undefined, power: light.power * mix[k % 3] }));
      const lightAt = (i, j) =>
        [0, 1, 2].map((c) => bakes.reduce((sum, bake, g) => sum + mix[g] * bake.lightAt(i, j)[c], 0));
      const allowed = bakes.reduce((sum, { pages }, g) => sum + (mix[g] * pages[0].image.range) / 510, 1e-5);
      expect(worstError({ ...bakes[0], lightAt }, referenceLight({ ...plain, lights: dimmed }))).toBeLessThanOrEqual(
        allowed,
      );
    }
  });

  test('are not clamped, are baked even when off, and keep their negative lights to themselves', () => {
    const scene = sceneOf({
      size: [30, 20],
      lighting: { blur: 0 },
      groups: [{ name: 'bright', enabled: false }],
      lights: [
        { position: [5.5, 5.5], radius: 9, power: 1 },
        { position: [5.5, 5.5], radius: 9, power: 9, group: 'bright' },
        { position: [5.5, 5.5], radius: 9, power: 2, group: 'bright', negative: true },
        { position: [5.5, 5.5], radius: 9, group: 'dark', negative: true },
      ],
    });
    expect(bakeInMemory(scene).bytesAt(5, 5)).toEqual([102, 102, 102]);
    const bright = bakeInMemory(scene, { group: 'bright' });
    expect(bright.pages[0].image.range).toBe(7);
    expect(bright.bytesAt(5, 5)).toEqual([255, 255, 255]);
    expect(bakeInMemory(scene, { group: 'dark' }).pages[0].image).toBeUndefined();
  });
});

test('live lights are left out', () => {
  const animation = { flicker: { amount: 0.5, speed: 8 } };
  const lights = [{}, { mode: 'live' }, { animation }, { animation, mode: 'baked' }, {}].map((light, k) => ({
    position: [20 * k + 10, 10],
    radius: 8,
    ...light,
  }));
  const hulls = [{ points: box(94, 5, 2, 10), door: 'closed' }];
  const { bytesAt } = bakeInMemory(sceneOf({ size: [100, 20], lights, hulls }));
  expect(lights.map(({ position }) => bytesAt(...position)[0] > 0)).toEqual([true, false, false, true, false]);
});

test('zones bake to ambient pages where they lie, black ones too', () => {
  const scene = (zones) => sceneOf({ size: [1100, 30], lighting: { ambient: '#102030' }, zones });
  const zone = { points: box(10, -50, 60, 130), color: '#90c0f0', feather: 11 };
  const { bytesAt, pages } = bakeInMemory(scene([zone]), { group: 'ambient' });
  expect([9, 15, 40].map((i) => String(bytesAt(i, 15)))).toEqual(['16,32,48', '80,112,144', '144,192,240']);
  expect(pages.map(({ image }) => image?.range)).toEqual([1, undefined]);
  const black = bakeInMemory(scene([{ points: box(-50, -50, 1300, 130), color: '#000000', feather: 0 }]), {
    group: 'ambient',
  });
  expect(black.pages.map(({ image }) => image?.rgb.some(Boolean))).toEqual([false, false]);
});

test("a group's bounce goes to its own pages, and emission to the ungrouped ones", () => {
  const scene = sceneOf({
    size: [60, 40],
    lighting: { bounces: 1 },
    lights: [{ position: [10, 20], radius: 12, group: 'lamp' }],
    hulls: [
      {
        points: [
          [5, 5],
          [5, 35],
        ],
        open: true,
        color: '#ff0000',
      },
      { points: box(50, 5, 4, 4), color: '#000000', emission: '#0000ff' },
    ],
  });
  const litChannels = (group) => bakeInMemory(scene, { group }).bytesAt(30, 20).map(Boolean);
  expect(litChannels('lamp')).toEqual([true, false, false]);
  expect(litChannels(undefined)).toEqual([false, false, true]);
});
