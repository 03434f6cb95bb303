import { describe, expect, test } from 'vitest';
import { LightField } from '../../shared/lighting/field';
import { emitterLight, probeLights } from '../../shared/lighting/probe';
import { randomFeatureScene, randomScene, sceneOf, seededRandom } from '../support/random-scene';
import { referenceDirect } from '../support/reference';

const EVERYWHERE = { minX: -1e9, minY: -1e9, maxX: 1e9, maxY: 1e9 };

function lightOf(scene) {
  const field = new LightField();
  field.sync(scene);
  const emitters = field.emittersIn(EVERYWHERE);
  return (...point) =>
    emitters.reduce((sum, each) => emitterLight(field, each, point).map((value, c) => value + sum[c]), [0, 0, 0]);
}

const box = (left, top, right, bottom, fields) => ({
  points: [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ],
  solid: true,
  ...fields,
});

/** An even white light at the origin, so that the result is the share that hulls let through. */
const evenly = (hulls, light) =>
  lightOf(sceneOf({ size: [9, 9], hulls, lights: [{ position: [0, 0], radius: 200, falloff: 'flat', ...light }] }));

const near = (...channels) => channels.map((value) => expect.closeTo(value, 5));
const grey = (value) => near(value, value, value);
const DARK = [0, 0, 0];

function expectReference(scene, seed, points, { tolerance = 1e-4, ...options } = {}) {
  const [actual, expected, random] = [lightOf(scene), referenceDirect(scene, options), seededRandom(seed)];
  let compared = 0;
  for (let i = 0; i < points; i++) {
    const point = scene.size.map((extent, axis) => scene.origin[axis] + extent * random());
    const wanted = expected(point);
    if (!wanted) continue;
    compared++;
    const error = Math.max(...actual(...point).map((value, c) => Math.abs(value - wanted[c])));
    if (!(error < tolerance)) expect.fail(`seed ${seed} at ${point}: ${actual(...point)} for ${wanted}`);
  }
  expect(compared).toBeGreaterThan(0.95 * points);
}

describe('against brute force', () => {
  test.each([[[0, 0]], [[-99_999_000, 98_765_440]]])('awkward scenes with every feature, at %j', (origin) => {
    for (let seed = 0; seed < 50; seed++) {
      const scene = randomFeatureScene(seed, { origin });
      expectReference({ ...scene, lights: scene.lights.map((light) => ({ ...light, length: 0 })) }, seed, 120);
    }
  });

  test('a line among awkward hulls is within 5% of its visible share', () => {
    for (let seed = 0; seed < 16; seed++) {
      const scene = randomScene(seed);
      const line = { power: 1, color: '#ffffff', length: 8 + 3 * seed, direction: 45 * seed + (seed % 3), cone: 300 };
      const lights = [{ ...scene.lights[0], ...line }];
      expectReference({ ...scene, lights }, seed, 25, { tolerance: 0.05, lineParts: 100 });
    }
  });

  test('tiles of wall and glass that touch and overlap', () => {
    const kinds = [{ inside: 'lit' }, { inside: 'lit' }, { inside: 'fade', depth: 30 }, { transmission: '#e0a060' }];
    for (let seed = 0; seed < 40; seed++) {
      const random = seededRandom(seed);
      const cell = (count) => 10 * Math.floor(random() * count);
      const hulls = Array.from({ length: 22 }, () => {
        const [x, y] = [cell(9), cell(7)];
        return box(x, y, x + 10 + cell(2), y + 10, kinds[random() < 0.7 ? seed % 4 : cell(4) / 10]);
      });
      const lights = [0, 5, 3.3].map((off) => ({ position: [cell(9) + off, cell(7) + off], radius: 90 }));
      expectReference(sceneOf({ size: [100, 70], hulls, lights }), seed, 150);
    }
  });
});

describe('lit walls', () => {
  test('the first wall is lit, shades the next, and lets nothing out', () => {
    const at = evenly([box(20, -30, 40, 50, { inside: 'lit' }), box(41, -30, 60, 50, { inside: 'lit' })]);
    expect([at(21, 3), at(39.9, 3)]).toEqual([grey(1), grey(1)]);
    expect([at(40.001, 3), at(50, 3), at(70, 3)]).toEqual([DARK, DARK, DARK]);
  });

  test('a fade runs on across hulls that touch, and ends at its depth', () => {
    const fade = { inside: 'fade', depth: 20 };
    const at = evenly([box(20, -30, 25, 50, fade), box(25, -10, 90, 70, fade)]);
    expect([at(22, 0), at(30, 0), at(40.1, 0)]).toEqual([grey(0.81), grey(0.25), DARK]);
  });

  test('a room in a hole is sealed both ways', () => {
    const wall = box(-40, -30, 50, 60, { inside: 'lit', holes: [box(-10, -20, 30, 40).points] });
    expect([evenly([wall])(40, 3), evenly([wall])(51, 3)]).toEqual([grey(1), DARK]);
    const outside = evenly([wall], { position: [70, 5] });
    expect([outside(40, 3), outside(20, 3), outside(-20, 3)]).toEqual([grey(1), DARK, DARK]);
  });

  test('only a solid hull is lit from without, and a buried light stays in its hull', () => {
    expect(evenly([box(20, -30, 40, 50, { inside: 'lit', solid: false })])(30, 3)).toEqual(DARK);
    const at = evenly([box(-5, -30, 10, 50, { inside: 'lit' }), box(10, -30, 40, 50, { inside: 'lit' })]);
    expect([at(5, 3), at(20, 3), at(-9, 3)]).toEqual([grey(1), DARK, DARK]);
  });
});

