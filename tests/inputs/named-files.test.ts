import { truncateSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { checkFile } from '../../electron/services/check';
import { readIfAble } from '../../electron/services/files';
import { isNetworkPath, resolveNamed } from '../../electron/services/named-paths';
import { PNG_END, pngChunk, pngStart } from '../../electron/services/png-chunks';
import { renderPicture } from '../../electron/services/render';
import { checkOpens, readScene } from '../../electron/services/scenes';
import { decodeCapped } from '../../shared/scene/png';
import { launch } from '../host/launch';
import { png, project, sceneText } from '../host/project';
import { aseprite, layer } from '../ldtk/aseprite-file';

const TRIANGLE = 'v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3';
const props = (...models) => models.map((model) => ({ model, position: [9, 9] }));

test('network paths are told from local ones, and refused', () => {
  for (const path of [
    '//host/a.png',
    '\\\\host\\a.png',
    '/\\host/a.png',
    '\\\\?\\UNC\\host\\a',
    '\\??\\UNC\\host\\a',
  ]) {
    expect(() => resolveNamed('levels', path)).toThrow(`${path} is a network path`);
  }
  expect(['a.png', '../a.png', '/art/a.png', 'Z:/a.png', 'art//a.png'].filter(isNetworkPath)).toEqual([]);
});

test("a network path is one image's problem, in the editor and on the command line", async () => {
  // Refused as text, before any call to the system.
  const images = ['//host.invalid/a.png', 'absent.png', 'rug.png'];
  const layers = [{ sprites: images.map((image) => ({ image })) }];
  const folder = project({ 'a.gloam.json': sceneText({ layers }), 'rug.png': png() });
  const { ask, id } = await launch(folder, 'a.gloam.json');
  expect(await ask('check-images', { id, images: [...images, 'unchosen.png'] })).toEqual([
    { image: images[0], reason: expect.stringMatching(/^it is a network path/) },
    { image: 'absent.png', reason: 'no such file or folder' },
    { image: 'unchosen.png', reason: expect.stringContaining('was not chosen') },
  ]);
  const { problems } = await checkFile(folder.path('a.gloam.json'));
  expect(problems.map(({ message }) => message)).toEqual([
    expect.stringContaining('"//host.invalid/a.png" cannot be read: it is a network path'),
    expect.stringContaining('"absent.png" cannot be read'),
  ]);
});

test('a render reads models, materials and heightmaps within the limits, and no other kind of file', async () => {
  const terrain = { heightmap: { file: 'big.raw' } };
  const folder = project({
    'a.gloam.json': sceneText({ terrain, props: props('hut.obj', 'big.obj', 'folder.obj', 'note.txt') }),
    ...{ 'hut.obj': TRIANGLE, 'folder.obj/a': '', 'note.txt': 'note', 'big.obj': '', 'big.mtl': '', 'big.raw': '' },
  });
  for (const name of ['big.obj', 'big.mtl', 'big.raw']) truncateSync(folder.path(name), 2 ** 28 + 1);
  const answers = {};
  const openPage = async (url) => {
    for (const path of ['hut.obj', 'big.obj', 'big.mtl', 'big.raw', 'folder.obj', 'note.txt']) {
      answers[path] = (await (await fetch(new URL(`file?path=${path}`, url))).text()).slice(0, 300);
    }
    return { gone: Promise.resolve(), close: async () => {} };
  };
  const request = { file: folder.path('a.gloam.json'), out: folder.path('a.png'), view: 'lit' };
  await expect(renderPicture(request, openPage)).rejects.toThrow('The browser stopped');
  expect(answers).toEqual({
    'hut.obj': TRIANGLE,
    'big.obj': expect.stringContaining('big.obj: it is over the limit of 256 MiB'),
    'big.mtl': expect.stringContaining('big.mtl: it is over the limit of 256 MiB'),
    'big.raw': expect.stringContaining('big.raw: it is over the limit of 129 MiB'),
    'folder.obj': expect.stringContaining('it is not a file'),
    'note.txt': expect.stringContaining('it is not an .obj or .mtl file'),
  });
});

test('dropped art steps around a folder or a huge file of its name, without reading it', async () => {
  const folder = project({ 'a.gloam.json': sceneText(), 'art/rug.png/a': '', 'art/rug-2.png': '' });
  truncateSync(folder.path('art/rug-2.png'), 2 ** 31);
  expect(await (await launch(folder, 'a.gloam.json')).drop('rug.png', png())).toBe('art/rug-3.png');
});

test("a huge record in an export's folder is not read, and only costs a new bake", () => {
  const folder = project({ 'a.gloam.json': sceneText() });
  const bake = () => JSON.parse(folder.gloam('--bake', 'a.gloam.json', '--out', 'out', '--json').stdout).results[0];
  bake();
  truncateSync(folder.path('out/a/sources.json'), 2 ** 28 + 1);
  expect(readIfAble(folder.path('out/a/sources.json'))).toBeUndefined();
  expect(bake()).toMatchObject({ ok: true, reused: 0 });
});

test('a file that only has the name of a model, material or atlas leaves neither hash nor text in the export', () => {
  const real = {
    'real.aseprite': aseprite([1, 1], [layer()]),
    'real.ldtk': JSON.stringify({ defs: { layers: [] } }, null, 2),
  };
  const others = ['note.obj', 'note.mtl', 'note.ldtk', 'note.ase', 'note.aseprite'];
  const textures = [...Object.keys(real), ...others];
  const folder = project({
    ...real,
    ...Object.fromEntries(others.map((name) => [name, 'PRIVATE note'])),
    'a.gloam.json': sceneText({ props: props('hut.obj') }),
    'hut.obj': `mtllib hut.mtl note.mtl\n${textures.map((name) => `usemtl ${name}\n${TRIANGLE}`).join('\n')}`,
    'hut.mtl': `\uFEFF${textures.map((name) => `newmtl ${name}\nmap_Kd ${name}`).join('\r\n')}`,
  });
  const bake = () => JSON.parse(folder.gloam('--bake', 'a.gloam.json', '--out', 'out', '--json').stdout);
  expect(bake().results[0].error).toBeUndefined();
  const { sources } = folder.json('out/a/sources.json').from;
  expect(Object.keys(sources).filter((name) => sources[name] === 'not art')).toEqual(others.toSorted());
  const library = folder.json('out/a/lightmap.json').files.find((name) => name.endsWith('.mtl'));
  expect(folder.read(`out/a/${library}`)).not.toContain('PRIVATE');
  expect(bake().unchanged).toBe(1);
  folder.write('note.mtl', 'newmtl more');
  expect(bake().baked).toBe(1);
});

test('a texture that is no image leaves no hash in the export, and is noticed when it becomes one', () => {
  const folder = project({
    'note.json': '"one"',
    'a.gloam.json': sceneText({ props: [{ model: 'hut.obj', position: [9, 9] }] }),
    'hut.obj': 'mtllib hut.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3',
    'hut.mtl': 'newmtl a\nmap_Kd note.json',
  });
  const baked = () => JSON.parse(folder.gloam('--bake', 'a.gloam.json', '--out', 'out', '--json').stdout).baked;
  const sources = () => folder.json('out/a/sources.json').from.sources;
  const hash = expect.stringMatching(/^[\da-f]{16}$/);
  expect(baked()).toBe(1);
  expect(sources()).toEqual({ 'hut.obj': hash, 'hut.mtl': hash, 'note.json': 'not art' });
  folder.write('note.json', png());
  expect(baked()).toBe(1);
  expect(sources()['note.json']).toEqual(hash);
});

test('a scene that changes between the check at launch and its opening is read again', async () => {
  const folder = project({ 'a.gloam.json': sceneText() });
  await checkOpens(folder.path('a.gloam.json'));
  folder.write('a.gloam.json', sceneText({ size: [7, 5] }));
  expect((await readScene(folder.path('a.gloam.json'))).size).toEqual([7, 5]);
});

test('a PNG is unpacked no further than its header and the limit allow', () => {
  const file = (width, height, bytes, ...extra) =>
    Buffer.concat([pngStart(width, height), ...extra, pngChunk('IDAT', deflateSync(Buffer.alloc(bytes))), PNG_END]);
  expect(decodeCapped(file(3, 2, 20)).data).toHaveLength(18);
  expect(decodeCapped(file(3, 2, 20, pngChunk('iCCP', Buffer.from('a\0\0never read')))).width).toBe(3);
  expect(() => decodeCapped(file(3, 2, 200_000))).toThrow('more data than 3 × 2 pixels');
  expect(() => decodeCapped(file(16_000, 15_000, 20))).toThrow('over the limit of 512 MiB');
});
