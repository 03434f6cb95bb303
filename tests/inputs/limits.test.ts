// Each limit of a file that is read, at its value and just past it. The numbers are the manual's, not the code's.
import { truncateSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readImage } from '../../electron/services/images';
import { readMapIn } from '../../electron/services/maps';
import { readModelText } from '../../electron/services/models';
import { PNG_END, pngChunk, pngStart } from '../../electron/services/png-chunks';
import { readScene } from '../../electron/services/scenes';
import { heightmapOf } from '../../electron/services/world-files';
import { importedScene } from '../../shared/formats/link/import';
import { readObj } from '../../shared/formats/obj/read';
import { parseScene } from '../../shared/scene/parse';
import { decodeCapped } from '../../shared/scene/png';
import { readHeightmap } from '../../shared/world/heightmap';
import { png, project, sceneText } from '../host/project';
import { aseprite, layer } from '../ldtk/aseprite-file';
import * as ldtk from '../ldtk/project-file';
import { readFrom, readOne, tmx } from '../tiled/files';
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

test('a model may have 256 MiB, and a heightmap 8,193 samples a side', async () => {
  const folder = project({ 'a.obj': '', 'a.raw': '' });
  truncateSync(folder.path('a.obj'), SOAK ? 2 ** 28 : 0);
  await readModelText(folder.path('a.obj'));
  truncateSync(folder.path('a.obj'), 2 ** 28 + 1);
  await expect(readModelText(folder.path('a.obj'))).rejects.toThrow('limit of 256 MiB');

  expect(readHeightmap(png(1, 8193, 2), { file: 'a.png' }).width).toBe(8193);
  expect(() => readHeightmap(png(1, 2, 8194), { file: 'a.png' })).toThrow('from 2 to 8193 a side');
  if (!SOAK) return;
  const raw = (side) => {
    truncateSync(folder.path('a.raw'), 2 * side ** 2);
    return heightmapOf({ terrain: { heightmap: { file: 'a.raw' } } }, folder.root);
  };
  expect((await raw(8193)).height).toBe(8193);
  await expect(raw(8194)).rejects.toThrow('from 2 to 8193 a side');
});

test("a model's points may lie at the furthest coordinate", async () => {
  const read = (x) => readObj('a.obj', { bytes: async () => Buffer.from(`v ${x} 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3`) });
  await read(-1e9);
  await expect(read(-1e9 - 1)).rejects.toThrow('beyond ±1000000000');
});

test('a PNG may unpack to 512 MiB', () => {
  const file = (height, data) =>
    Buffer.concat([pngStart(16_384, height, 4), pngChunk('IDAT', deflateSync(data, { level: 1 })), PNG_END]);
  if (SOAK) expect(decodeCapped(file(8192, Buffer.alloc(2 ** 29 + 8192))).data.length).toBe(2 ** 29);
  expect(() => decodeCapped(file(8193, Buffer.alloc(1)))).toThrow('limit of 512 MiB');
});

test('an Aseprite file may have 8192 × 8192 pixels, and groups 64 deep', async () => {
  const nest = (levels) => list(levels + 1, (depth) => layer({ depth, kind: depth < levels ? 1 : 0 }));
  const folder = project({
    'at.ase': aseprite([8192, SOAK ? 8192 : 1], [layer()]),
    'past.ase': aseprite([8192, 8193], [layer()]),
    'deep.ase': aseprite([1, 1], nest(64)),
    'deeper.ase': aseprite([1, 1], nest(65)),
  });
  const read = (name) => readImage(folder.path(name));
  expect([(await read('at.ase')).width, (await read('deep.ase')).width]).toEqual([8192, 1]);
  await expect(read('past.ase')).rejects.toThrow('8192 × 8193 pixels; the limit is 8192 × 8192');
  await expect(read('deeper.ase')).rejects.toThrow('groups more than 64 deep');
});

test('a Tiled map may have 134,217,728 cells', async () => {
  const cells = (width, height, data) =>
    `<layer name="Last" width="${width}" height="${height}"><data encoding="base64" compression="zlib">${data}</data></layer>`;
  const empty = (count) => deflateSync(Buffer.alloc(4 * count), { level: 1 }).toString('base64');
  // Without a soak the large layer is cut short, which is met only once its size has been let through.
  const full = cells(16_384, 8192, empty(SOAK ? 2 ** 27 : 1));
  if (SOAK) expect((await readOne(tmx(full))).layers).toHaveLength(1);
  else await expect(readOne(tmx(full))).rejects.toThrow('1 of the 134217728 cells');
  await expect(readOne(tmx(cells(1, 1, empty(1)) + full))).rejects.toThrow('limit of 134,217,728 cells');
});

test('a Tiled map or an LDtk level may have 1,000 layers', async () => {
  const tiled = (count) => readOne(tmx(list(count, (i) => `<objectgroup id="${i + 1}"/>`).join('')));
  await tiled(1000);
  await expect(tiled(1001)).rejects.toThrow('more than 1000 layers');
  const read = (count) => {
    const layers = list(count, (i) => ldtk.layer(`Layer${i}`, 'Entities', { layerDefUid: i }));
    return readMapIn(project({ 'a.ldtk': JSON.stringify(ldtk.project([ldtk.level('A', layers)])) }).root, 'a.ldtk');
  };
  await read(1000);
  await expect(read(1001)).rejects.toThrow(/layerInstances.*1000/);
});

test('a world may place a map at the furthest coordinate', async () => {
  const read = (x) => readFrom('a.world', { 'a.world': { maps: [{ fileName: 'a.tmx', x, y: 0 }] }, 'a.tmx': tmx('') });
  expect((await read(-1e9)).maps).toHaveLength(1);
  await expect(read(-1e9 - 1)).rejects.toThrow('1000000000');
});
