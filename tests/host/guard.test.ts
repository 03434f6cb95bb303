import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { png, project, sceneText, sceneWithImage, serve } from './project';

async function statusOf(origin, path, headers = {}) {
  const [response] = await once(get(origin, { path, headers }), 'response');
  response.resume();
  return response.statusCode;
}

test('everything under /api/ needs the token of this launch', async () => {
  const [editor, other] = await Promise.all([serve(project()), serve(project())]);
  for (const path of ['/api/', '/api/start', '/api/image', '/api/unknown']) {
    expect(await statusOf(editor.origin, path)).toBe(401);
    const response = await fetch(editor.origin + path, { method: 'POST', headers: other.headers });
    expect(response.status).toBe(401);
  }
  expect((await editor.post('create')).status).toBe(200);
});

test('another Host or Origin is refused, even with the token', async () => {
  const { origin, headers } = await serve(project());
  expect(await statusOf(origin, '/', { Origin: origin })).toBe(200);
  for (const foreign of [{ Host: 'gloam.invalid' }, { Origin: 'http://gloam.invalid' }, { Origin: 'null' }]) {
    expect(await statusOf(origin, '/', foreign)).toBe(403);
    expect(await statusOf(origin, '/api/start', { ...headers, ...foreign })).toBe(403);
  }
});

test('the page has a strict policy, and nothing outside its folder is served', async () => {
  const { url, origin } = await serve(project());
  const { headers } = await fetch(url);
  expect(headers.get('Content-Security-Policy')).toContain("default-src 'self'; script-src 'self' 'unsafe-eval';");
  expect(headers.get('Referrer-Policy')).toBe('no-referrer');
  expect(headers.has('Access-Control-Allow-Origin')).toBe(false);
  expect(await statusOf(origin, '/../node/cli.js')).toBe(404);
  expect(await statusOf(origin, '/..%2fnode%2fcli.js')).toBe(404);
  expect(await statusOf(origin, '/%2e%2e/node/cli.js')).toBe(400);
});

test('only images that the scene names or the user chose are read', async () => {
  const sprites = [{ image: '../art/rug.png' }, { image: '../diary.png' }];
  const folder = project({
    'levels/a.gloam.json': sceneText({ layers: [{ sprites }] }),
    'art/rug.png': png(1),
    'art/private.png': png(2),
    'diary.png': 'not a picture',
  });
  const editor = await serve(folder, 'levels/a.gloam.json');
  const { id } = (await editor.ask('start')).document;
  const bytesOf = async (image) => Buffer.from(await (await editor.post('image', { id, image })).arrayBuffer());

  expect(await bytesOf('../art/rug.png')).toEqual(png(1));
  expect((await editor.ask('image', { id, image: '../diary.png' })).error).toContain('not a PNG');
  expect((await editor.ask('image', { id, image: '../art/private.png' })).error).toContain('not chosen');
  const text = sceneWithImage('../art/private.png');
  const out = await editor.pick('export', folder.path('out'));
  expect((await editor.ask('export', { id, text, folder: out })).error).toContain('not chosen');

  const path = folder.path('art/private.png');
  expect((await editor.post('add-image', { id, path })).status).toBe(403);
  await editor.pick('image', path);
  expect(await editor.ask('add-image', { id, path })).toBe('../art/private.png');
  expect(await bytesOf('../art/private.png')).toEqual(png(2));
});

test('a path works only for the purpose that it was chosen for', async () => {
  const folder = project({ 'a.gloam.json': sceneText(), 'b.gloam.json': sceneText() });
  const editor = await serve(folder, 'a.gloam.json');
  const { id } = (await editor.ask('start')).document;
  const [path, text] = [folder.path('b.gloam.json'), sceneText({ size: [9, 9] })];
  expect((await editor.post('open', { path })).status).toBe(403);
  await editor.pick('open', path);
  expect((await editor.post('open', { path })).status).toBe(200);
  expect((await editor.post('save', { id, text, path })).status).toBe(403);
  expect((await editor.post('export', { id, text, folder: folder.path('out') })).status).toBe(403);
  expect(folder.read('b.gloam.json')).toBe(sceneText());
  expect(existsSync(folder.path('out'))).toBe(false);
  expect(await editor.pick('save', folder.path('package.json'))).toBe(folder.path('package.gloam.json'));
});

test('the picker lists folders first, then only the files that suit', async () => {
  const folder = project({ 'a10.gloam.json': '', 'a2.gloam.json': '', 'z/x': '', 'b.PNG': '', '.git/x': '' });
  const editor = await serve(folder);
  const names = async (purpose) =>
    (await editor.ask('list', { folder: folder.root, purpose })).entries.map(({ name }) => name);
  expect(await names('open')).toEqual(['z', 'a2.gloam.json', 'a10.gloam.json']);
  expect(await names('image')).toEqual(['z', 'b.PNG']);
  expect(await names('export')).toEqual(['z']);
});
