import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { imagePaths } from '../../shared/scene/images';
import { parseScene } from '../../shared/scene/parse';
import { CLI, png, project, sceneText, sceneWithImage, serve, serveWith } from './project';

const SAMPLE = 'resources/samples/crypt/crypt.gloam.json';
const wide = (width) => sceneText({ size: [width, 40] });

async function edit(folder, ...args) {
  const editor = await serve(folder, ...args);
  const { document, text } = await editor.ask('start');
  const save = (saved, options = {}) => editor.ask('save', { id: document.id, text: saved, ...options });
  const saveAs = async (saved, name) => save(saved, { path: await editor.pick('save', folder.path(name)) });
  return { ...editor, document, text, save, saveAs };
}

test('Save As rebases images, and so does every later save', async () => {
  const folder = project({ 'a.gloam.json': sceneWithImage('art/é rug.png'), 'art/é rug.png': png() });
  const editor = await edit(folder, 'a.gloam.json');
  const { document } = await editor.saveAs(editor.text, 'x/y/b');
  expect(document).toMatchObject({ name: 'b', path: folder.path('x/y/b.gloam.json') });
  const first = folder.read('x/y/b.gloam.json');
  expect(imagePaths(parseScene(first))).toEqual(['../../art/é rug.png']);
  expect((await editor.save(editor.text)).status).toBe('saved');
  expect(folder.read('x/y/b.gloam.json')).toBe(first);

  const reloaded = await editor.ask('start');
  expect((await editor.ask('save', { id: reloaded.document.id, text: reloaded.text })).document.name).toBe('b');
  expect(folder.read('x/y/b.gloam.json')).toBe(first);
});

test('an outside change is kept until the user says to overwrite it', async () => {
  const folder = project({ 'a.gloam.json': `\uFEFF${wide(50)}\r\n` });
  const editor = await edit(folder, 'a.gloam.json');
  const quick = await Promise.all([51, 52, 53].map((width) => editor.save(wide(width))));
  expect(quick.map(({ status }) => status)).toEqual(['saved', 'saved', 'saved']);
  folder.write('a.gloam.json', wide(60));
  expect(await editor.save(wide(54))).toEqual({ status: 'changed-outside' });
  expect(folder.read('a.gloam.json')).toBe(wide(60));
  await editor.save(wide(54), { overwrite: true });
  expect(folder.json('a.gloam.json').size).toEqual([54, 40]);
});

test.skipIf(process.platform === 'win32')('a save that fails part way leaves the file whole', async () => {
  const folder = project({ 'a.gloam.json': sceneText() });
  // A limit on file size cuts a write short, as a full disk does.
  const script = 'ulimit -f 16; exec "$@" --serve --no-open a.gloam.json';
  const editor = await serveWith('sh', ['-c', script, 'sh', process.execPath, CLI], { cwd: folder.root });
  const { id } = (await editor.ask('start')).document;
  const text = sceneText({ properties: { notes: 'x'.repeat(100_000) } });
  expect((await editor.ask('save', { id, text })).error).toMatch(/^Cannot save .*too large/);
  expect((await editor.ask('save', { id, text: '{"version": 1}' })).error).toContain('size');
  expect(folder.read('a.gloam.json')).toBe(sceneText());
  expect(readdirSync(folder.root)).toEqual(['a.gloam.json']);
  expect((await editor.ask('save', { id, text: wide(50) })).status).toBe('saved');
});

test.skipIf(process.platform === 'win32')('a save keeps links and permissions', async () => {
  const folder = project({ 'real.gloam.json': sceneText() });
  chmodSync(folder.path('real.gloam.json'), 0o640);
  symlinkSync('real.gloam.json', folder.path('link.gloam.json'));
  await (await edit(folder, 'link.gloam.json')).save(wide(50));
  expect(lstatSync(folder.path('link.gloam.json')).isSymbolicLink()).toBe(true);
  expect(folder.json('real.gloam.json').size).toEqual([50, 40]);
  expect(statSync(folder.path('real.gloam.json')).mode & 0o777).toBe(0o640);
});

test('the sample saves as a copy with its art, replacing none of the user’s', async () => {
  const originals = imagePaths(parseScene(readFileSync(SAMPLE, 'utf8')));
  const folder = project({ [originals[0]]: 'mine' });
  const editor = await edit(folder);
  expect(editor.document).toEqual({ id: expect.any(String), name: 'crypt', folder: folder.root });
  expect((await editor.save(editor.text)).error).toContain('Choose where');
  const path = await editor.pick('save', join(process.cwd(), SAMPLE));
  expect((await editor.save(editor.text, { path })).error).toContain('that is the sample');

  await editor.saveAs(editor.text, 'copy');
  const copies = imagePaths(parseScene(folder.read('copy.gloam.json')));
  expect(folder.read(originals[0])).toBe('mine');
  expect(copies).toEqual([originals[0].replace('.png', '-2.png'), ...originals.slice(1)]);
  copies.forEach((copy, index) => {
    const original = readFileSync(join(dirname(SAMPLE), originals[index]));
    expect(readFileSync(folder.path(copy)).equals(original)).toBe(true);
  });
});

test('Export reports progress and writes what --bake writes', async () => {
  const folder = project({ 'a.gloam.json': sceneWithImage('rug.png'), 'rug.png': png() });
  const editor = await edit(folder, 'a.gloam.json');
  const out = await editor.pick('export', folder.path('exported'));
  const response = await editor.post('export', { id: editor.document.id, text: editor.text, folder: out });
  const events = (await response.text())
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(events.slice(-2)).toMatchObject([
    { type: 'progress', done: 1, total: 1 },
    { type: 'done', result: { folder: folder.path('exported/a'), pages: 1 } },
  ]);
  folder.gloam('--bake', 'a.gloam.json', '--out', 'baked');
  for (const file of ['a/scene.json', 'a/lightmap.json']) {
    expect(folder.read(`exported/${file}`)).toBe(folder.read(`baked/${file}`));
  }
});

test('a cancelled export stops and leaves nothing', async () => {
  const lights = [{ position: [9000, 7000], radius: 30_000 }];
  const folder = project({ 'a.gloam.json': sceneText({ size: [20_000, 20_000], lights }) });
  const editor = await edit(folder, 'a.gloam.json');
  const out = await editor.pick('export', folder.path('out'));
  const cancel = new AbortController();
  await editor.post('export', { id: editor.document.id, text: editor.text, folder: out }, cancel.signal);
  const written = () => (existsSync(folder.path('out/a')) ? readdirSync(folder.path('out/a')).length : 0);
  await expect.poll(written, { timeout: 60_000 }).toBeGreaterThan(0);
  cancel.abort();
  await expect.poll(written, { timeout: 60_000 }).toBe(0);
});
