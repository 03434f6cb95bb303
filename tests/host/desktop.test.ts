import { resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../electron/server/server';
import { menuTemplate } from '../../electron/shell/menus';
import { withoutChromiumSwitches } from '../../electron/cli/switches';
import { client, project, sceneText } from './project';

test('on the desktop only native dialogs choose paths, and menu commands reach the page', async () => {
  const folder = project({ 'a.gloam.json': sceneText() });
  const path = folder.path('a.gloam.json');
  const listeners = new Set();
  const answers = [undefined, path];
  const desktop = {
    choosePath: async () => answers.shift(),
    setMenus: (menus) => listeners.forEach((send) => send({ type: 'command', command: menus[0].items[0].command })),
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
  const server = await startServer({
    samplePath: () => path,
    pageFolder: resolve('dist/page'),
    startFolder: folder.root,
    desktop,
  });
  onTestFinished(server.close);
  const editor = client(server.url);

  const request = { purpose: 'open', folder: folder.root };
  expect((await editor.ask('start')).desktop).toBe(true);
  expect((await editor.post('list', request)).status).toBe(404);
  expect((await editor.post('pick', { purpose: 'open', path })).status).toBe(404);
  expect(await editor.ask('dialog', request)).toEqual({});
  expect((await editor.post('open', { path })).status).toBe(403);
  expect(await editor.ask('dialog', request)).toEqual({ path });
  expect((await editor.ask('open', { path })).text).toBe(sceneText());

  const events = (await editor.post('desktop-events')).body.pipeThrough(new TextDecoderStream()).getReader();
  await editor.ask('menus', { menus: [{ label: 'File', items: [{ command: 'save', label: 'Save' }] }] });
  expect(JSON.parse((await events.read()).value)).toEqual({ type: 'command', command: 'save' });
  await events.cancel();
  await expect.poll(() => listeners.size, { timeout: 30_000 }).toBe(0);
});

test('native menus run commands, and leave bare keys to text fields on macOS', () => {
  const ran = [];
  const items = [
    { command: 'undo', label: 'Undo', shortcut: 'CmdOrCtrl+Z' },
    { command: 'delete', label: 'Delete', shortcut: 'Backspace' },
  ];
  const [, edit] = menuTemplate([{ label: 'Edit', items }], (command) => ran.push(command), 'darwin');
  expect(edit.submenu.map((item) => item.accelerator ?? item.role ?? item.label ?? item.type)).toEqual([
    'CmdOrCtrl+Z',
    'Delete',
    'separator',
    'cut',
    'copy',
    'paste',
  ]);
  edit.submenu[1].click();
  expect(ran).toEqual(['delete']);
});

test('native menus name keys as Electron does, and show an ampersand', () => {
  const items = ['CmdOrCtrl++', 'Alt+ArrowLeft', 'É'].map((shortcut) => ({ command: 'a', label: 'R&D', shortcut }));
  const [{ submenu }] = menuTemplate([{ label: 'View', items }], () => {}, 'linux');
  expect(submenu.map((item) => item.accelerator)).toEqual(['CmdOrCtrl+Plus', 'Alt+Left', undefined]);
  expect(submenu[0].label).toBe('R&&D');
});

test('the app sets Chromium’s switches aside, and keeps its own', () => {
  const args = ['--no-sandbox', '--bake', 'a', '--disable-gpu', '--out', 'o', '--use-gl=angle', '--no-open'];
  expect(withoutChromiumSwitches(args)).toEqual(['--bake', 'a', '--out', 'o', '--no-open']);
});
