import { describe, expect, test } from 'vitest';
import { LightField } from '../../shared/lighting/field';
import { passedShare } from '../../shared/lighting/probe';
import { box, randomScene, sceneOf, seededRandom } from '../support/random-scene';

const EVERYWHERE = { minX: -1e9, minY: -1e9, maxX: 1e9, maxY: 1e9 };

const wall = (...points) => ({ points, open: true });
const softScene = (position, sourceRadius, hulls, light = {}) =>
  sceneOf({ size: [200, 200], lights: [{ position, radius: 200, sourceRadius, ...light }], hulls });

function regionsOf(scene) {
  const field = new LightField();
  field.sync(scene);
  return field.regions(field.emittersIn(EVERYWHERE)[0]);
}

/** The share of the scene's one light that reaches a point, by channel and before the falloff. */
function visibleShare(scene) {
  const regions = regionsOf(scene);
  const [lightX, lightY] = scene.lights[0].position;
  return ([x, y]) => passedShare(regions, x - lightX, y - lightY);
}

const side = (a, b, p) => Math.sign((b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]));
const crosses = (p, q, [a, b]) => side(p, q, a) !== side(p, q, b) && side(a, b, p) !== side(a, b, q);

/** The same by brute force: a ray to each of many points of the source that its centre sees. */
function sampledShare(scene, samples = 600) {
  const { position, sourceRadius, length = 0, direction = 0 } = scene.lights[0];
  const path = (points) => points.slice(1).map((point, i) => [points[i], point]);
  const ring = (points) => path([...points, points[0]]);
  const hulls = scene.hulls
    .filter((hull) => hull.enabled)
    .map(({ points, holes, open, transmission = '#000000' }) => ({
      edges: [...(open ? path : ring)(points), ...holes.flatMap(ring)],
      tint: [1, 3, 5].map((at) => parseInt(transmission.slice(at, at + 2), 16) / 255),
    }));
  const walls = hulls.filter(({ tint }) => Math.max(...tint) === 0).flatMap(({ edges }) => edges);
  const [cos, sin] = [Math.cos((direction * Math.PI) / 180), Math.sin((direction * Math.PI) / 180)];
  const whole = Array.from({ length: samples }, (_, i) => [
    (2 * ((i * 0.618034) % 1) - 1) * sourceRadius,
    ((2 * i + 1) / samples - 1) * (sourceRadius + length / 2),
  ])
    .filter(([ahead, aside]) => Math.hypot(ahead, Math.max(0, Math.abs(aside) - length / 2)) <= sourceRadius)
    .map(([ahead, aside]) => [position[0] + ahead * cos - aside * sin, position[1] + ahead * sin + aside * cos]);
  const disc = whole.filter((sample) => !walls.some((edge) => crosses(position, sample, edge)));
  return (point) => {
    const sum = [0, 0, 0];
    for (const sample of disc) {
      const crossed = hulls.filter(({ edges }) => edges.some((edge) => crosses(sample, point, edge)));
      for (let c = 0; c < 3; c++) sum[c] += crossed.reduce((share, { tint }) => share * tint[c], 1 / whole.length);
    }
    return sum;
  };
}

function expectSampled(scene, points) {
  const [actual, expected] = [visibleShare(scene), sampledShare(scene)];
  for (const point of points) {
    const want = expected(point);
    const error = Math.max(...actual(point).map((value, c) => Math.abs(value - want[c])));
    expect(error, `at ${point}`).toBeLessThan(0.025);
  }
}

function pointsAround([x, y], reach, count, seed = 1) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const [distance, angle] = [reach * random() ** 0.7, 2 * Math.PI * random()];
    return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
  });
}

