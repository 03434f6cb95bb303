import { expect, it } from 'vitest';
import { poll, sitDown } from '../app/user';
import { project } from '../host/project';
import { roomFiles, roomMap } from '../host/room';

const LAMP =
  '<objectgroup id="2" name="Things"><object id="5" name="Lantern" class="lamp" x="24" y="20"><point/></object></objectgroup>';
const rules = { blocks: [{ by: 'layer', layer: 'Walls' }], lights: [{ class: 'lamp', preset: 'torch' }] };
const SCENE = {
  version: 1,
  size: [128, 48],
  link: { map: 'maps/room.tmx', rules },
  lights: Array.from({ length: 200 }, (_, i) => ({ id: `far-${i}`, position: [900 + i, 900], radius: 5 })),
  layers: [{ id: 'own', name: 'Own', tiles: { grid: { cellSize: [16, 16] } } }],
};

it('overrides and resets what a map gives, sets a grid, and lists probed lights', { timeout: 120_000 }, async () => {
  const folder = project({
    ...roomFiles(),
    'maps/room.tmx': roomMap().replace('</map>', `${LAMP}</map>`),
    'room.gloam.json': JSON.stringify(SCENE),
  });
  const { page, button, type, save, click, actualSize } = await sitDown(folder, 'room.gloam.json');
  const inspector = page.getByRole('complementary', { name: 'Inspector' });
  const power = inspector.getByLabel('Power', { exact: true });
  const lantern = page.locator('.outliner .row', { hasText: 'Lantern' });

  await lantern.click();
  await lantern.getByTitle('From the map', { exact: true }).waitFor();
  const original = await power.inputValue();
  await type(power, '3');
  await inspector.getByText('Overridden: power').waitFor();
  await lantern.getByTitle('From the map, with overrides').waitFor();
  expect((await save('room.gloam.json')).link.overrides).toEqual([{ id: 'map:light:5', fields: { power: 3 } }]);
  await button('Reset to map').click();
  await poll(() => power.inputValue()).toBe(original);

  await page.getByRole('region', { name: 'Layers' }).getByText('Own').click();
  await inspector.getByLabel('Grid shape').selectOption('Hexagonal');
  await inspector.getByLabel('Inside').selectOption('Lit throughout');
  await inspector.getByLabel('All tiles solid').click();
  const { layers, link } = await save('room.gloam.json');
  expect(link.overrides).toEqual([]);
  expect(layers[0].tiles).toMatchObject({ solid: true, inside: 'lit', grid: { type: 'hexagonal', hexSide: 8 } });

  // The wall lies 200 rows down the outliner, which follows the pick.
  await actualSize();
  await click([8, 0]);
  await page.locator('.outliner .row.selected').getByTitle('From the map').waitFor();

  await page.keyboard.press('Q');
  await click([-20, 10]);
  const probe = inspector.getByRole('region', { name: 'Light probe' });
  await probe.getByRole('button', { name: /Lantern \d+%/ }).waitFor();
  await type(probe.getByLabel('Probed point X'), '110');
  await probe.getByText('No light reaches this point.').waitFor();
});
