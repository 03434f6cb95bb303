import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { png, project, sceneText } from '../host/project';
import { roomFiles, roomMap } from '../host/room';
import { poll, sitDown } from './user';

const PROJECT = 'game.gloam-project.json';

async function fileMenu(page, item) {
  await page.getByRole('menuitem', { name: 'File', exact: true }).click();
  await page.getByRole('menuitem', { name: item, exact: item === 'Export' }).click();
}

test('a project is linked, shared to, followed and unlinked, and new art is listed', async () => {
  const presets = [{ id: 'glow', radius: 30 }];
  const lights = [{ id: 'lamp', position: [20, 12], radius: 30, preset: 'glow' }];
  const folder = project({ 'a.gloam.json': sceneText({ presets, lights }) });
  const { page, pick, save } = await sitDown(folder, 'a.gloam.json');
  await fileMenu(page, 'Link or create a project');
  await pick('game');
  await page.getByText('Linked to').waitFor();
  await fileMenu(page, 'Share presets');
  await poll(() => folder.json(PROJECT).presets).toMatchObject(presets);

  folder.write(PROJECT, JSON.stringify({ version: 1, presets: [{ id: 'glow', radius: 44 }] }));
  await page.getByText('Updated from the project').waitFor();
  expect(await save('a.gloam.json')).toMatchObject({ project: PROJECT, lights: [{ radius: 44 }] });
  await fileMenu(page, 'Unlink the project');
  expect((await save('a.gloam.json')).project).toBeUndefined();

  folder.write('art/new/vase.png', png());
  await page.getByText('vase').first().waitFor();
});

test('Cancel stops an export and leaves no pages', async () => {
  const lights = [{ id: 'sun', position: [30000, 30000], radius: 90000 }];
  const folder = project({ 'a.gloam.json': sceneText({ size: [60000, 60000], lights }) });
  const { page, exportTo } = await sitDown(folder, 'a.gloam.json');
  await fileMenu(page, 'Export');
  await exportTo('out');
  const written = () => (existsSync(folder.path('out/a')) ? readdirSync(folder.path('out/a')) : []);
  await poll(written).not.toEqual([]);
  await page.getByLabel('Export', { exact: true }).getByRole('button', { name: 'Cancel' }).click();
  await page.getByText('Export cancelled').waitFor();
  await poll(written).toEqual([]);
});

test('a map named on the command line is saved as a link, outlasts a half-saved version, and is exported whole', async () => {
  const folder = project(roomFiles());
  const { page, pick, exportTo } = await sitDown(folder, 'maps/room.tmx');
  await page.getByLabel('Rules of the map').waitFor();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+S');
  await pick('room');
  await poll(() => existsSync(folder.path('maps/room.gloam.json'))).toBe(true);
  const saved = folder.json('maps/room.gloam.json');
  expect([saved.link.map, saved.hulls ?? [], saved.tilesets ?? []]).toEqual(['room.tmx', [], []]);

  await page.reload();
  await page.locator('.viewport').waitFor();
  folder.write('maps/room.tmx', roomMap().slice(0, 200));
  await page.getByText('The map cannot be read').first().waitFor();
  folder.write('maps/room.tmx', roomMap({ gap: true }));
  await poll(() => page.getByText('The map cannot be read').count()).toBe(0);
  expect(await page.getByLabel('Unsaved changes').count()).toBe(0);

  await fileMenu(page, 'Export');
  await page.getByRole('radio', { name: 'Tiled' }).check();
  await exportTo('out');
  await page.getByText('Exported').waitFor();
  const exported = folder.json('maps/out/room/scene.json');
  expect([exported.link, exported.hulls.length]).toEqual([undefined, 2]);
  expect(folder.read('maps/out/room/room.tmx')).toMatch(/source="\.\.\/\.\.\/[^]*Gloam light/);
});
