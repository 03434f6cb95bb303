import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readFullScene } from '../../electron/services/full-scene';
import { readMapIn } from '../../electron/services/maps';
import { imagePaths } from '../../shared/scene/images';
import { toRgb } from '../../shared/scene/color';
import { openStage } from '../engine/stage';
import { project } from '../host/project';
import { readPicture } from '../tiled/pictures';
import { box, exportLevel, LEVEL, shareWithin, writeLevel } from './proof';

const env = { ...process.env, QT_QPA_PLATFORM: 'offscreen' };
const hasTiled = spawnSync('tmxrasterizer', ['--version'], { env }).status === 0;

/** An overlay shows only grey light that is no brighter than the art. */
const GREY = {
  lighting: { ambient: '#404040' },
  groups: [{ name: 'alarm', power: 0.8 }],
  zones: LEVEL.zones.map((zone) => ({ ...zone, color: '#181818' })),
  lights: LEVEL.lights.map((light) => ({ ...light, color: '#ffffff', power: 0.6 })),
};
const ODD = 'a "b" <c> & \'d\' $& 🕯\nnext';

const CELLS = [1, 2, 3, 4, 1, 2, 4, 0, 2147483649, 3, 2, 1, 1, 1, 2, 2, 3, 3, 4, 3, 2, 1, 0, 4];
const TMX = `\ufeff<?xml version="1.0" encoding="UTF-8"?>
<!-- 🕯 <layer> -->
<map version="1.8" orientation="orthogonal" width="6" height="4" tilewidth="16" tileheight="16" nextlayerid="4">
 <properties><property name="music" type="file" value="../sound/a &amp; b.ogg"/></properties>
 <tileset firstgid="1" source='sets/stones.tsx'/>
 <layer id="1" name="Floor" width="6" height="4"><data encoding="csv">${CELLS}</data></layer>
 <group id="2" name="Above"><imagelayer id="3" name="Rug"><image source="../art/rug.png"/></imagelayer></group>
</map>`.replaceAll('\n', '\r\n');
const TMJ = JSON.stringify({
  ...{ type: 'map', orientation: 'orthogonal', width: 6, height: 4, tilewidth: 16, tileheight: 16 },
  properties: [{ name: 'music', type: 'file', value: '../sound/a & b.ogg' }],
  tilesets: [{ firstgid: 1, source: 'sets/stones.tsx' }],
  layers: [
    { id: 1, type: 'tilelayer', name: 'Floor', width: 6, height: 4, data: CELLS, visible: true, opacity: 1 },
    { id: 3, type: 'imagelayer', name: 'Rug', image: '../art/rug.png', visible: true, opacity: 1 },
  ],
});

function linkedLevel(map, overrides = []) {
  const folder = project({
    'maps é/room.tmx': TMX,
    'maps é/room.tmj': TMJ,
    'maps é/all.world': JSON.stringify({ maps: [{ fileName: 'room.tmj', x: 0, y: 0 }] }),
    'maps é/sets/stones.tsx':
      '<tileset name="s" tilewidth="16" tileheight="16"><image source="../../art/stones.png" width="32" height="32"/></tileset>',
  });
  const sprite = (id, position) => ({ id, image: 'art/rug.png', position });
  return writeLevel(folder.path('.'), {
    ...{ ...GREY, origin: [0, 0], size: [96, 64], zones: [], tilesets: [] },
    link: { map: `maps é/${map}`, overrides },
    markers: [{ id: 'odd', name: ODD, position: [3, 4], properties: { [ODD]: ODD, list: [1, 2], gloamId: 5 } }],
    layers: [
      { id: 'signs', plane: 'foreground', sprites: [sprite('sign', [60, 6])] },
      { id: 'props', sprites: [{ ...sprite('rug', [30, 40]), source: [4, 2, 18, 9], tint: '#80ffc0', opacity: 0.6 }] },
    ],
  });
}

const mapIn = async (folder, name) => (await readMapIn(folder, name)).maps[0];

