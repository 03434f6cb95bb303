import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../../electron/server/server';
import { launchBrowser } from '../support/browser';
import { project, sceneText } from './project';

const WAIT = { timeout: 60_000 };

test('the page fills native menus, obeys them, and saves or drops its work before it closes', async () => {
  const folder = project({ 'sample.gloam.json': sceneText() });
  const listeners = new Set();
  const send = (event) => listeners.forEach((listener) => listener(event));
  let labels = [];
  const server = await startServer({
    samplePath: () => folder.path('sample.gloam.json'),
    pageFolder: resolve('dist/page'),
    startFolder: folder.root,
    desktop: {
      choosePath: async () => folder.path('mine'),
      setMenus: (menus) => (labels = menus.map(({ label }) => label)),
      listen(listener) {
        listeners.add(listener);
        return () => listeners.delete(listener);
      },
    },
  });
  onTestFinished(server.close);
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addInitScript('window.close = () => console.log("closing")');
  await page.goto(server.url);
  await expect.poll(() => labels, WAIT).toEqual(expect.arrayContaining(['File', 'Edit']));
  await expect.poll(() => listeners.size, WAIT).toBe(1);

  const closing = page.waitForEvent('console', (message) => message.text() === 'closing');
  send({ type: 'command', command: 'edit.selectAll' });
  send({ type: 'command', command: 'edit.duplicate' });
  send({ type: 'save-and-close' });
  await closing;
  expect(folder.json('mine.gloam.json').lights).toHaveLength(2);
  expect(folder.read('sample.gloam.json')).toBe(sceneText());

  await page.reload();
  await page.locator('.viewport').waitFor();
  const recovery = join(process.env.GLOAM_DATA, 'recovery');
  const kept = () => (existsSync(recovery) ? readdirSync(recovery, { recursive: true }) : []).join();
  send({ type: 'command', command: 'edit.selectAll' });
  send({ type: 'command', command: 'edit.duplicate' });
  await expect.poll(kept, WAIT).toContain('scene.json');
  const dropping = page.waitForEvent('console', (message) => message.text() === 'closing');
  send({ type: 'discard-and-close' });
  await dropping;
  expect(kept()).not.toContain('scene.json');
  expect(folder.json('mine.gloam.json').lights).toHaveLength(2);
});
