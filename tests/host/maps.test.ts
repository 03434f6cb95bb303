import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { withTileHulls } from '../../shared/formats/tile-hulls';
import { pack, unpack } from '../../shared/host/transfer';
import { parseScene } from '../../shared/scene/parse';
import { launch } from './launch';
import { project, sceneText } from './project';
import { roomFiles, roomMap, STONE } from './room';

const LAMP = { id: 'lamp', position: [24, 24], radius: 200 };

function litRoom() {
  const folder = project(roomFiles());
  const { status, stdout, stderr } = folder.gloam('--import', 'maps/room.tmx', '--out', 'levels');
  expect([status, stdout]).toEqual([0, 'levels/room.gloam.json\n']);
  expect(stderr).toMatch(/Guessed: .*Walls/);
  folder.write('levels/room.gloam.json', JSON.stringify({ ...folder.json('levels/room.gloam.json'), lights: [LAMP] }));
  return folder;
}

function bakedBehindWall(folder, input = 'levels') {
  expect(folder.gloam('--bake', input, '--out', 'out').status).toBe(0);
  const { data, width } = decode(
    readFileSync(folder.path(`out/room/${folder.json('out/room/lightmap.json').pages[0].file}`)),
  );
  return data[3 * (25 * width + 100)];
}

test('--bake reads the map as it is now, and exports a scene that needs no map', () => {
  const folder = litRoom();
  expect(folder.json('levels/room.gloam.json')).toMatchObject({ size: [128, 48], link: { map: '../maps/room.tmx' } });
  expect(bakedBehindWall(folder)).toBe(0);
  folder.write('maps/room.tmx', roomMap({ gap: true }));
  expect(bakedBehindWall(folder)).toBeGreaterThan(20);

  const exported = parseScene(folder.read('out/room/scene.json'));
  expect([exported.link, exported.hulls.length]).toEqual([undefined, 2]);
  expect(readdirSync(folder.path('out/room/art'))).toEqual([expect.stringMatching(/^stone-e\.\w{8}\.png$/)]);
  rmSync(folder.path('sets'), { recursive: true });
  expect(folder.gloam('--bake', 'out/room/scene.json', '--out', 'again').stderr).toBe('');
  expect(folder.json('again/scene/lightmap.json')).toEqual(folder.json('out/room/lightmap.json'));
  const failed = folder.gloam('--bake', 'levels', '--out', 'out');
  expect([failed.status, failed.stderr]).toEqual([1, expect.stringContaining('sets/stone.tsx')]);
});

test('--import replaces no file, and goes on past a bad map', () => {
  const folder = litRoom();
  const before = folder.read('levels/room.gloam.json');
  folder.write('other/room.tmx', roomMap());
  const call = ['--import', 'gone.tmx', 'maps/room.tmx', 'other/room.tmx', '--out', 'levels', '--json'];
  const { status, stdout } = folder.gloam(...call);
  expect([status, folder.read('levels/room.gloam.json')]).toEqual([1, before]);
  expect(JSON.parse(stdout).results).toMatchObject([
    { ok: false, error: expect.stringMatching(/gone.tmx.*no such file/) },
    { scenes: [{ path: 'levels/room.gloam.json', kept: true }] },
    { scenes: [{ path: 'levels/room-2.gloam.json', kept: false }] },
  ]);
  expect(folder.gloam('--import', 'maps/room.tmx').status).toBe(2);
  expect(folder.gloam('--bake', 'maps/room.tmx', '--out', 'out').stderr).toMatch(/--import/);
  expect(existsSync(folder.path('out'))).toBe(false);
});

test('a document reads only the map that it names, watches its tileset, and keeps the link through Save As', async () => {
  const text = sceneText({ link: { map: '../maps/room.tmx' } });
  const folder = project({ ...roomFiles(), 'levels/a.gloam.json': text, 'maps/b.tmx': roomMap(), 'key.pem': 'secret' });
  const { ask, post, pick, watch, id } = await launch(folder, 'levels/a.gloam.json');
  const read = (map) => post('read-map', { id, map });
  const image = { id, image: '../sets/stone é.png' };
  expect((await (await read('../maps/b.tmx')).json()).error).toMatch(/not chosen/);
  expect((await post('link-map', { id, path: folder.path('maps/b.tmx') })).status).toBe(403);
  expect((await post('image', image)).status).toBe(400);
  expect(unpack(await (await read('../maps/room.tmx')).arrayBuffer()).source.size).toEqual([128, 48]);
  expect((await post('image', image)).status).toBe(200);

  const next = await watch();
  folder.write('sets/stone.tsx', STONE.replace('"stone"', '"granite"'));
  expect(await next()).toEqual({ type: 'map' });
  folder.write('maps/room.tmx', roomMap({ tileset: '../key.pem' }));
  expect(await (await read('../maps/room.tmx')).text()).toMatch(/key.pem.*must end in/);

  await ask('save', { id, text, path: await pick('save', folder.path('b')) });
  expect(folder.json('b.gloam.json').link.map).toBe('maps/room.tmx');
});

test('a dropped file is found by name, size and time, and may then be opened', async () => {
  const folder = project({ ...roomFiles(), 'old/room.tmx': roomMap() + '\n' });
  const { ask, id } = await launch(folder);
  const { size, mtimeMs } = statSync(folder.path('maps/room.tmx'));
  const dropped = { id, name: 'room.tmx', size, lastModified: Math.floor(mtimeMs) };
  expect(await ask('find-dropped', { ...dropped, lastModified: 5 })).toEqual({});
  const { path } = await ask('find-dropped', dropped);
  expect(await ask('open', { path })).toMatchObject({ map: 'room.tmx', document: { folder: folder.path('maps') } });
});

test('solid tiles of an own layer are exported as hulls, once', () => {
  const folder = project(roomFiles());
  folder.gloam('--import', 'maps/room.tmx', '--out', '.');
  folder.gloam('--bake', 'room.gloam.json', '--out', '.');
  const scene = folder.json('room/scene.json');
  const layers = scene.layers.map((layer) =>
    layer.tiles ? { ...layer, tiles: { ...layer.tiles, solid: true } } : layer,
  );
  folder.write('room/room.gloam.json', JSON.stringify({ ...scene, layers, hulls: [], lights: [LAMP] }));
  expect(bakedBehindWall(folder, 'room/room.gloam.json')).toBe(0);
  const exported = parseScene(folder.read('out/room/scene.json'));
  expect(withTileHulls(exported).hulls).toHaveLength(1);
  expect(exported.hulls).toHaveLength(1);
});

test('packing keeps cells, maps and text', () => {
  const cells = Uint32Array.of(1, 0xe0000007, 0);
  const value = { name: 'é', chunks: new Map([[-3, { cells }]]), more: [Uint32Array.of(9), cells, null] };
  expect(unpack(pack(value).buffer)).toEqual(value);
});