describe('glass, doors and masks', () => {
  const amber = { transmission: '#ff9933' };

  test('glass tints once for each hull, however many of its edges are crossed', () => {
    const frame = box(10, -30, 50, 40, { ...amber, holes: [box(20, -20, 40, 30).points] });
    const at = evenly([frame, box(60, -30, 70, 40, amber), box(80, -30, 90, 40, { inside: 'lit' })]);
    expect([at(5, 1), at(15, 1), at(55, 1)]).toEqual([grey(1), near(1, 0.6, 0.2), near(1, 0.6, 0.2)]);
    expect([at(75, 1), at(85, 1), at(95, 1)]).toEqual([near(1, 0.36, 0.04), near(1, 0.36, 0.04), DARK]);
  });

  test('a light on the edge of glass is tinted, not put out', () => {
    expect(evenly([box(0, -30, 10, 40, amber)])(30, 4)).toEqual(near(1, 0.6, 0.2));
  });

  test('a hull shades only while closed, and only lights that share a bit of its mask', () => {
    const behind = (hull, light) => evenly([box(20, -30, 40, 50, hull)], light)(60, 3)[0];
    expect([behind({ door: 'closed' }), behind({ door: 'open' })]).toEqual([0, 1]);
    expect([behind({ mask: 6 }, { mask: 3 }), behind({ mask: 6 }, { mask: 9 })]).toEqual([0, 1]);
  });

  test('glass and open doors do not stop the blur', () => {
    const field = new LightField();
    field.sync(sceneOf({ size: [9, 9], hulls: [amber, { door: 'open' }, {}].map((kind) => box(1, 2, 3, 5, kind)) }));
    expect(field.edgesIn(EVERYWHERE)).toHaveLength(4 * 4);
  });
});

describe('shapes of light', () => {
  test('a spot turns clockwise, and is dark outside its cone', () => {
    const at = evenly([], { direction: 90, cone: 90 });
    expect([at(5, 50), at(51, 50), at(5, -50)]).toEqual([grey(1), DARK, DARK]);
    expect(at(42, 50)[0]).toBeGreaterThan(0.2);
    expect(at(42, 50)[0]).toBeLessThan(0.8);
  });

  test('a line through a wall lights each side with the part that is there', () => {
    const at = evenly([box(-300, 20, 300, 30)], { length: 160, direction: 0 });
    expect([at(30, -9), at(30, 25), at(30, 50)]).toEqual([grey(100 / 160), grey(10 / 160), grey(50 / 160)]);
  });

  test('a line is as bright all along, and is within 5% of its visible share', () => {
    const line = { length: 120, direction: 0, falloff: 'linear' };
    const open = evenly([], line);
    expect([open(50, -59), open(-50, 20), open(1e-3, 110)]).toEqual([grey(0.75), grey(0.75), grey(0.75)]);
    const at = evenly([box(40, 0, 40.001, 300)], { ...line, falloff: 'flat' });
    // From (80, y) the wall's corner hides the line below -y.
    for (let y = -57; y < 60; y += 7) expect(Math.abs(at(80, y)[0] - (60 - y) / 120)).toBeLessThan(0.05);
  });
});

test('the probe lists negative lights and applies groups', () => {
  const { lights, hulls, groups } = sceneOf({
    size: [9, 9],
    groups: [
      { name: 'dim', power: 0.25 },
      { name: 'off', enabled: false },
    ],
    hulls: [box(10, -30, 12, 40, { transmission: '#ff0000' })],
    lights: [{ group: 'dim' }, { group: 'off' }, { negative: true, power: 0.5 }, { cone: 40, direction: 180 }].map(
      (fields) => ({ position: [0, 0], falloff: 'flat', ...fields }),
    ),
  });
  const found = probeLights(lights, () => hulls, [30, 4], groups);
  expect(found.map(({ light, strength }) => [lights.indexOf(light), strength])).toEqual([
    [2, -0.5],
    [0, 0.25],
  ]);
  expect(found[1].rgb).toEqual([0.25, 0, 0]);
});
