import { describe, expect, test } from 'vitest';
import { pageRects } from '../../shared/bake/pages';
import { SunBaker } from '../../shared/bake/sun/page';
import { planSun } from '../../shared/bake/sun/plan';
import { silhouetteOf } from '../../shared/bake/sun/silhouette';
import { bakedTimes } from '../../shared/bake/sun/times';
import { parseScene } from '../../shared/scene/parse';
import { PageBook } from '../../shared/world/book';
import { createLand } from '../../shared/world/land';
import { buildMesh } from '../../shared/world/mesh';
import { treeLook } from '../../shared/world/scatter';
import { treeMesh } from '../../shared/world/tree';

const RADIANS = Math.PI / 180;
const box = (x, y, width, height) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

/** `at(x, y)` is the share of the sun's colour at a texel of the first page, padding included. */
function baked(fields, models = new Map()) {
  const scene = parseScene(JSON.stringify({ version: 1, ...fields }));
  const book = scene.terrain && new PageBook(createLand(scene.terrain));
  const jobsAt = planSun(scene, bakedTimes(scene).suns, { book, models });
  const pages = pageRects(scene).map((rect) => {
    const [job] = jobsAt(rect);
    const shares = new SunBaker().shares(job);
    return (x, y) => shares[(y - rect.y + 1) * job.grid.width + x - rect.x + 1];
  });
  return { scene, book, pages, at: pages[0] };
}

function towards({ direction, elevation }) {
  const level = Math.cos(elevation * RADIANS);
  return [
    -Math.cos(direction * RADIANS) * level,
    -Math.sin(direction * RADIANS) * level,
    Math.sin(elevation * RADIANS),
  ];
}

/** The baker's softening, applied to a reference that says whether a texel sees the sun. */
function softened(isOpen, x, y) {
  let sum = 0;
  for (const j of [-1, 0, 1]) for (const i of [-1, 0, 1]) sum += (2 - i * i) * (2 - j * j) * isOpen(x + i, y + j);
  return sum / 16;
}

const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** The shares of a triangle's corners where a ray meets it, by Cramer's rule. */
function meeting(from, ray, [a, b, c]) {
  const [ab, ac, start] = [minus(b, a), minus(c, a), minus(from, a)];
  const [p, q] = [cross(ray, ac), cross(start, ab)];
  const [s, t, distance] = [dot(start, p), dot(ray, q), dot(ac, q)].map((value) => value / dot(ab, p));
  return s >= 0 && t >= 0 && s + t <= 1 && distance > 0 ? [1 - s - t, s, t] : undefined;
}

describe('hulls', () => {
  const sun = { direction: 0, elevation: 30 };

  test.each([0, 3.2e7])('height 64 at 30° casts 111 px, and is sunlit on top, %d out', (far) => {
    const hulls = [{ points: box(far + 20, far + 10, 30, 20), solid: true, height: 64 }];
    const { at } = baked({ origin: [far, far], size: [200, 50], sun, hulls });
    const dark = [...Array(200).keys()].filter((x) => at(x, 20) < 0.25);
    expect([dark[0], dark.length]).toEqual([50, 111]);
    for (const [x, y] of [
      [49, 20],
      [20, 10],
      [100, 40],
      [5, 20],
    ])
      expect(at(x, y)).toBeCloseTo(0.5, 6);
  });

  test('cast nothing without a height, disabled, or as an open door; a room is not roofed', () => {
    const points = box(10, 10, 100, 30);
    for (const hull of [{}, { height: 9, enabled: false }, { height: 9, door: 'open' }]) {
      expect(baked({ size: [130, 50], sun, hulls: [{ points, ...hull }] }).at(15, 20)).toBeCloseTo(0.5, 6);
    }
    const { at } = baked({ size: [130, 50], sun, hulls: [{ points, height: 9 }] });
    expect([at(15, 20), at(60, 20), at(115, 20)]).toEqual([0, 0.5, 0]);
  });

  test.each([
    [37, 41],
    [200, 4],
    [291, 77],
  ])('match a test of every wall, from off the page too, at %d° and %d° up', (direction, elevation) => {
    const hulls = [
      {
        points: [
          [-40.3, -22.1],
          [31.2, -9.4],
          [12.7, 30.9],
        ],
        open: true,
        height: 147,
      },
      {
        points: [
          [50.1, 41.3],
          [120.4, 55.2],
          [61.9, 83.7],
          [70.2, 58.8],
        ],
        open: true,
        height: 3.3,
      },
    ];
    const { at } = baked({ size: [90, 70], sun: { direction, elevation }, hulls });
    const ray = towards({ direction, elevation });
    const walls = hulls.flatMap(({ points, height }) =>
      points.slice(1).flatMap((b, i) => [
        [
          [...points[i], 0],
          [...b, 0],
          [...b, height],
        ],
        [
          [...points[i], 0],
          [...b, height],
          [...points[i], height],
        ],
      ]),
    );
    const isOpen = (x, y) => !walls.some((wall) => meeting([x + 0.5, y + 0.5, 0.01], ray, wall));
    const texels = Array.from({ length: 90 * 70 }, (_, i) => [i % 90, Math.floor(i / 90)]);
    expect(texels.filter(([x, y]) => !isOpen(x, y)).length).toBeGreaterThan(50);
    expect(texels.filter(([x, y]) => Math.abs(at(x, y) - ray[2] * softened(isOpen, x, y)) > 1e-6)).toEqual([]);
  });
});

