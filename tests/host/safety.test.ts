import { existsSync, readdirSync, readFileSync, unwatchFile, watchFile, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from './launch';
import { png, project, sceneText, sceneWithImage } from './project';

const data = (...names) => join(process.env.GLOAM_DATA, ...names);
const wide = (width) => sceneText({ size: [width, 40] });

test('saves keep the ten versions before them, and an unchanged save adds none', async () => {
  const { ask, id } = await launch(project({ 'a.gloam.json': wide(100) }), 'a.gloam.json');
  for (let width = 101; width <= 112; width++) await ask('save', { id, text: wide(width) });
  await ask('save', { id, text: wide(112) });
  const folder = data('backups', readdirSync(data('backups'))[0]);
  const widths = readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).size[0]);
  expect(widths).toEqual([102, 103, 104, 105, 106, 107, 108, 109, 110, 111]);
});

test('an unusable data folder fails autosave with a reason, and a save warns that it has no backup', async () => {
  const folder = project({ 'a.gloam.json': wide(100), blocked: '' });
  process.env.GLOAM_DATA = folder.path('blocked');
  const { ask, id } = await launch(folder, 'a.gloam.json');
  expect((await ask('autosave', { id, text: wide(101) })).error).toMatch(/blocked.*not a folder/);
  const backupError = expect.stringMatching(/blocked.*not a folder/);
  expect(await ask('save', { id, text: wide(101) })).toMatchObject({ status: 'saved', backupError });
});

test('work is offered only when no page shows it, and recovering it still notices an outside change', async () => {
  const folder = project({ 'a.gloam.json': wide(100) });
  const shown = await launch(folder, 'a.gloam.json');
  await shown.watch();
  await shown.ask('autosave', { id: shown.id, text: wide(200) });
  const { ask, id } = await launch(folder, 'a.gloam.json');
  await ask('autosave', { id, text: wide(300) });
  expect((await ask('recoveries')).map((recovery) => recovery.id)).toEqual([id]);
  expect((await ask('discard-recovery', { id: shown.id })).error).toMatch(/already/);

  folder.write('a.gloam.json', wide(101));
  const { text } = await ask('recover', { id });
  expect(text).toBe(wide(300));
  expect((await ask('save', { id, text })).status).toBe('changed-outside');
  await ask('save', { id, text, overwrite: true });
  expect(await ask('recoveries')).toEqual([]);
});

test('an image dropped before the first save moves beside the scene, and replaces nothing', async () => {
  const folder = project({ 'art/rug.png': png(1) });
  const { ask, pick, drop, id } = await launch(folder);
  const image = await drop('rug.png', png(2));
  await ask('save', { id, text: sceneWithImage(image), path: await pick('save', folder.path('a')) });
  expect(folder.json('a.gloam.json').layers[0].sprites[0].image).toBe('art/rug-2.png');
  expect(await drop('rug.png', png(2))).toBe(image);
  expect(await drop('../rug.png', png(3))).toBe('art/rug-3.png');
  expect((await drop('notes.png', 'words')).error).toMatch(/notes.png.*not a PNG/);
  await ask('close', { id });
  const shades = readdirSync(folder.path('art')).map((name) => readFileSync(folder.path(`art/${name}`)));
  expect(shades).toEqual([png(2), png(3), png(1)]);
});

test('the listing has the art of the folder, without exports, and new art is reported', async () => {
  const files = { 'art/b.PNG': png(), 'out/a/lightmap.json': '{}', 'out/a/art/c.png': png() };
  const folder = project({ 'a.gloam.json': wide(9), ...files });
  const { ask, post, watch, id } = await launch(folder, 'a.gloam.json');
  expect(await ask('list-images', { id })).toEqual(['art/b.PNG']);
  expect((await post('image', { id, image: 'art/b.PNG' })).status).toBe(200);
  const next = await watch();
  folder.write('art/c.png', png());
  expect(await next()).toEqual({ type: 'folder' });
});

test('a pasted image is allowed only if the scene it came from had it', async () => {
  const folder = project({ 'a/a.gloam.json': sceneWithImage('rug.png'), 'b/b.gloam.json': wide(9) });
  const from = await launch(folder, 'a/a.gloam.json');
  await from.ask('copy-images', { id: from.id, images: ['rug.png', 'x.png'] });
  const { ask, id } = await launch(folder, 'b/b.gloam.json');
  expect(await ask('paste-images', { id, images: ['rug.png', 'x.png'] })).toEqual(['../a/rug.png', 'x.png']);
  expect((await ask('image', { id, image: 'x.png' })).error).toMatch(/not chosen/);
});

