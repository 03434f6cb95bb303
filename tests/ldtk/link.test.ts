import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { painted, poll, sitDown } from '../app/user';
import { project as folderWith } from '../host/project';
import { entity, intGrid, layer, level, project } from './project-file';

const WALL = ['....3...', '....3...', '....3...'];

/** A hall of 64 × 24 pixels, with a torch left of a wall whose value has no name, so that no guess finds it. */
function game(rows = WALL, { torch = true, shift = 0 } = {}) {
  const entityInstances = torch ? [entity('Torch', [12 + shift, 12], { reach: 90 })] : [];
  const layers = [layer('Things', 'Entities', { entityInstances }), intGrid('Cells', rows)];
  const levels = [level('Attic', [], { worldX: 5000 }), level('Hall', layers, { pxWid: rows[0].length * 8 })];
  return JSON.stringify(project(levels));
}

const files = () => ({ 'game.ldtk': game(), 'art/cave.png': painted(24, 16, () => [160, 160, 160]) });

test('drop a map, tick what is solid, and the light follows the map', async () => {
  const folder = folderWith({ ...files(), 'empty.gloam.json': '{"version": 1, "size": [64, 64]}' });
  const { page, drop, button, pick, colourAt } = await sitDown(folder, 'empty.gloam.json');
  await drop([folder.path('game.ldtk')], [0, 0]);
  await page.getByRole('option', { name: /Hall/ }).click();

  // The hall is framed at four times its size, so this is behind the wall.
  const behind = async () => (await colourAt([80, 10]))[0];
  await poll(() => page.getByLabel('Guess').innerText()).toContain('"Torch" gives light');
  await poll(behind).toBeGreaterThan(150);
  await page.getByRole('group', { name: 'Values of “Cells”' }).getByLabel('3').check();
  await poll(() => page.getByLabel('Outcome').innerText()).toBe('1 hull, 1 light');
  await poll(behind).toBeLessThan(100);
  await page.keyboard.press('Control+Z');
  await poll(behind).toBeGreaterThan(150);
  expect(await page.getByRole('group', { name: 'Values of “Cells”' }).getByLabel('3').isChecked()).toBe(false);
  await button('Done').click();

  await page.getByRole('tab', { name: 'Map' }).click();
  await button('Map rules').click();
  await page.getByRole('group', { name: 'Values of “Cells”' }).getByLabel('3').check();
  await page.getByLabel('What gives light').getByRole('button', { name: 'Pick tiles' }).click();
  await button('Tile 3').click();
  await poll(() => page.getByLabel('Outcome').innerText()).toBe('1 hull, 4 lights');
  await page.getByRole('checkbox', { name: 'Tile 3 of “Cave”' }).click();
  await page.getByLabel('Radius from').selectOption('The preset');
  await page.getByLabel('Preset', { exact: true }).selectOption('Lamp');
  await button('Done').click();
  await poll(behind).toBeLessThan(100);

  folder.write('game.ldtk', game().slice(0, 200));
  await poll(() => page.locator('.link-panel').innerText()).toContain('Broken JSON');
  expect(await behind()).toBeLessThan(100);
  folder.write('game.ldtk', game([WALL[0], '........', WALL[2]]));
  await poll(behind).toBeGreaterThan(150);

  await page.keyboard.press('Control+S');
  await pick('hall');
  await poll(() => existsSync(folder.path('hall.gloam.json'))).toBe(true);
  const { rules } = folder.json('hall.gloam.json').link;
  expect(rules).toMatchObject({
    blocks: [{ layer: 'Cells', values: ['walls', '3'] }],
    lights: [{ class: 'Torch', preset: 'lamp' }],
  });
  expect(rules.lights[0].radiusProperty).toBeUndefined();
});

test('the map panel lists orphans, a shift is offered, and the scene can be detached', async () => {
  const rules = {
    blocks: [{ by: 'intGrid', layer: 'Cells', values: ['3'] }],
    lights: [{ class: 'Torch', preset: 'torch' }],
  };
  const link = {
    map: 'game.ldtk',
    level: 'Hall-iid',
    rules,
    overrides: [{ id: 'map:light:Torch-1', fields: { power: 2 } }],
  };
  const scene = { version: 1, size: [64, 24], link, lights: [{ id: 'mine', position: [50, 4], radius: 20 }] };
  const folder = folderWith({ ...files(), 'hall.gloam.json': JSON.stringify(scene) });
  const { page, button, save } = await sitDown(folder, 'hall.gloam.json');
  const panel = () => page.locator('.link-panel').innerText();
  await page.getByRole('tab', { name: 'Map' }).click();
  await poll(panel).toContain('power');

  const wider = WALL.map((row) => `..${row}`);
  folder.write('game.ldtk', game(wider, { shift: 16 }));
  await button('Move with the map').click();
  folder.write('game.ldtk', game(wider, { torch: false }));
  await poll(panel).toContain('1 orphan');
  expect(await save('hall.gloam.json')).toMatchObject({
    lights: [{ position: [66, 4] }],
    link: { overrides: link.overrides },
  });

  await page.getByRole('button', { name: /^Forget/ }).click();
  await poll(panel).not.toContain('orphan');
  await button('Detach the map').click();
  await button('Detach').click();
  const detached = await save('hall.gloam.json');
  expect([detached.link, detached.hulls.length, detached.tilesets.length]).toEqual([undefined, 1, 1]);
});
