import { expect, test } from 'vitest';
import { cellRows } from '../../shared/scene/cell-text';
import { project } from '../host/project';
import { painted, poll, sitDown } from './user';

const ROOM = 'room.gloam.json';

test('a tileset is made from an image, and a wall painted with a solid tile casts a shadow', async () => {
  const scene = {
    version: 1,
    size: [600, 400],
    lighting: { ambient: '#000000' },
    lights: [{ position: [100, 100], radius: 900 }],
  };
  // Three tiles of 40 × 40: red, green and blue.
  const sheet = painted(120, 40, (x) => [0, 1, 2].map((channel) => (Math.floor(x / 40) === channel ? 255 : 0)));
  const user = await sitDown(project({ 'stone.png': sheet, [ROOM]: JSON.stringify(scene) }), ROOM);
  const { page } = user;
  await user.actualSize();
  await user.button('Place stone.png').click();
  await user.button('Make tileset').click();
  for (const name of ['Cell width', 'Cell height']) await user.type(page.getByRole('textbox', { name }), '40');
  const palette = page.getByLabel('Tile palette');
  await palette.click({ position: { x: 100, y: 20 } });
  await page.getByLabel('Solid tile').click();
  await user.drag([0, -180], [0, -20]);
  await poll(() => user.colourAt([100, -100])).toEqual([0, 0, 0]);

  await palette.click({ position: { x: 20, y: 20 } });
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('x');
  await user.moveTo([-200, -20]);
  await poll(async () => (await user.colourAt([-200, -20])).map(Boolean)).toEqual([false, true, false]);
  await user.click([-200, -20]);
  const { tilesets, layers } = await user.save(ROOM);
  expect(tilesets).toMatchObject([{ image: 'stone.png', tileSize: [40, 40], count: 3, solid: [2] }]);
  expect(cellRows(layers[0].tiles.chunks[0].cells)).toEqual([...Array(4).fill('0*7 3'), '0*2 2h 1h 0*3 3']);
});
