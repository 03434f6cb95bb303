import { describe, expect, test } from 'vitest';
import { bounceSolver } from '../../shared/bake/bounce/solve';
import { BouncePage } from '../../shared/bake/bounce/texels';
import { distanceToOutline, encloses } from '../../shared/geometry/polygon';
import { serialiseScene } from '../../shared/scene/serialise';
import { project } from '../host/project';
import { bakeInMemory } from '../support/bake';
import { randomScene, sceneOf, seededRandom } from '../support/random-scene';
import { pathTracer } from './bounce-tracer';

/** Bounced and emitted light alone, unquantised, over some texels. */
function bounced(scene, [left, top, width, height] = [0, 0, ...scene.size]) {
  const { origin, lighting } = scene;
  const { texelSize } = lighting;
  const light = new Float64Array(3 * width * height);
  const job = bounceSolver(scene, () => [1, 1, 1])?.(scene.lights, true);
  const grid = { x: origin[0] + left * texelSize, y: origin[1] + top * texelSize, width, height, texelSize };
  if (job) new BouncePage(job, grid).addRows(light, 0, height);
  return (i, j) => [0, 1, 2].map((channel) => light[3 * ((j - top) * width + i - left) + channel]);
}

/** The RMS error as a share of the RMS of the bounced light itself, which is far stricter than of all the light. */
function errorOf(scene, area = [0, 0, ...scene.size]) {
  const [left, top, width, height] = area;
  const { origin, lighting } = scene;
  const lightAt = bounced(scene, area);
  const trace = pathTracer(scene, 512);
  const random = seededRandom(9);
  let error = 0;
  let total = 0;
  for (let sample = 0; sample < 150; sample++) {
    const texel = [left + Math.floor(random() * width), top + Math.floor(random() * height)];
    const expected = trace(...texel.map((index, axis) => origin[axis] + (index + 0.5) * lighting.texelSize));
    lightAt(...texel).forEach((value, channel) => {
      error += (value - expected[channel]) ** 2;
      total += expected[channel] ** 2;
    });
  }
  return Math.sqrt(error / total);
}

const path = (...xy) => Array.from({ length: xy.length / 2 }, (_, i) => xy.slice(2 * i, 2 * i + 2));
const rectangle = (x, y, width, height) => path(x, y, x + width, y, x + width, y + height, x, y + height);

/** A corridor that runs right and turns down, with a red wall at the corner. The room in its crook is sealed. */
const corridor = ({ hulls = [], lighting = {}, ...fields } = {}) =>
  sceneOf({
    size: [140, 110],
    lighting: { bounces: 1, ...lighting },
    lights: [{ position: [30, 22], radius: 260, power: 2 }],
    hulls: [
      { points: rectangle(4, 4, 130, 100) },
      { points: path(4, 40, 97, 40, 97, 104), open: true },
      { points: rectangle(128, 4, 6, 50), solid: true, color: '#ff1808' },
      ...hulls,
    ],
    ...fields,
  });

describe('within 5% RMS of a path tracer', () => {
  test.each([3, 4, 5, 7])('awkward scene %i', (seed) => {
    expect(errorOf(randomScene(seed, { lighting: { bounces: 1 + (seed % 3) } }))).toBeLessThan(0.05);
  });

  test('on the coarser lattice of a large level', () => {
    expect(errorOf(corridor({ size: [1280, 720] }), [0, 0, 140, 110])).toBeLessThan(0.05);
  });

  test('round the corner, where later bounces matter', () => {
    const white = [{ points: rectangle(97, 4, 31, 100).slice(1), open: true, color: '#ffffff' }];
    expect(errorOf(corridor({ hulls: white, lighting: { bounces: 3 } }), [98, 70, 30, 34])).toBeLessThan(0.05);
  });

  test('through glass, from an emissive shape', () => {
    const hulls = [
      { points: rectangle(70, 4, 7, 36), transmission: '#40c0ff' },
      { points: path(50, 10, 62, 14, 53, 25), emission: '#20ff60', emissionPower: 3 },
    ];
    expect(errorOf(corridor({ hulls }))).toBeLessThan(0.05);
    expect(errorOf(corridor({ hulls, lighting: { bounces: 0 } }))).toBeLessThan(0.05);
  });

  test('far from the origin, with larger texels', () => {
    const scene = randomScene(5, { origin: [9e7, -7e7], lighting: { bounces: 1, texelSize: 2 } });
    expect(errorOf(scene, [0, 0, 56, 40])).toBeLessThan(0.05);
  });
});

test('a red wall tints the corridor round the corner', () => {
  expect(bakeInMemory(corridor({ lighting: { bounces: 0 } })).bytesAt(115, 66)).toEqual([0, 0, 0]);
  const [red, green] = bakeInMemory(corridor()).bytesAt(115, 66);
  expect(red).toBeGreaterThan(green + 3);
});

test.each([
  ['a partition', { points: path(4, 40, 97, 40, 97, 104), open: true }, (x, y) => x <= 97 && y >= 40],
  ['a diagonal through texel centres', { points: path(0, 0, 110, 110), open: true }, (x, y) => x <= y],
  [
    'a hull that shares an edge',
    { points: path(60, 40, 70, 40, 66, 31), color: '#ffffff' },
    (x, y) => x < 97 && y > 40,
  ],
])('what lies behind %s stays exactly black', (_, wall, sealed) => {
  const lightAt = bounced(corridor({ hulls: [wall], lighting: { bounces: 4 } }));
  let lit = 0;
  const leaks = [];
  for (let j = 0; j < 110; j++) {
    for (let i = 0; i < 140; i++) {
      if (lightAt(i, j).every((value) => value === 0)) continue;
      if (sealed(i + 0.5, j + 0.5) || i < 4 || i >= 134 || j < 4 || j >= 104) leaks.push([i, j]);
      lit++;
    }
  }
  expect(leaks).toEqual([]);
  expect(lit).toBeGreaterThan(2000);
});

