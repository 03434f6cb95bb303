import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { bakeLevel } from '../../electron/services/bake/level';
import { findPlaces } from '../../electron/services/bake/places';
import { inThisThread } from '../../electron/services/bake/pool';
import { findCurrent } from '../../electron/services/bake/record';
import { sceneOf } from '../support/random-scene';
import { CLI, png, project, sceneText, sceneWithImage } from './project';

const lamp = (x, more = {}) => ({ id: `lamp-${x}`, position: [x, 12], radius: 60, ...more });
const wall = (x, more = {}) => ({
  points: [
    [x, 2],
    [x + 3, 30],
  ],
  open: true,
  ...more,
});
/** Three pages, each with a lamp. */
const strip = (more = {}) => ({ size: [2200, 24], lights: [lamp(100), lamp(1500), lamp(2150)], ...more });

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
const contents = (folder) =>
  Object.fromEntries(filesIn(folder).map((name) => [name, readFileSync(join(folder, name), 'base64')]));

/** The level `a.gloam.json`, baked in this process. */
function levelIn(files) {
  const folder = project(files);
  const task = (more) => ({
    file: folder.path('a.gloam.json'),
    outFolder: folder.path('out/a'),
    overrides: {},
    mode: 'update',
    ...more,
  });
  const bake = async (more = {}) => (await bakeLevel(task(more), { bakers: inThisThread })).result;
  return { ...folder, bake, isCurrent: (more = {}) => findCurrent(task(more), new Map()) !== undefined };
}

describe('the pages that a change makes stale', () => {
  const keys = (fields, art = []) => findPlaces(sceneOf(strip(fields)), new Map(art)).all.map(({ key }) => key);
  const stale = (before, after) => before.flatMap((key, place) => (key === after[place] ? [] : place));
  const zones = [{ points: [...wall(1100).points, [1200, 9]] }];
  const bounce = { lighting: { bounces: 1 } };

  test.each([
    ['a lamp moved', { lights: [lamp(100)] }, { lights: [lamp(100, { position: [101, 12] })] }, [0]],
    ['a lamp whose light is only blurred over a border', { lights: [] }, { lights: [lamp(962)] }, [0, 1]],
    ['a lamp renamed', { lights: [lamp(100)] }, { lights: [lamp(100, { name: 'Hall' })] }, []],
    ['a live lamp', { lights: [] }, { lights: [lamp(100, { mode: 'live' })] }, []],
    ['a wall that shades the next page', { lights: [lamp(980)] }, { lights: [lamp(980)], hulls: [wall(990)] }, [0, 1]],
    ['a wall turned to glass', { hulls: [wall(1510)] }, { hulls: [wall(1510, { transmission: '#ff0000' })] }, [1]],
    ['ambient, under a zone only', { zones }, { zones, lighting: { ambient: '#000001' } }, [1]],
    ['the blur', {}, { lighting: { blur: 4 } }, [0, 1, 2]],
    ['any wall, with bounce', bounce, { ...bounce, hulls: [wall(10)] }, [0, 1, 2]],
  ])('%s', (_, before, after, places) => {
    expect(stale(keys(before), keys(after))).toEqual(places);
  });

  test("a cookie's content", () => {
    const fields = { lights: [lamp(1500, { cookie: 'c.png' })] };
    expect(stale(keys(fields, [['c.png', 'one']]), keys(fields, [['c.png', 'two']]))).toEqual([1]);
  });
});

test('a moved lamp rewrites its page alone, and the export is the same as a fresh one', async () => {
  const hulls = [wall(110), wall(1510), wall(1480), wall(2140)];
  const level = levelIn({ 'a.gloam.json': sceneText(strip({ hulls })) });
  await level.bake();
  const inodes = () =>
    level.json('out/a/lightmap.json').pages.map(({ file }) => statSync(level.path(`out/a/${file}`)).ino);
  const before = inodes();
  level.write('a.gloam.json', sceneText(strip({ hulls, lights: [lamp(100), lamp(1490), lamp(2150)] })));
  expect(await level.bake()).toMatchObject({ pages: 3, reused: 2, unchanged: false });
  expect(inodes().map((inode, i) => inode === before[i])).toEqual([true, false, true]);
  await level.bake({ outFolder: level.path('fresh/a') });
  expect(contents(level.path('out/a'))).toEqual(contents(level.path('fresh/a')));
  level.write('a.gloam.json', sceneText(strip({ hulls: [wall(110, { name: 'Gate' }), ...hulls.slice(1)] })));
  await level.bake();
  expect(level.json('out/a/scene.json').hulls[0].name).toBe('Gate');
  expect(await level.bake({ mode: 'force' })).toMatchObject({ reused: 0, unchanged: false });
});