describe.skipIf(!hasTiled)("tmxrasterizer, where it is installed, draws the editor's picture", () => {
  let stage;
  beforeAll(async () => void (stage = await openStage()));
  afterAll(() => stage.close());

  async function editorShows(file) {
    const { scene } = await readFullScene(file);
    await stage.reset(
      Object.fromEntries(imagePaths(scene).map((path) => [path, readFileSync(join(file, '..', path))])),
    );
    const { width, height, at } = await stage.draw(scene);
    const pixels = Array.from({ length: width * height }, (_, i) => [...at(i % width, Math.floor(i / width)), 255]);
    return { width, height, rgba: pixels.flat() };
  }

  /** Runs the docs page's command. The picture is laid over the map's background, and cut to `part`. */
  function tiledShows(folder, name, [left, top, width, height]) {
    const page = readFileSync(new URL('../../docs/engines/tiled.md', import.meta.url), 'utf8');
    const [command, ...flags] = /^tmxrasterizer .*(?= \S+ \S+$)/m.exec(page)[0].split(' ');
    execFileSync(command, [...flags, name, 'shown.png'], { cwd: folder, env, stdio: 'pipe' });
    const shown = readPicture(join(folder, 'shown.png'));
    const under = toRgb(LEVEL.backgroundColor);
    const rgba = Array.from({ length: 4 * width * height }, (_, i) => {
      const at = 4 * ((top + Math.floor(i / 4 / width)) * shown.width + left + ((i >> 2) % width));
      const alpha = shown.rgba[at + 3];
      return (shown.rgba[at + (i % 4)] * alpha) / 255 + under[i % 4] * (255 - alpha);
    });
    return { width, height, rgba };
  }

  test.each([
    ['tiles, sprites, zones and groups', {}],
    ['coarse texels', { lighting: { ambient: '#404040', texelSize: 2 } }],
    ['no tiles', { layers: LEVEL.layers.slice(1), size: [251, 150] }],
  ])('of a new map with %s', async (_, changes) => {
    const file = writeLevel(project({}).path('.'), { ...GREY, ...changes });
    const { folder } = await exportLevel(file, { target: 'tiled', bakeLive: true });
    const expected = await editorShows(file);
    const shown = tiledShows(folder, 'yard.tmx', [0, 0, expected.width, expected.height]);
    expect(shareWithin(shown, expected)).toBeGreaterThan(0.99);
  });

  test.each([
    { type: 'isometric', cellSize: [32, 16], offset: [64, 32] },
    { type: 'hexagonal', cellSize: [16, 16], hexSide: 8, staggerAxis: 'x', offset: [-16, 32] },
  ])('of a new $type map', async (grid) => {
    const [floor, ...rest] = LEVEL.layers;
    const chunks = [{ x: 0, y: 0, cells: ['0', '0 1 2 3h 4', '0 4 0 1v 2', '0 2*3'] }];
    const file = writeLevel(project({}).path('.'), {
      ...GREY,
      layers: [{ ...floor, tiles: { ...floor.tiles, grid, chunks } }, ...rest],
    });
    const { folder } = await exportLevel(file, { target: 'tiled', bakeLive: true });
    const map = await mapIn(folder, 'yard.tmx');
    const { worldX, worldY } = map.properties;
    const lamp = map.objects.find(({ name }) => name === 'Lamp').outline.points[0];
    expect([lamp[0] + worldX, lamp[1] + worldY]).toEqual([20, 60]);
    // Tiled's picture ends with the map's cells, so the editor draws that much of the region.
    const [left, top] = [LEVEL.origin[0] - worldX - map.origin[0], LEVEL.origin[1] - worldY - map.origin[1]];
    const size = [Math.min(256, map.size[0] - left), Math.min(160, map.size[1] - top)];
    const part = JSON.parse(readFileSync(file, 'utf8'));
    const expected = await editorShows(writeLevel(join(file, '..'), { ...part, size }));
    expect(shareWithin(tiledShows(folder, 'yard.tmx', [left, top, ...size]), expected)).toBeGreaterThan(0.99);
  });

  test.each([
    ['room.tmx', 'yard.tmx'],
    ['room.tmj', 'yard.tmj'],
  ])("of a copy of %s, with the scene's own layers", async (map, copy) => {
    const file = linkedLevel(map);
    const { folder } = await exportLevel(file, { target: 'tiled', bakeLive: true });
    expect(shareWithin(tiledShows(folder, copy, [0, 0, 96, 64]), await editorShows(file))).toBeGreaterThan(0.99);
  });
});

test.each([
  ['room.tmx', 'yard.tmx'],
  ['all.world', 'yard.tmj'],
])('the copy of %s keeps its paths working and text as text, and can multiply', async (source, copy) => {
  const { folder, warnings } = await exportLevel(linkedLevel(source), { target: 'tiled', blend: 'multiply' });
  const { properties, layers, objects } = await mapIn(folder, copy);
  expect(properties.music).toContain('../../sound/a & b.ogg');
  expect(layers.slice(2, 5).map(({ name, blend }) => `${name} ${blend}`)).toEqual([
    'props normal',
    'Gloam light multiply',
    'signs normal',
  ]);
  expect(layers.slice(5).map(({ name }) => name)).toEqual(['Gloam lights', 'Gloam hulls', 'Gloam markers']);
  expect(objects.find(({ name }) => name === ODD).properties).toEqual({
    ...{ gloamId: 'odd', 'properties.gloamId': 5, list: '[1,2]' },
    [ODD]: ODD,
  });
  expect(objects.find(({ name }) => name === 'Crate').outline.points).toEqual(box(48, 56, 16, 24));
  expect(objects.find(({ name }) => name === 'Torch').properties).toMatchObject({ radius: 50, mode: 'live' });
  expect(readPicture(join(folder, 'light.png')).rgba.slice(-4).join()).toBe('64,64,64,255');
  expect(warnings[0].message).toContain('Tiled 1.12');
});

