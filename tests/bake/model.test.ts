import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bakeInMemory } from '../support/bake';
import { randomScene, sceneOf, seededRandom } from '../support/random-scene';
import { referenceLight } from '../support/reference';

function compareWithReference(scene) {
  const baked = bakeInMemory(scene);
  const reference = referenceLight(scene);
  let worst = 0;
  let compared = 0;
  for (let j = 0; j < baked.height; j++) {
    for (let i = 0; i < baked.width; i++) {
      const expected = reference(i, j);
      if (!expected) continue;
      compared++;
      baked.lightAt(i, j).forEach((value, c) => (worst = Math.max(worst, Math.abs(value - expected[c]))));
    }
  }
  expect(worst).toBeLessThanOrEqual(2 / 255);
  expect(compared / (baked.width * baked.height)).toBeGreaterThan(0.5);
}

describe('the baker agrees with brute force', () => {
  test.each([
    ['with no blur', { lighting: { blur: 0 } }, 60],
    ['with the default blur', {}, 30],
    ['with a wide blur', { lighting: { blur: 7.5 } }, 8],
    ['with coarse texels', { lighting: { blur: 5, texelSize: 2.5, maxLuminosity: 1 } }, 20],
    ['with fine texels', { size: [48, 32], lighting: { blur: 2, texelSize: 0.5 } }, 8],
    ['far from the origin', { origin: [1e8, -1e8] }, 8],
  ])('%s', (_, options, numRuns) => {
    const property = fc.property(fc.nat(1e6), (seed) => compareWithReference(randomScene(seed, options)));
    fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
  });
});

describe('a light on a wall', () => {
  const hulls = [
    {
      points: [
        [10, 10],
        [40, 10],
        [40, 25],
        [20, 30],
      ],
    },
  ];
  const bake = (position) => bakeInMemory(sceneOf({ size: [60, 40], hulls, lights: [{ position, radius: 50 }] }));

  test.each([[[25, 10]], [[40, 25]], [[15, 20]]])('at %j lights nothing', (position) => {
    expect(bake(position).pages[0].image).toBeUndefined();
  });

  test('lights one side only from a hair away', () => {
    const { bytesAt } = bake([25, 10 - 1e-9]);
    expect(bytesAt(25, 5)[0]).toBeGreaterThan(90);
    expect(bytesAt(25, 10)).toEqual([0, 0, 0]);
  });
});

test('a sealed room leaks nothing, for 1,000 light positions and any blur', () => {
  // Walls of no thickness: through texel centres, along texel borders, and slanted.
  const points = [
    [8.5, 6.5],
    [30.5, 6.5],
    [42.5, 18.5],
    [40, 33],
    [24.3, 21.7],
    [20, 34],
    [8.5, 34],
  ];
  const inside = (x, y) =>
    points.reduce((within, [x1, y1], k) => {
      const [x2, y2] = points[(k + 1) % points.length];
      return y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1) ? !within : within;
    }, false);
  const texels = Array.from({ length: 50 * 40 }, (_, k) => [k % 50, Math.floor(k / 50)]);
  const outside = texels.filter(([i, j]) => !inside(i + 0.5, j + 0.5));
  const random = seededRandom(5);
  let lit = 0;
  for (let tried = 0; tried < 1000;) {
    const position = [random() * 50, random() * 40].map((v) => (tried % 2 ? v : Math.round(2 * v) / 2));
    if (!inside(...position)) continue;
    // So bright that the faintest leak would show in a byte.
    const lighting = { blur: [0, 1, 3, 4.5, 12, 64][tried++ % 6], maxLuminosity: 0.001 };
    const lights = [{ position, radius: 200, power: 1000 }];
    const { bytesAt, pages } = bakeInMemory(sceneOf({ size: [50, 40], lighting, hulls: [{ points }], lights }));
    expect(outside.filter(([i, j]) => bytesAt(i, j)[0] > 0)).toEqual([]);
    if (pages[0].image) lit++;
  }
  expect(lit).toBeGreaterThan(950);
});

test('page borders change nothing, and padding holds the true light', () => {
  const whole = randomScene(11, { origin: [968, 984], lighting: { blur: 5 } });
  const alone = bakeInMemory(whole);
  const { pages } = bakeInMemory({ ...whole, origin: [0, 0], size: [1080, 1064] });
  expect(pages).toHaveLength(4);
  for (const { rect, image } of pages) {
    for (let j = Math.max(984, rect.y - 1); j < Math.min(1064, rect.y + rect.height + 1); j++) {
      const first = Math.max(968, rect.x - 1);
      const count = Math.min(1080, rect.x + rect.width + 1) - first;
      const at = 3 * ((j - rect.y + 1) * image.width + first - rect.x + 1);
      const expected = Array.from({ length: count }, (_, k) => alone.bytesAt(first + k - 968, j - 984)).flat();
      expect([...image.rgb.subarray(at, at + 3 * count)]).toEqual(expected);
    }
  }
});

test('a thousand faint lights add up in floating point', () => {
  const lights = Array(1000).fill({ position: [2.5, 2.5], radius: 5000, power: 0.001 });
  expect(bakeInMemory(sceneOf({ size: [5, 5], lights })).bytesAt(2, 2)).toEqual([102, 102, 102]);
});