describe('a level', () => {
  const tileset = (name) => `<tileset name="${name}" tilewidth="3" tileheight="2" tilecount="1" columns="1">
    <image source="${name}.png" width="3" height="2"/></tileset>`;
  const map = (cells) => `<map orientation="orthogonal" width="2" height="1" tilewidth="3" tileheight="2">
    <tileset firstgid="1" source="stone.tsx"/><tileset firstgid="2" source="lost.tsx"/>
    <layer id="1" name="Floor" width="2" height="1"><data encoding="csv">${cells}</data></layer></map>`;
  const layers = [{ sprites: [{ image: 'rug.png' }] }];
  const files = {
    'a.gloam.json': sceneText({ project: 'p.gloam-project.json', link: { map: 'm.tmx' }, layers }),
    'p.gloam-project.json': '{ "version": 1 }',
    'm.tmx': map('1,0'),
    'stone.tsx': tileset('stone'),
    'lost.tsx': tileset('lost'),
    'stone.png': png(10),
    'rug.png': png(20),
  };
  const edited = (name) => (level) => level.write(name, `${level.read(name)} `);
  const pageOf = (level) => `out/a/${level.json('out/a/lightmap.json').pages[0].file}`;

  test.each([
    ...['a.gloam.json', 'p.gloam-project.json', 'm.tmx', 'stone.tsx'].map((name) => [name, edited(name)]),
    ...['stone.png', 'rug.png', 'rug_n.png', 'lost.png'].map((name) => [name, (level) => level.write(name, png(30))]),
    ['the exported scene', edited('out/a/scene.json')],
    ['the manifest', (level) => level.write('out/a/lightmap.json', '<<<<<<< HEAD')],
    ['a deleted page', (level) => rmSync(level.path(pageOf(level)))],
    [
      'a damaged page',
      async (level) => (await new Promise((go) => setTimeout(go, 20)), level.write(pageOf(level), png())),
    ],
    [
      'the version',
      (level) => level.write('out/a/sources.json', level.read('out/a/sources.json').replace('"gloam": "', '$&0')),
    ],
  ])('is baked again after a change to %s', async (_, change) => {
    const level = levelIn(files);
    expect(await level.bake()).toMatchObject({ ok: true });
    expect(level.isCurrent()).toBe(true);
    await change(level);
    expect(level.isCurrent()).toBe(false);
    await level.bake();
    await level.bake({ outFolder: level.path('fresh/a') });
    expect(contents(level.path('out/a'))).toEqual(contents(level.path('fresh/a')));
  });

  test('is current in another checkout with other line ends, but not for other options', async () => {
    const level = levelIn(files);
    await level.bake();
    const copy = levelIn({});
    cpSync(level.root, copy.root, { recursive: true });
    for (const name of ['m.tmx', 'out/a/scene.json'])
      copy.write(name, `\uFEFF${copy.read(name).replaceAll('\n', '\r\n')}`);
    expect(copy.isCurrent({ overrides: { target: 'gloam' } })).toBe(true);
    expect(copy.isCurrent({ overrides: { target: 'image' } })).toBe(false);
    expect(await copy.bake({ mode: 'verify' })).toMatchObject({ ok: true, unchanged: true });
  });

  test('warns of a lost tileset image that no cell uses, and fails if one does', async () => {
    const level = levelIn(files);
    expect((await level.bake()).warnings.at(-1).message).toMatch(/^Tileset "lost".*lost\.png/);
    expect(level.read('out/a/scene.json')).not.toContain('lost.png');
    level.write('m.tmx', map('1,2'));
    expect(await level.bake()).toMatchObject({ ok: false, error: expect.stringMatching(/lost\.png: no such file/) });
  });
});

test('only files that the manifest lists, within its folder, are deleted or replaced', async () => {
  const level = levelIn({ 'a.gloam.json': sceneText({ export: { target: 'image' } }), 'out/keep.txt': 'mine' });
  await level.bake();
  const manifest = level.json('out/a/lightmap.json');
  const own = manifest.files.filter((name) => !['scene.json', 'sources.json'].includes(name));
  expect(own.length).toBeGreaterThan(0);
  level.write('out/a/lightmap.json', JSON.stringify({ ...manifest, files: [...manifest.files, '../keep.txt'] }));
  await level.bake({ overrides: { target: 'gloam' } });
  expect(own.filter((name) => existsSync(level.path(`out/a/${name}`)))).toEqual([]);
  expect(level.read('out/keep.txt')).toBe('mine');

  level.write(`out/a/${own[0]}`, 'mine');
  const before = contents(level.path('out'));
  expect((await level.bake()).error).toContain('a file that no bake wrote is there');
  expect(contents(level.path('out'))).toEqual(before);
});