test('a room that other hulls cross and touch stays exactly black', () => {
  const room = path(32, 16, 80, 16, 96, 48, 64.3, 70.1, 32, 48);
  const outside = (point) => !encloses([room], point) && distanceToOutline(point, room, true) > 0;
  for (let seed = 1; seed <= 4; seed++) {
    const scene = randomScene(seed, { lighting: { bounces: 3 } });
    const lights = scene.lights
      .filter(({ position }) => outside(position))
      .map((light) => ({ ...light, castsShadows: true, sourceRadius: seed % 2 ? 0 : 9 }));
    const lightAt = bounced({
      ...scene,
      lights,
      hulls: [...sceneOf({ size: [1, 1], hulls: [{ points: room }] }).hulls, ...scene.hulls],
    });
    const texels = Array.from({ length: 112 * 80 }, (_, k) => [k % 112, Math.floor(k / 112)]);
    expect(texels.filter(([i, j]) => lightAt(i, j).some(Boolean) && !outside([i + 0.5, j + 0.5]))).toEqual([]);
  }
});

test('a wall of any length, or none, is no trouble', () => {
  const lights = [{ position: [20, 10], radius: 90 }];
  const lit = (points) => bounced(sceneOf({ size: [40, 30], lighting: { bounces: 1 }, lights, hulls: [{ points }] }));
  expect(lit(path(-9e7, 25, 9e7, 25))(20, 20)[0]).toBeGreaterThan(0.1);
  expect(lit(path(5, 5, 5, 5, 5, 5))(20, 20)).toEqual([0, 0, 0]);
});

test('nothing is reflected inside a lit wall, nor by a hull that the light passes through', () => {
  const block = (fields) => corridor({ hulls: [{ points: rectangle(60, 10, 20, 20), solid: true, ...fields }] });
  expect(bounced(block({ inside: 'lit' }))(70, 20)).toEqual([0, 0, 0]);
  expect(bounced(block({ mask: 0 }))(58, 20)[0]).toBeLessThan(0.5 * bounced(block({}))(58, 20)[0]);
});

test('a small bright shape leaves no streak above one step of a page', () => {
  const hulls = [{ points: rectangle(20, 20, 9, 6), emission: '#ffffff', emissionPower: 4 }];
  const lightAt = bounced(sceneOf({ size: [200, 120], hulls }));
  let roughest = 0;
  for (let j = 4; j < 116; j++) {
    roughest = Math.max(roughest, Math.abs(lightAt(150, j)[0] - (lightAt(150, j - 4)[0] + lightAt(150, j + 4)[0]) / 2));
  }
  expect(lightAt(150, 60)[0]).toBeGreaterThan(0.02);
  expect(roughest).toBeLessThan(2.5 / 255);
});

test('a texel has the same light on whichever page it lies', () => {
  const scene = randomScene(8, { lighting: { bounces: 2 } });
  const whole = bounced(scene);
  const part = bounced(scene, [37, -3, 41, 50]);
  const gaps = Array.from({ length: 41 * 47 }, (_, k) => [37 + (k % 41), Math.floor(k / 41)]).map((texel) =>
    Math.abs(whole(...texel)[1] - part(...texel)[1]),
  );
  expect(Math.max(...gaps)).toBeLessThan(1e-6);
});

test('each group bounces into its own pages, and a live light into none', () => {
  const lamp = { position: [30, 22], radius: 260, power: 2 };
  const grouped = corridor({ lights: [{ ...lamp, group: 'hall' }] });
  const expected = bakeInMemory(corridor()).lightAt(115, 66)[0];
  expect(Math.abs(bakeInMemory(grouped, { group: 'hall' }).lightAt(115, 66)[0] - expected)).toBeLessThan(2.5 / 255);
  expect(bakeInMemory(grouped).bytesAt(115, 66)).toEqual([0, 0, 0]);
  expect(bakeInMemory(corridor({ lights: [{ ...lamp, mode: 'live' }] })).bytesAt(115, 66)).toEqual([0, 0, 0]);
});

test('a cookie colours what a light bounces', () => {
  const cookies = new Map([['green.png', { width: 1, height: 1, rgba: Uint8Array.of(0, 255, 0, 255) }]]);
  const lights = [{ position: [30, 22], radius: 260, power: 2, cookie: 'green.png' }];
  const green = bakeInMemory(corridor()).bytesAt(115, 66)[1];
  expect(green).toBeGreaterThan(0);
  expect(bakeInMemory(corridor({ lights }), { cookies }).bytesAt(115, 66)).toEqual([0, green, 0]);
});

test('the bytes are the same for any number of jobs', () => {
  const scene = corridor({ origin: [-1990, 0], size: [2130, 110], lighting: { bounces: 2 } });
  const folder = project({ 'a.gloam.json': serialiseScene(scene) });
  // Pages are named by a hash of their bytes.
  const [one, three] = ['1', '3'].map((jobs) => {
    expect(folder.gloam('--bake', 'a.gloam.json', '--out', jobs, '--jobs', jobs).status).toBe(0);
    return folder.json(`${jobs}/a/lightmap.json`);
  });
  expect(one.pages).toHaveLength(2);
  expect(three).toEqual(one);
});
