import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { globSync } from 'tinyglobby';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { CLI, project, sceneText } from '../host/project';
import { launchBrowser } from '../support/browser';

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

const poll = (read) => expect.poll(read, { timeout: 60_000 });
const withLight = (name) => sceneText({ lights: [{ id: 'lamp', name, position: [20, 12], radius: 30 }] });

async function launch(folder, ...args) {
  const server = spawn(process.execPath, [CLI, '--serve', '--no-open', ...args], { cwd: folder.root });
  onTestFinished(() => server.kill());
  const [url] = await once(createInterface(server.stdout), 'line');
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  onTestFinished(() => page.close());
  await page.goto(url);
  await page.locator('canvas').first().waitFor();
  const unsaved = () => page.getByLabel('Unsaved changes').count();

  async function duplicateAll() {
    await page.keyboard.press('Control+A');
    await page.keyboard.press('Control+D');
    await poll(unsaved).toBe(1);
  }
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  return { server, page, unsaved, duplicateAll, press };
}

test('unsaved work comes back after the process is killed', async () => {
  const folder = project({ 'room.gloam.json': withLight('Lamp') });
  const first = await launch(folder, 'room.gloam.json');
  await first.duplicateAll();
  await poll(() => globSync('recovery/*/scene.json', { cwd: process.env.GLOAM_DATA }).length).toBe(1);
  first.server.kill('SIGKILL');
  await once(first.server, 'close');
  await first.page.close();
  expect(folder.json('room.gloam.json').lights).toHaveLength(1);

  const { page, press, unsaved } = await launch(folder, 'room.gloam.json');
  await page.getByText('Unsaved changes to “room”').waitFor();
  await press('Recover');
  await poll(unsaved).toBe(1);
  await page.keyboard.press('Control+S');
  await poll(unsaved).toBe(0);
  expect(folder.json('room.gloam.json').lights).toHaveLength(2);
  await poll(() => globSync('recovery/*/scene.json', { cwd: process.env.GLOAM_DATA })).toEqual([]);
});

test('an outside change reloads a clean scene, asks over unsaved work, and does no harm if broken', async () => {
  const folder = project({ 'room.gloam.json': withLight('Lamp') });
  const { page, press, unsaved, duplicateAll } = await launch(folder, 'room.gloam.json');
  folder.write('room.gloam.json', withLight('Pulled'));
  await page.getByText('Pulled').first().waitFor();

  await duplicateAll();
  folder.write('room.gloam.json', '<<<<<<< HEAD');
  await page.getByText('cannot be read').waitFor();
  await press('Close');
  folder.write('room.gloam.json', withLight('Merged'));
  await press('Keep my changes');
  expect([await unsaved(), await page.getByText('Merged').count()]).toEqual([1, 0]);

  folder.write('room.gloam.json', withLight('Rebased'));
  await press('Reload from disk');
  await page.getByText('Rebased').first().waitFor();
  expect(await unsaved()).toBe(0);
});

test('a project applies as the scene opens and when it changes, and reaches the export', async () => {
  const glow = (radius) => JSON.stringify({ version: 1, presets: [{ id: 'glow', radius }] });
  const folder = project({
    'game.gloam-project.json': glow(44),
    'room.gloam.json': sceneText({
      project: 'game.gloam-project.json',
      presets: [{ id: 'glow', radius: 30 }],
      lights: [{ id: 'lamp', position: [20, 12], radius: 30, preset: 'glow' }],
    }),
  });
  const { page, unsaved } = await launch(folder, 'room.gloam.json');
  const radius = () => page.getByLabel('Radius', { exact: true }).first().inputValue();
  await page.keyboard.press('Control+A');
  await poll(radius).toBe('44');
  folder.write('game.gloam-project.json', glow(55));
  await poll(radius).toBe('55');
  expect(await unsaved()).toBe(0);

  await page.keyboard.press('Control+E');
  await page.getByRole('button', { name: 'Export to…' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill(folder.path('out'));
  await page.getByRole('dialog').getByRole('button', { name: 'Export', exact: true }).click();
  await page.getByText('Exported 1 lightmap page').waitFor();
  expect(folder.json('out/room/scene.json').lights[0].radius).toBe(55);
});