test.each([
  [[], []],
  [[{ id: 'map:sprite:image-3', moved: [5, 0] }], ['sprite:image-3']],
  [[{ id: 'map:sprite:image-3', removed: true }], ['layer:3']],
  [[{ id: 'map:layer:1', fields: { blend: 'add' } }], ['layer:1']],
])('the edits %j, which the copy of a map lacks, are named', async (overrides, ids) => {
  const { warnings } = await exportLevel(linkedLevel('room.tmx', overrides), { target: 'tiled' });
  expect(warnings.filter(({ message }) => message.includes('changed in Gloam')).map(({ id }) => id)).toEqual(ids);
});

test("a tile that its tileset lacks is not drawn as the next tileset's", async () => {
  const [floor] = LEVEL.layers;
  const tiles = { ...floor.tiles, chunks: [{ x: 0, y: 0, cells: ['4 5 6'] }] };
  const file = writeLevel(project({}).path('.'), { layers: [{ ...floor, tiles }, ...LEVEL.layers.slice(1)] });
  const { layers } = await mapIn((await exportLevel(file, { target: 'tiled' })).folder, 'yard.tmx');
  const { chunks } = layers.find(({ name }) => name === 'Floor').tiles;
  expect(chunks.flatMap(({ cells }) => [...cells].filter(Boolean))).toEqual([4]);
});

test('a layer is named if it has an order or a parallax origin that the map cannot hold', async () => {
  const [floor] = LEVEL.layers;
  const layer = (id, order, parallaxOrigin) => ({
    ...{ id, parallax: [0.5, 1], parallaxOrigin },
    tiles: { ...floor.tiles, grid: { cellSize: [8, 8], offset: [0, 32], order } },
  });
  const layers = [
    layer('first', 'right-down', [9, 0]),
    layer('upwards', 'right-up', [9, 0]),
    layer('far', 'right-down', [0, 0]),
  ];
  const { warnings } = await exportLevel(writeLevel(project({}).path('.'), { layers }), { target: 'tiled' });
  expect(warnings.filter(({ message }) => message.startsWith('Layer')).map(({ id }) => id)).toEqual(['far', 'upwards']);
});

test('the overlay warns that colour is lost, and of whose', async () => {
  const { warnings } = await exportLevel(writeLevel(project({}).path('.')), { target: 'tiled' });
  const ofColour = warnings.filter(({ message }) => /colour/i.test(message));
  expect(ofColour.map(({ id }) => id)).toEqual([undefined, 'lamp', 'siren', 'cellar']);
});

test('a wide scene has its light in pieces that meet', async () => {
  const lights = [{ position: [4096, 4], radius: 40, power: 0.7 }];
  const changes = {
    origin: [0, 0],
    size: [4200, 8],
    lighting: { texelSize: 3, blur: 0 },
    lights,
    layers: [],
    zones: [],
  };
  const { folder } = await exportLevel(writeLevel(project({}).path('.'), changes), { target: 'tiled' });
  const pieces = (await mapIn(folder, 'yard.tmx')).layers.filter(({ name }) => name.startsWith('Gloam light-'));
  expect(pieces.map(({ sprites }) => sprites[0].position.join())).toEqual(['0,0', '4096,0']);
  const [left, right] = pieces.map(({ sprites }) => readPicture(join(folder, sprites[0].image)));
  const alphaAt = ({ width, rgba }, x) => rgba[4 * (4 * width + x) + 3];
  for (const away of [0, 10, 25, 60]) {
    const t = Math.min(1, (away + 0.5) / 40);
    const expected = 255 - 64 - 255 * 0.7 * (1 - 3 * t * t + 2 * t ** 3);
    for (const alpha of [alphaAt(left, 4095 - away), alphaAt(right, away)])
      expect(Math.abs(alpha - expected)).toBeLessThan(2);
  }
});

test('the copy never replaces the linked map', async () => {
  const map = JSON.stringify({ ...JSON.parse(TMJ), tilesets: [], layers: [] });
  const folder = project({ 'out tiled/yard/yard.tmj': map });
  const file = writeLevel(folder.path('.'), { link: { map: 'out tiled/yard/yard.tmj' } });
  const failure = await exportLevel(file, { target: 'tiled' }).catch((error) => error);
  expect(failure.stderr).toContain('would replace the linked map');
  expect(folder.read('out tiled/yard/yard.tmj')).toBe(map);
});