test('a prop is turned, scaled and lifted, and its cut-out lets the sun through', () => {
  const texture = { width: 2, height: 1, data: Uint8Array.of(0, 0, 0, 255, 0, 0, 0, 0) };
  const corners = box(0, 0, 2, 1).map(([x, y]) => ({ position: [x, y, 0], uv: [x / 2, y], color: [1, 1, 1] }));
  const mesh = silhouetteOf('awning', buildMesh(corners, [{ indices: [0, 1, 2, 0, 2, 3], texture }]));
  const props = [{ model: 'awning.obj', position: [40, 10], rotation: 90, scale: 0.5, lift: 1 }];
  const { at } = baked(
    { size: [100, 60], sun: { direction: 0, elevation: 45 }, props },
    new Map([['awning.obj', mesh]]),
  );
  // The opaque half lies over x from 24 to 40 and y from 10 to 26, and its shadow 32 to the right.
  expect([at(58, 12), at(70, 24)]).toEqual([0, 0]);
  for (const [x, y] of [
    [64, 30],
    [53, 18],
    [74, 18],
    [32, 18],
  ])
    expect(at(x, y)).toBeCloseTo(Math.SQRT1_2, 6);
});

describe('terrain', () => {
  test('hills shade as a march to the sun finds, with no acne, and pages agree at their border', () => {
    const sun = { direction: 20, elevation: 9 };
    const terrain = { seed: 7, pixelsPerMetre: 8, hills: 14, hillSize: 50, scatter: [] };
    const { book, pages } = baked({ size: [1100, 60], sun, terrain });
    const ray = towards(sun);
    const counts = { lit: 0, shaded: 0 };
    for (let x = 0; x < 1024; x += 2) {
      const [px, py] = [(x + 0.5) / 8, 30.5 / 8];
      const z = book.heightAt(px, py);
      const rise = (dx, dy) => book.heightAt(px + dx, py + dy) - book.heightAt(px - dx, py - dy);
      const normal = z < 0 ? [0, 0, 1] : [-rise(0.5, 0), -rise(0, 0.5), 1];
      const cosine = dot(normal, ray) / Math.hypot(...normal);
      let clearance = Infinity;
      for (let d = 1; d < 280; d += 0.25) {
        clearance = Math.min(clearance, Math.max(z, 0) + d * ray[2] - book.heightAt(px + d * ray[0], py + d * ray[1]));
      }
      if (cosine < 0.02 || Math.abs(clearance + 0.04) < 0.1) continue;
      counts[clearance > 0 ? 'lit' : 'shaded']++;
      expect(Math.abs(pages[0](x, 30) - (clearance > 0 ? cosine : 0))).toBeLessThan(0.01);
    }
    expect(Math.min(counts.lit, counts.shaded)).toBeGreaterThan(15);
    for (let y = 0; y < 60; y++) for (const x of [1023, 1024]) expect(pages[0](x, y)).toBeCloseTo(pages[1](x, y), 4);
  });

  test('trees dapple the ground as a test of every triangle finds', () => {
    const sun = { direction: 65, elevation: 48 };
    const edits = [{ x: 0, y: 0, trees: [{ species: 'birch', position: [3, 1], seed: 5 }] }];
    const terrain = { seed: 7, hills: 0, ridges: 0, waterLevel: -50, scatter: [], edits };
    const { at, book } = baked({ size: [300, 300], sun, terrain });
    const { variant, scale, rotation } = treeLook({ seed: 5 });
    const { positions, uvs, indices, parts } = treeMesh('birch', 7, variant, 0);
    const [cos, sin] = [scale * Math.cos(rotation * RADIANS), scale * Math.sin(rotation * RADIANS)];
    const placed = ([x, y, z]) => [3 + cos * x - sin * y, 1 + sin * x + cos * y, book.heightAt(3, 1) + scale * z];
    const triangles = Array.from({ length: parts[0].casting / 3 }, (_, i) => {
      const ids = [...indices.subarray(3 * i, 3 * i + 3)];
      return { ids, corners: ids.map((id) => placed([...positions.subarray(3 * id, 3 * id + 3)])) };
    });
    const { width, height, data } = parts[0].texture;
    const ray = towards(sun);
    function isOpen(i, j) {
      const [x, y] = [(i + 0.5) / 32, (j + 0.5) / 32];
      const from = [x, y, book.heightAt(x, y) + 0.01 / 32];
      return !triangles.some(({ ids, corners }) => {
        const shares = meeting(from, ray, corners);
        if (!shares) return false;
        const [u, v] = [0, 1].map((axis) =>
          dot(
            shares,
            ids.map((id) => uvs[2 * id + axis]),
          ),
        );
        return data[4 * (Math.floor(v * height) * width + Math.floor(u * width)) + 3] >= 128;
      });
    }
    const texels = Array.from({ length: 100 }, (_, i) => [100 + 13 * (i % 10), 70 + 17 * Math.floor(i / 10)]);
    const expected = texels.map(([x, y]) => softened(isOpen, x, y));
    expect(expected.filter((share) => share > 0 && share < 1).length).toBeGreaterThan(8);
    expect(texels.filter(([x, y], i) => Math.abs(at(x, y) - ray[2] * expected[i]) > 0.01)).toEqual([]);
  });
});
