import { expect, test } from 'vitest';
import { forEachCell } from '../../shared/scene/cells';
import { cellOfPoint } from '../../shared/scene/grid';
import { project } from '../host/project';
import { roomFiles, roomMap } from '../host/room';
import { painted, poll, sitDown } from './user';

const ROOM = 'room.gloam.json';
const PROJECT = 'game.gloam-project.json';
const WALL = 'map:wall:1@4,0';

test('a linked scene shares its rules, resets an override, keeps a project change through undo, and relinks', async () => {
  const rules = { blocks: [{ by: 'layer', layer: 'Walls' }] };
  const link = { map: 'maps/room.tmx', rules, overrides: [{ id: WALL, fields: { enabled: false } }] };
  const folder = project({
    ...roomFiles(),
    'maps/other.tmx': roomMap({ gap: true }),
    [PROJECT]: '{"version":1}',
    [ROOM]: JSON.stringify({ version: 1, size: [128, 48], project: PROJECT, link }),
  });
  const { page, button, pick, save } = await sitDown(folder, ROOM);
  await page.getByRole('tab', { name: 'Map' }).click();
  const tabs = await Promise.all((await page.locator('.side-tab').all()).map((tab) => tab.boundingBox()));
  expect(tabs.map(({ y }) => y)).toEqual(Array(5).fill(tabs[0].y));
  expect(tabs[4].x + tabs[4].width).toBeLessThan((await page.locator('.viewport').boundingBox()).x);

  await button('Map rules').click();
  await page.getByLabel('Share these rules with the project').check();
  await button('Done').click();
  await save(ROOM);
  await poll(() => folder.json(PROJECT).rules).toMatchObject(rules);

  await page
    .locator('.link-panel')
    .getByRole('button', { name: /^Reset / })
    .click();
  expect((await save(ROOM)).link.overrides).toEqual([]);

  folder.write(PROJECT, JSON.stringify({ ...folder.json(PROJECT), presets: [{ id: 'glow', radius: 33 }] }));
  await page.getByText('Updated from the project').waitFor();
  await page.keyboard.press('Control+Z');
  await page.getByLabel('Unsaved changes').waitFor();
  const undone = await save(ROOM);
  expect(undone.link.overrides).toEqual(link.overrides);
  for (const { presets } of [undone, folder.json(PROJECT)]) expect(presets).toMatchObject([{ id: 'glow' }]);

  await button('Link another map or level').click();
  await pick(folder.path('maps/other.tmx'));
  await page.getByText('2 hulls').waitFor();
  expect((await save(ROOM)).link).toMatchObject({ ...link, map: 'maps/other.tmx' });
});

test.each([{ type: 'isometric' }, { type: 'hexagonal', hexSide: 10 }])(
  'the brush paints under the pointer on a grid that is $type',
  async (shape) => {
    const scene = {
      version: 1,
      size: [600, 400],
      lighting: { ambient: '#ffffff' },
      tilesets: [{ id: 'red', image: 'red.png', tileSize: [40, 20], count: 1 }],
      layers: [{ id: 'floor', tiles: { grid: { cellSize: [40, 20], ...shape } } }],
    };
    const user = await sitDown(
      project({ 'red.png': painted(40, 20, () => [255, 0, 0]), [ROOM]: JSON.stringify(scene) }),
      ROOM,
    );
    await user.actualSize();
    await user.page.getByRole('tab', { name: /Tile/ }).click();
    await user.page.getByLabel('Tile palette').click({ position: { x: 8, y: 8 } });
    await user.click([-73, 46]);
    await user.moveTo([150, -90]);
    await poll(() => user.colourAt([-73, 46])).toEqual([255, 0, 0]);
    const { grid, chunks } = (await user.save(ROOM)).layers[0].tiles;
    const cells = [];
    forEachCell(chunks, (x, y) => cells.push([x, y]));
    expect(cells).toEqual([cellOfPoint(grid, [227, 246])]);
  },
);
