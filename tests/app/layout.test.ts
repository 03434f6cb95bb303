import { expect, test } from 'vitest';
import { project } from '../host/project';
import { painted, poll, sitDown } from './user';

const ROOM = 'levels/room.gloam.json';
const CAVE = 'other/deep/cave.gloam.json';
const GREEN = [0, 255, 0];
const scene = (fields) => JSON.stringify({ version: 1, size: [600, 400], lighting: { ambient: '#ffffff' }, ...fields });

/** The rug covers the centre of the scene, and so of the canvas. */
async function openRoom() {
  const layers = [
    { id: 'floor', name: 'Floor', sprites: [{ id: 'rug', image: 'art/rug.png', position: [260, 170] }] },
    { id: 'props', name: 'Props' },
    { id: 'fog', name: 'Fog', plane: 'foreground' },
  ];
  const folder = project({
    [ROOM]: scene({ layers, markers: [{ id: 'start', type: 'spawn', position: [40, 50] }] }),
    [CAVE]: scene({}),
    'levels/art/rug.png': painted(80, 60, () => GREEN),
    'other/deep/art/rug.png': painted(80, 60, () => [255, 0, 0]),
  });
  const user = await sitDown(folder, ROOM);
  await user.actualSize();
  return { folder, user, page: user.page };
}

test('a sprite cut from the context menu is pasted, with its own image, in another window and folder', async () => {
  const { folder, user, page } = await openRoom();
  await poll(() => user.colourAt([10, 10])).toEqual(GREEN);
  await page.locator('.viewport').click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Cut', exact: true }).click();
  await poll(() => page.getByRole('contentinfo').innerText()).toContain('0 sprites');

  const second = await sitDown(folder, CAVE);
  await second.actualSize();
  await second.click([-100, 40]);
  await second.page.keyboard.press('Control+V');
  await poll(() => second.colourAt([-90, 60])).toEqual(GREEN);
  const { layers } = await second.save(CAVE);
  expect(layers[0].sprites).toMatchObject([{ image: '../../levels/art/rug.png' }]);
});

test('layers are renamed, locked and dragged, and the history goes back to any step', async () => {
  const { user, page } = await openRoom();
  const layer = (name) =>
    page.getByRole('region', { name: 'Layers' }).getByRole('button', { name: RegExp(`^${name}`) });
  await user.button('spawn').waitFor();
  await layer('Props').dblclick();
  await user.type(page.getByLabel('Layer name', { exact: true }).first(), 'Pillars');
  await user.button('Lock Floor').click();
  await layer('Floor').dragTo(layer('Fog'));
  expect((await user.save(ROOM)).layers).toMatchObject([
    { name: 'Pillars' },
    { name: 'Fog' },
    { name: 'Floor', locked: true, plane: 'foreground' },
  ]);

  await page.getByRole('tab', { name: 'History' }).click();
  await page.getByRole('tabpanel').getByRole('button', { name: 'Rename layer' }).click();
  expect((await user.save(ROOM)).layers).toMatchObject([{ name: 'Floor', locked: false }, { name: 'Pillars' }, {}]);
});

test('the palette runs a command, and a new key and panel size outlast the launch', async () => {
  const { folder, user, page } = await openRoom();
  await page.keyboard.press('Control+K');
  await user.type(page.getByPlaceholder('Type a command'), 'keyboard short');
  await user.button('Shortcut for Test lamp').click();
  await page.keyboard.press('l');
  await page.getByText('The key was taken from Light').waitFor();
  await user.button('Done').click();

  const width = async (shown) => Math.round((await shown.getByRole('region', { name: 'Layers' }).boundingBox()).width);
  const before = await width(page);
  const stored = page.waitForResponse((response) => response.request().postData()?.includes('sidebar'));
  await page.getByRole('separator', { name: 'Resize sidebar' }).press('ArrowRight');
  await stored;
  const widened = await width(page);
  expect(widened).toBeGreaterThan(before);

  const second = await sitDown(folder, CAVE);
  await second.actualSize();
  expect(await width(second.page)).toBe(widened);
  await second.page.keyboard.press('l');
  await poll(() => second.button('Test lamp').getAttribute('aria-pressed')).toBe('true');
  expect(await second.button('Light').getAttribute('aria-pressed')).toBe('false');
});

test('a divider is dragged from beside it, far across the canvas, and lets go of the pointer', async () => {
  const { page } = await openRoom();
  const divider = page.getByRole('separator', { name: 'Resize sidebar' });
  const { x } = await divider.boundingBox();
  await page.mouse.move(x + 200, 300);
  await page.mouse.move(x + 3, 300);
  await page.mouse.down();
  for (const by of [63, 123]) await page.mouse.move(x + by, 300);
  await page.mouse.up();
  await poll(async () => Math.round((await divider.boundingBox()).x - x)).toBe(120);
  await page.mouse.move(x + 400, 300);
  await poll(() => divider.getAttribute('data-separator')).not.toMatch(/^(hover|active)$/);
});

test('a panel that throws is replaced by its error, and the scene can still be saved', async () => {
  const { user, page } = await openRoom();
  // The outliner formats its counts with this.
  await page.evaluate(() => {
    window.format = Number.prototype.toLocaleString;
    Number.prototype.toLocaleString = () => {
      throw new Error('No digits today');
    };
  });
  await page.keyboard.press('l');
  await user.click([-150, 80]);
  const panel = page.getByRole('tabpanel', { name: 'Outliner' });
  await panel.getByText('No digits today').waitFor();
  await page.evaluate(() => void (Number.prototype.toLocaleString = window.format));
  expect((await user.save(ROOM)).lights).toHaveLength(1);
  await panel.getByRole('button', { name: 'Reload panel' }).click();
  await user.button('Light 1').waitFor();
});