test('the watch reports an image that appears and an outside edit, but not a save', async () => {
  const folder = project({ 'a.gloam.json': sceneWithImage('art/rug.png') });
  const { ask, watch, id } = await launch(folder, 'a.gloam.json');
  const next = await watch();
  await ask('image', { id, image: 'art/rug.png' });
  await ask('save', { id, text: sceneWithImage('art/rug.png') });
  folder.write('art/rug.png', png());
  expect(await next()).toEqual({ type: 'image', image: 'art/rug.png' });
  folder.write('a.gloam.json', wide(7));
  expect(await next()).toEqual({ type: 'scene' });
});

test('preferences and recent files outlast a launch, and a damaged file is ignored', async () => {
  const folder = project({ 'a.gloam.json': wide(9), 'b.gloam.json': wide(9) });
  writeFileSync(data('preferences.json'), '{ broken');
  const first = await launch(folder, 'a.gloam.json');
  await Promise.all(['keys', 'panels'].map((name) => first.ask('preference', { name, value: [name] })));
  const { ask, opened } = await launch(folder, 'b.gloam.json');
  expect(opened.preferences).toEqual({ keys: ['keys'], panels: ['panels'] });
  expect(await ask('recent')).toEqual([folder.path('b.gloam.json'), folder.path('a.gloam.json')]);
  expect((await ask('open', { path: folder.path('a.gloam.json') })).document.name).toBe('a');
});

test('a project is created, merged into, rebased by Save As, and applied by --bake', async () => {
  const folder = project({ 'levels/a.gloam.json': sceneWithImage('rug.png'), 'levels/rug.png': png() });
  const { ask, pick, post, id } = await launch(folder, 'levels/a.gloam.json');
  expect((await post('link-project', { id, path: folder.path('game.gloam-project.json') })).status).toBe(403);
  const link = await ask('link-project', { id, path: await pick('project', folder.path('game')) });
  expect(link).toBe('../game.gloam-project.json');
  await ask('read-project', { id, project: link });
  const text = sceneText({
    project: link,
    presets: [{ id: 'glow', radius: 30 }],
    prefabs: [{ id: 'rug', sprite: { image: 'rug.png' } }],
    lights: [{ id: 'lamp', position: [20, 12], radius: 30, preset: 'glow' }],
  });
  await ask('share-to-project', { id, text });
  await ask('save', { id, text, path: await pick('save', folder.path('b')) });
  expect(folder.json('b.gloam.json').project).toBe('game.gloam-project.json');
  const shared = folder.json('game.gloam-project.json');
  expect(shared.prefabs[0].sprite.image).toBe('levels/rug.png');

  folder.write('game.gloam-project.json', JSON.stringify({ ...shared, presets: [{ id: 'glow', radius: 44 }] }));
  const recoloured = text.replace('"id":"glow",', '"id":"glow","color":"#ff0000",');
  for (let saves = 0; saves < 2; saves++) await ask('share-to-project', { id, text: recoloured });
  expect(folder.json('game.gloam-project.json').presets).toMatchObject([{ radius: 44, color: '#ff0000' }]);
  expect(folder.gloam('--bake', 'b.gloam.json', '--out', 'out').stderr).toBe('');
  const exported = folder.json('out/b/scene.json');
  expect([exported.project, exported.lights[0].radius]).toEqual([undefined, 44]);
});

test('a scene cannot use its project link to read or write another kind of file', async () => {
  const text = sceneText({ project: 'other.json' });
  const folder = project({ 'a.gloam.json': text, 'other.json': '{"version":1}' });
  const { ask, opened, id } = await launch(folder, 'a.gloam.json');
  expect(opened.project.error).toMatch(/must end in/);
  expect((await ask('share-to-project', { id, text })).error).toMatch(/must end in/);
  const unchosen = sceneText({ project: 'x.gloam-project.json' });
  expect((await ask('share-to-project', { id, text: unchosen })).error).toMatch(/not chosen/);
  expect([folder.read('other.json'), existsSync(folder.path('x.gloam-project.json'))]).toEqual([
    '{"version":1}',
    false,
  ]);
});

test('a page that goes away leaves its file unwatched', async () => {
  const folder = project({ 'a.gloam.json': wide(100) });
  const { post, id } = await launch(folder, 'a.gloam.json');
  const events = await post('watch', { id });
  // Node keeps one watcher for a path, whoever asks for it.
  const watcher = watchFile(folder.path('a.gloam.json'), { persistent: false }, () => undefined);
  expect(watcher.listenerCount('change')).toBe(2);
  await events.body.cancel();
  await expect.poll(() => watcher.listenerCount('change'), { timeout: 20_000 }).toBe(1);
  unwatchFile(folder.path('a.gloam.json'));
});
