// Folders as they might come from someone else, beside files of the user's that they must not reach.
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readMapIn } from '../../electron/services/maps';
import { launch } from '../host/launch';
import { png, project, sceneText, sceneWithImage } from '../host/project';
import { tmx } from '../tiled/files';

const NOTE = 'PRIVATE note';

function link(folder, name, target) {
  mkdirSync(dirname(folder.path(name)), { recursive: true });
  symlinkSync(folder.path(target), folder.path(name));
}

const everythingIn = (path) =>
  readdirSync(path, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
    .join();

test('a file that is named as art, a map, a tileset, a heightmap or a material, and is none, is neither served nor exported', async () => {
  const linked = (map) => sceneText({ link: { map } });
  const folder = project({
    'home/note.txt': NOTE,
    'home/note.json': JSON.stringify({ note: NOTE }),
    'in/art.gloam.json': sceneWithImage('../home/note.txt'),
    'in/linked-art.gloam.json': sceneWithImage('note.png'),
    'in/map.gloam.json': linked('../home/note.json'),
    'in/linked-map.gloam.json': linked('note.tmx'),
    'in/tileset.gloam.json': linked('tileset.tmx'),
    'in/tileset.tmx': tmx('<tileset firstgid="1" source="../home/note.json"/>'),
    'in/land.gloam.json': sceneText({ terrain: { heightmap: { file: '../home/note.txt', samples: [4, 3] } } }),
    'in/linked-land.gloam.json': sceneText({ terrain: { heightmap: { file: 'note.raw', samples: [4, 3] } } }),
    'in/hut.gloam.json': sceneText({ props: [{ model: 'hut.obj', position: [9, 9] }] }),
    'in/hut.obj': 'mtllib note.mtl hut.mtl ../home/note.txt\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3',
    'in/hut.mtl': 'newmtl a\nmap_Kd ../home/note.txt',
    'in/sky.gloam.json': linked('sky.tmx'),
    'in/sky.tmx': tmx('<imagelayer name="Sky"><image source="../home/note.txt"/></imagelayer>'),
  });
  for (const name of ['in/note.png', 'in/note.tmx', 'in/note.raw', 'in/note.mtl']) link(folder, name, 'home/note.txt');

  const { stdout, stderr } = folder.gloam('--bake', 'in', '--out', 'out', '--jobs', '1');
  expect(stderr).toContain('not a PNG');
  const given = stdout + stderr + everythingIn(folder.path('out'));
  expect(given).not.toContain('PRIVATE');

  for (const [scene, call, body] of [
    ['linked-art', 'image', { image: 'note.png' }],
    ['linked-map', 'read-map', { map: 'note.tmx' }],
    ['map', 'read-map', { map: '../home/note.json' }],
    ['tileset', 'read-map', { map: 'tileset.tmx' }],
  ]) {
    const { ask, id } = await launch(folder, `in/${scene}.gloam.json`);
    expect((await ask(call, { id, ...body })).error).not.toContain('PRIVATE');
  }
});

test.each([
  ['art', 'home'],
  ['old', 'home'],
  ['.gloam-pending', 'home'],
  ['.gloam-pending/journal', 'home/note.txt'],
])('a link at %s in an earlier export leads no write or deletion out of it', (name, target) => {
  const folder = project({
    'home/note.txt': NOTE,
    'a.gloam.json': sceneWithImage('rug.png'),
    'rug.png': png(),
    'out/a/lightmap.json': JSON.stringify({ version: 1, pages: [], files: ['art/note.txt', 'old/note.txt'] }),
  });
  link(folder, `out/a/${name}`, target);
  const { status, stderr } = folder.gloam('--bake', 'a.gloam.json', '--out', 'out');
  expect(everythingIn(folder.path('home'))).toBe(NOTE);
  if (name === 'old') expect(status).toBe(0);
  else expect(stderr).toContain('is a link');
});

test.each(['scene.json', 'sources.json'])("a folder's own %s is not replaced by the scene named after it", (name) => {
  const folder = project({ 'data.gloam.json': sceneText(), [`game/data/${name}`]: '{"mine": true}' });
  expect(folder.gloam('--bake', 'data.gloam.json', '--out', 'game').stderr).toContain('no bake wrote');
  expect(everythingIn(folder.path('game'))).toBe('{"mine": true}');
});

test("a world's pattern that would run for years is refused", async () => {
  const folder = project({
    'all.world': JSON.stringify({ patterns: [{ regexp: '^(a+)+(\\d)(\\d)', multiplierX: 1, multiplierY: 1 }] }),
    [`${'a'.repeat(60)}.tmx`]: tmx(''),
  });
  await expect(readMapIn(folder.root, 'all.world')).rejects.toThrow(/all\.world: the pattern .* too long/);
});
