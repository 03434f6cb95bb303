import { once } from 'node:events';
import { request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { createApi } from '../../electron/server/api';
import { startServer } from '../../electron/server/server';
import { Workspace } from '../../electron/services/workspace';
import { client, png, project, sceneText } from '../host/project';

const DESKTOP = { choosePath: async () => undefined, setMenus() {}, listen: () => () => {} };

/** The calls are read from the router, so that a new one is covered from the start. */
async function editorIn(folder, desktop) {
  const options = {
    samplePath: () => folder.path('in/a.gloam.json'),
    startFolder: folder.root,
    pageFolder: folder.root,
  };
  const server = await startServer({ ...options, file: folder.path('in/a.gloam.json'), desktop });
  onTestFinished(() => server.close());
  const calls = createApi(new Workspace(options), desktop).routes.map(({ path }) => path.slice(1));
  expect(calls).toContain('save');
  return { ...client(server.url), calls };
}

async function statusOf(origin, call, headers) {
  const [response] = await once(request(`${origin}/api/${call}`, { method: 'POST', headers }).end('{}'), 'response');
  response.resume();
  return response.statusCode;
}

test.each([
  ['a browser', undefined],
  ['the desktop', DESKTOP],
])('every call for %s refuses a missing token, a foreign Host and a foreign Origin', async (_, desktop) => {
  const { origin, headers, calls } = await editorIn(project(), desktop);
  const refused = [
    [401, {}],
    [401, { Authorization: `${headers.Authorization.slice(0, -1)}x` }],
    [403, { ...headers, Host: 'localhost.gloam.invalid' }],
    [403, { ...headers, Origin: 'http://gloam.invalid' }],
  ];
  for (const call of calls) {
    for (const [status, sent] of refused) expect([call, await statusOf(origin, call, sent)]).toEqual([call, status]);
  }
});

test('on the desktop, no call reads or writes a path that was neither opened nor chosen', async () => {
  const others = {
    'other/b.gloam.json': sceneText({ properties: { note: 'PRIVATE' } }),
    'other/b.gloam-project.json': '{"version": 1, "removedPresets": ["PRIVATE"]}',
    'other/b.tmx': '<map width="1" height="1" tilewidth="8" tileheight="8"><objectgroup name="PRIVATE"/></map>',
    'other/b.obj': 'usemtl PRIVATE\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3',
    'other/b.raw': 'PRIVATE..',
    'other/b.png': Buffer.concat([png(), Buffer.from('PRIVATE')]),
  };
  const folder = project({ 'in/a.gloam.json': sceneText(), ...others });
  const { ask, post, calls } = await editorIn(folder, DESKTOP);
  const { id } = (await ask('start')).document;
  const endless = ['watch', 'desktop-events', 'close'];
  for (const name of Object.keys(others)) {
    for (const path of [`../${name}`, folder.path(name)]) {
      const places = {
        path,
        folder: path,
        image: path,
        images: [path],
        map: path,
        project: path,
        model: path,
        file: path,
      };
      const body = { id, text: sceneText(), purpose: 'open', ...places };
      for (const call of calls.filter((other) => !endless.includes(other)))
        expect(`${call}: ${await (await post(call, body)).text()}`).not.toContain('PRIVATE');
    }
    expect(folder.read(name)).toBe(String(others[name]));
  }
});
