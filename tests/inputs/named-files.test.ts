import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { isNetworkPath, resolveNamed } from '../../electron/services/named-paths';
import { PNG_END, pngChunk, pngStart } from '../../electron/services/png-chunks';
import { checkOpens, readScene } from '../../electron/services/scenes';
import { decodeCapped } from '../../shared/scene/png';
import { png, project, sceneText } from '../host/project';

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