test('a bake that stops dead leaves the earlier export whole, and the next goes on from there', async () => {
  const level = levelIn({ 'a.gloam.json': sceneText(strip()) });
  await level.bake();
  const before = contents(level.path('out/a'));
  level.write('a.gloam.json', sceneText(strip({ lights: [lamp(110), lamp(1510), lamp(2160)] })));
  // A copy taken between two pages is what a killed process would leave.
  await bakeLevel(
    { file: level.path('a.gloam.json'), outFolder: level.path('out/a'), overrides: {}, mode: 'update' },
    {
      bakers: async () => ({ ...(await inThisThread(1)), lanes: 1 }),
      onProgress: (done) => done === 2 && cpSync(level.path('out'), level.path('killed'), { recursive: true }),
    },
  );
  expect(contents(level.path('killed/a'))).toMatchObject(before);
  // The first of its two new pages is no longer wanted.
  level.write('a.gloam.json', sceneText(strip({ lights: [lamp(120), lamp(1510), lamp(2160)] })));
  expect(await level.bake({ outFolder: level.path('killed/a') })).toMatchObject({ pages: 3, reused: 1 });
  await level.bake();
  expect(contents(level.path('killed/a'))).toEqual(contents(level.path('out/a')));
});

describe('the command', () => {
  const levels = {
    'l/a.gloam.json': sceneWithImage('rug.png'),
    'l/b&.gloam.json': sceneText({ lighting: { ambient: '#000040' } }),
    'l/long.gloam.json': sceneText(strip({ size: [9000, 8] })),
    'l/x/a.gloam.json': sceneText({ size: [30, 20] }),
    'l/rug.png': png(),
  };
  function bake(folder, out, ...flags) {
    const { status, stdout } = folder.gloam('--bake', 'l', '--out', out, '--json', ...flags);
    return { status, ...JSON.parse(stdout) };
  }

  test('shards add up to one run on the workers, which is then skipped, and verified without writing', () => {
    const folder = project(levels);
    expect(bake(folder, 'whole')).toMatchObject({ status: 0, baked: 4 });
    for (const shard of ['1/2', '2/2']) expect(bake(folder, 'parts', '--shard', shard).baked).toBe(2);
    const before = contents(folder.path('whole'));
    expect(contents(folder.path('parts'))).toEqual(before);
    expect(bake(folder, 'whole')).toMatchObject({ status: 0, baked: 0, unchanged: 4 });

    folder.write('l/rug.png', png(1));
    const { results, ...counts } = bake(folder, 'whole', '--verify');
    expect(counts).toMatchObject({ status: 1, ok: false, stale: 1, unchanged: 3, failed: 0 });
    expect(results[0].error).toMatch(/a\.gloam\.json: its bake is stale: art\/rug/);
    expect(contents(folder.path('whole'))).toEqual(before);
  });

  test('the contact sheet pictures each level, and keeps names and errors as text', () => {
    const folder = project({ ...levels, 'l/bad.gloam.json': sceneText({ '<script>': 1 }) });
    expect(bake(folder, 'out', '--sheet', 'report/sheet.html')).toMatchObject({ status: 1, baked: 4, failed: 1 });
    const sheet = folder.read('report/sheet.html');
    expect(sheet).toContain('&lt;script&gt;');
    expect(sheet).toContain('b&amp;.gloam.json');
    const pictures = [...sheet.matchAll(/base64,([^"]+)/g)].map(([, data]) => decode(Buffer.from(data, 'base64')));
    expect(pictures.map(({ width }) => width)).toEqual([64, 64, 311, 30]);
    const pixel = (x, y) => [...pictures[1].data.subarray(3 * (64 * y + x)).subarray(0, 3)];
    expect(pixel(63, 39)).toEqual([0, 0, 45]);
    expect(pixel(20, 12)[0]).toBeGreaterThan(170);
  });

  test('--watch bakes a level once its art appears, and a new scene', async () => {
    const folder = project({ 'l/a.gloam.json': sceneWithImage('rug.png') });
    const child = spawn(process.execPath, [CLI, '--bake', 'l', '--out', 'out', '--watch', '--json'], {
      cwd: folder.root,
    });
    const closed = once(child, 'close');
    onTestFinished(async () => void (child.kill(), await closed));
    let output = '';
    child.stdout.on('data', (text) => (output += text));
    const round = (index) => vi.waitFor(() => JSON.parse(output.split('\n')[index]), { timeout: 20_000 });
    expect(await round(0)).toMatchObject({ failed: 1 });
    folder.write('l/rug.png', png(1));
    expect(await round(1)).toMatchObject({ baked: 1 });
    folder.write('l/b.gloam.json', sceneText());
    expect((await round(2)).results).toMatchObject([{ input: join('l', 'b.gloam.json'), ok: true }]);
  });
});
