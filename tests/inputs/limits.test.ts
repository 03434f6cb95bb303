// Each limit in docs/formats.md, at its value and just past it. The numbers are the manual's, not the code's.
import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readImage } from '../../electron/services/images';
import { readMapIn } from '../../electron/services/maps';
import { readScene } from '../../electron/services/scenes';
import { importedScene } from '../../shared/formats/link/import';
import { parseScene } from '../../shared/scene/parse';
import { png, project, sceneText } from '../host/project';
import { SOAK } from './mutate';

const list = (length, make) => Array.from({ length }, (_, index) => make(index));
const LIGHT = { position: [1, 2], radius: 3 };
const HULL = { points: list(2, (i) => [i, 1]), open: true };
const PROP = { model: 'a.obj', position: [1, 2] };
const TREE = { species: 'oak', position: [1, 2], seed: 3 };
const light = (fields) => ({ lights: [{ ...LIGHT, ...fields }] });
const zone = (fields) => ({ points: list(3, (i) => [i, i * i]), ...fields });
const prefab = (fields) => ({ sprite: { image: 'a.png' }, ...fields });
const tiles = (chunks) => ({ layers: [{ tiles: { grid: { cellSize: [8, 8] }, chunks } }] });
const nested = (depth) => (depth === 0 ? 1 : { in: nested(depth - 1) });

const QUICK = [
  ['a coordinate', 1e9, (x) => light({ position: [x, 0] })],
  ['a negative coordinate', 1e9, (y) => ({ hulls: [{ ...HULL, points: list(2, (x) => [x, -y]) }] })],
  ['texels a side', 131_072, (n) => ({ size: [8, 2 * n], lighting: { texelSize: 2 } })],
  ['texelSize', 1024, (texelSize) => ({ lighting: { texelSize } })],
  ['1 / texelSize', 16, (n) => ({ lighting: { texelSize: 1 / n } })],
  ['blur', 64, (n) => ({ lighting: { blur: 2 * n, texelSize: 2 } })],
  ['layers', 1000, (n) => ({ layers: list(n, () => ({})) })],
  ['presets', 1000, (n) => ({ presets: list(n, () => ({ radius: 3 })) })],
  ['tilesets', 1000, (n) => ({ tilesets: list(n, () => ({ tileSize: [8, 8] })) })],
  ['prefabs', 10_000, (n) => ({ prefabs: list(n, () => prefab()) })],
  ['zones', 10_000, (n) => ({ zones: list(n, () => zone()) })],
  ['groups', 256, (n) => ({ groups: list(n, (i) => ({ name: `g${i}` })) })],
  ["a group's name", 64, (n) => light({ group: 'g'.repeat(n) })],
  ['a ramp', 64, (n) => light({ animation: { ramp: { period: 1, colors: list(n, () => '#102030') } } })],
  ['bounces', 8, (bounces) => ({ lighting: { bounces } })],
  ["a prefab's hulls", 256, (n) => ({ prefabs: [prefab({ hulls: list(n, () => HULL) })] })],
  ["a prefab's lights", 256, (n) => ({ prefabs: [prefab({ lights: list(n, () => LIGHT) })] })],
  ...['radius', 'sourceRadius', 'length', 'height'].map((key) => [key, 100_000, (n) => light({ [key]: n })]),
  ['depth', 100_000, (depth) => ({ hulls: [{ ...HULL, depth }] })],
  ['feather', 100_000, (feather) => ({ zones: [zone({ feather })] })],
  ['power', 1000, (power) => light({ power })],
  ['maxLuminosity', 1000, (maxLuminosity) => ({ lighting: { maxLuminosity } })],
  ['a footprint', 1000, (n) => ({ props: [{ ...PROP, footprint: list(n, (i) => [i, i % 2]) }] })],
  ['an altitude', 10_000, (waterLevel) => ({ terrain: { waterLevel } })],
  ['scatter rules', 16, (n) => ({ terrain: { scatter: list(n, () => ({ species: 'oak' })) } })],
  ['trees in a chunk', 1024, (n) => ({ terrain: { edits: [{ x: 0, y: 0, trees: list(n, () => TREE) }] } })],
  ['heightmap samples', 8193, (n) => ({ terrain: { heightmap: { file: 'a.raw', samples: [2, n] } } })],
  ['times of day', 24, (n) => ({ sun: { times: list(n, (i) => ({ name: `t${i}`, time: 9 })) } })],
  ['nesting', 64, (n) => ({ properties: nested(n) })],
  ['a cell, in chunks', 2 ** 24 / 32, (n) => tiles([{ x: -32 * n, y: 0, cells: ['1'] }])],
];

const LARGE = [
  ['lights', 200_000, (n) => ({ lights: list(n, () => LIGHT) })],
  ['hulls', 1e6, (n) => ({ hulls: list(n, () => HULL) })],
  ['sprites', 1e6, (n) => ({ layers: [{ sprites: list(n, () => ({ image: 'a.png' })) }] })],
  ['markers', 1e6, (n) => ({ markers: list(n, () => ({ position: [1, 2] })) })],
  ['points', 1e6, (n) => ({ hulls: [{ points: list(n, (i) => [i, i % 2]) }] })],
  ['props', 100_000, (n) => ({ props: list(n, () => PROP) })],
  ['terrain chunks', 32_768, (n) => ({ terrain: { edits: list(n, (i) => ({ x: i % 200, y: Math.floor(i / 200) })) } })],
  ['chunks', 131_072, (n) => tiles(list(n, (i) => ({ x: 32 * i, y: 0, cells: ['1'] })))],
];

test.each(SOAK ? [...QUICK, ...LARGE] : QUICK)('%s: %d is read, and more is refused', (_, limit, fields) => {
  parseScene(sceneText(fields(limit)));
  expect(() => parseScene(sceneText(fields(limit + 1)))).toThrow(/limit|at most|at least|more than|between|within/);
});

test('an image may have 16,384 pixels a side', async () => {
  const folder = project({ 'at.png': png(1, 1, 16_384), 'past.png': png(1, 16_385, 1) });
  expect((await readImage(folder.path('at.png'))).height).toBe(16_384);
  await expect(readImage(folder.path('past.png'))).rejects.toThrow('limit of 16384');
});

test('a level may have 134,217,728 pixels a side', async () => {
  const map = (width) =>
    `<map orientation="orthogonal" width="${width}" height="1" tilewidth="8" tileheight="8"><objectgroup/></map>`;
  const { root } = project({ 'at.tmx': map(2 ** 24), 'past.tmx': map(2 ** 24 - 1).replace('"8"', '"9"') });
  expect(importedScene('at.tmx', (await readMapIn(root, 'at.tmx')).maps[0]).size).toEqual([2 ** 27, 8]);
  await expect(readMapIn(root, 'past.tmx')).rejects.toThrow('limit of 134217728');
});

test('an image or a scene may have 256 MiB', async () => {
  const folder = project({ 'a.png': png(), 'a.gloam.json': sceneText().padEnd(SOAK ? 2 ** 28 : 0) });
  for (const [name, read] of Object.entries({ 'a.png': readImage, 'a.gloam.json': readScene })) {
    if (SOAK) truncateSync(folder.path(name), 2 ** 28);
    await read(folder.path(name));
    truncateSync(folder.path(name), 2 ** 28 + 1);
    await expect(read(folder.path(name))).rejects.toThrow('limit of 256 MiB');
  }
});