describe('the visible share of the source matches sampling', () => {
  const cases = {
    'behind a post smaller than the source': [box(30, -3, 4, 5)],
    'through a slit, and past overlapping blockers': [box(20, 2, 5, 30), box(40, -30, 5, 29), box(60, -4, 9, 11)],
    'with the source over a wall': [wall([5, -90], [3, 90]), box(-40, 6, 9, 14)],
    'with the source over a corner': [box(4, 3, 40, 25)],
    'with a post inside the source': [box(3, -2, 3, 4), wall([-5, 1], [-4, 30])],
    'through glass': [box(25, -8, 6, 20, { transmission: '#ff8020' }), box(50, 4, 6, 30, { transmission: '#40ffc0' })],
    'through a window in a wall': [
      box(30, -60, 6, 50),
      box(30, -10, 6, 24, { transmission: '#c04080' }),
      box(30, 14, 6, 50),
      box(55, -5, 8, 7),
    ],
    'through both arms of one glass hull': [
      { ...wall([25, -9], [25, 40], [50, 40], [50, 3]), transmission: '#3090e0' },
      box(35, -20, 4, 14),
    ],
  };
  test.each(Object.entries(cases))('%s', (_, hulls) => {
    expectSampled(softScene([0, 0], 12, hulls), [...pointsAround([0, 0], 60, 60), ...pointsAround([70, 5], 45, 90)]);
  });

  test('among random awkward hulls, near the origin and at 10⁸', () => {
    for (let seed = 1; seed <= 24; seed++) {
      const origin = seed % 4 === 0 ? [1e8 - 200, -1e8] : [0, 0];
      const hulls = randomScene(seed, { origin }).hulls.map(({ points, holes, open }) => ({ points, holes, open }));
      const position = [origin[0] + 41.3 + seed, origin[1] + 39.7];
      expectSampled(softScene(position, 2 + (seed % 7) * 3, hulls), pointsAround(position, 90, 25, seed));
    }
  });

  test.each([0, 5])('from a line of thickness %d, with hulls close beside it', (sourceRadius) => {
    const hulls = [box(8, -14, 5, 9), box(-30, 4, 21, 3), box(-9, 42, 14, 6), wall([30, -5], [45, 30], [20, 34])];
    for (const direction of [0, 8, 175]) {
      expectSampled(softScene([0, 0], sourceRadius, hulls, { length: 60, direction }), pointsAround([0, 0], 90, 60));
    }
  });

  test('on the very rays where regions meet', () => {
    const hulls = [box(20, 10, 10, 10), box(40, 40, 10, 10), box(-30, 20, 10, 10), box(-20, -40, 10, 10)];
    const diagonals = [20.5, 33.5, 36.5, 55.5, 70.5].flatMap((d) => [
      [d, d],
      [-d - 10, d + 10],
      [-d, -2 * d],
      [3 * d, d],
    ]);
    const near = diagonals.filter((point) => Math.hypot(...point) < 190);
    expectSampled(softScene([0, 0], 9, hulls), near);
  });
});

test('a shadow is sharp at contact and widens in step with distance', () => {
  const share = visibleShare(softScene([0, 0], 10, [wall([50, 0], [50, 90])]));
  for (const behind of [0.1, 10, 100]) {
    const halfWidth = behind * Math.tan(Math.asin(10 / 50));
    const at = (across) => share([50 + behind, across * halfWidth])[0];
    expect([at(-1.01), at(1.01)]).toEqual([1, 0]);
    expect(at(0.001)).toBeCloseTo(0.5, 2);
    expect(at(-0.9)).toBeLessThan(0.995);
    expect(at(0.9)).toBeGreaterThan(0.005);
  }
});

test('nothing leaves a room of touching hulls, even from a source that overlaps its wall', () => {
  const rooms = [
    [box(0, 0, 60, 40)],
    [wall([0, 0], [60, 0]), wall([60, -5], [60, 40]), wall([70, 40], [0, 40]), wall([0, 45], [0, 0])],
    [box(0, -8, 25, 8), box(25, -8, 35, 8), box(60, 0, 8, 40), box(0, 40, 60, 8), box(-8, 0, 8, 40)],
  ];
  const outside = pointsAround([30, 20], 90, 1500).filter(([x, y]) => x < 0 || x > 60 || y < 0 || y > 40);
  for (const room of rooms) {
    for (const position of [
      [2, 3],
      [25, 1],
      [31, 22],
    ]) {
      const share = visibleShare(softScene(position, 14, [...room, box(40, 0, 6, 15), box(10, 20, 5, 5)]));
      expect(share([position[0] + 1, position[1] + 2])[0]).toBeGreaterThan(0.2);
      expect(outside.filter((point) => share(point)[0] !== 0)).toEqual([]);
    }
  }
});

test('a penumbra goes on into a lit wall, and not out of its far side', () => {
  const post = wall([40, 0], [40, 30]);
  const share = visibleShare(softScene([0, 0], 10, [post, box(80, -60, 20, 120, { solid: true, inside: 'lit' })]));
  const open = sampledShare(softScene([0, 0], 10, [post]));
  for (let y = -15.2; y < 15; y += 2) {
    expect(Math.abs(share([90, y])[0] - open([90, y])[0])).toBeLessThan(0.025);
    expect(share([100.5, y])[0]).toBe(0);
  }
});

test('a hull outside the mask neither shades nor cuts the source', () => {
  const scene = softScene([0, 0], 10, [box(4, -30, 9, 31, { mask: 2 })], { mask: 1 });
  expect(visibleShare(scene)([50, 2])).toEqual([1, 1, 1]);
});

test('hidden corners cost no wedges', () => {
  const hidden = Array.from({ length: 30 }, (_, i) => box(60 + 3 * i, i - 20, 2, 2));
  expect(regionsOf(softScene([0, 0], 5, [box(30, -25, 4, 50), ...hidden])).extras).toHaveLength(4);
});
