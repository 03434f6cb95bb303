import { expect, test } from 'vitest';
import { project, sceneText, serveWith } from './project';

test('npm start without Electron’s binary says so in one line, and serves the editor', async () => {
  const folder = project({ 'cave.gloam.json': sceneText() });
  // The override points Electron's package at a folder with no binary, and stops it downloading one.
  const env = { ...process.env, ELECTRON_OVERRIDE_DIST_PATH: folder.root, DISPLAY: ':99', INIT_CWD: folder.root };
  const editor = await serveWith(process.execPath, ['scripts/start.js', 'cave.gloam.json', '--no-open'], { env });
  expect((await editor.ask('start')).document.path).toBe(folder.path('cave.gloam.json'));
  expect(editor.errors().match(/^Electron.*$/gm)).toEqual([
    "Electron's binary is not available, so the editor is served to a browser instead.",
  ]);
});
