import { expect, test } from 'vitest';
import { project } from '../host/project';
import { painted, poll, sitDown } from './user';

const ROOM = 'room.gloam.json';
const RED = [255, 0, 0];
// prettier-ignore
const block = (id, x, y) => ({ id, solid: true, points: [[x, y], [x + 80, y], [x + 80, y + 50], [x, y + 50]] });

/** The scene's centre is 300, 200. */
async function openRoom(fields) {
  const scene = { version: 1, size: [600, 400], lighting: { ambient: '#ffffff' }, ...fields };
  const folder = project({ 'stove.png': painted(80, 60, () => RED), [ROOM]: JSON.stringify(scene) });
  const user = await sitDown(folder, ROOM);
  await user.actualSize();
  return { ...user, folder, field: (name) => user.page.getByRole('textbox', { name, exact: true }) };
}

test('a prefab is previewed, dragged in, applied, reverted, unlinked and removed', async () => {
  const prefabs = [{ id: 'stove', name: 'Stove', sprite: { image: 'stove.png' } }];
  const user = await openRoom({ prefabs, layers: [{ id: 'floor' }] });
  const sprites = async () => (await user.save(ROOM)).layers[0].sprites;
  await user.page.getByRole('tab', { name: 'Prefabs' }).click();
  await user.button('Place Stove').click();
  await poll(() => user.moveTo([-100, 0]).then(() => user.colourAt([-90, 10]))).toEqual(RED);
  expect(await user.button('Undo').isDisabled()).toBe(true);
  await user.click([-100, 0]);
  await user.button('Place Stove').hover();
  await user.page.mouse.down();
  await user.moveTo([100, 50], 3);
  await user.page.mouse.up();
  await poll(() => user.button('Select').getAttribute('aria-pressed')).toBe('true');

  await user.type(user.field('Opacity'), '0.5');
  await user.button('Apply to all').click();
  await user.type(user.field('Opacity'), '0.2');
  await user.button('Revert').click();
  await user.button('Unlink').click();
  expect((await sprites()).map(({ position, opacity, prefab }) => [position, opacity, prefab])).toEqual([
    [[160, 170], 0.5, 'stove'],
    [[360, 220], 0.5, undefined],
  ]);
  await user.button('Remove Stove').click();
  const { prefabs: left, layers } = await user.save(ROOM);
  expect([left, layers[0].sprites[0].prefab]).toEqual([[], undefined]);
});

test('buttons align and unite hulls, and a drag in the colour picker overrides a preset in one step', async () => {
  const hulls = [block('a', 100, 100), block('b', 150, 130)];
  const user = await openRoom({ hulls, lights: [{ id: 'glow', position: [500, 300], radius: 50 }] });
  const { page } = user;
  await user.drag([-220, -120], [-40, 0]);
  await user.button('Align top').click();
  await user.button('Union').click();

  await user.button('glow').click();
  await page.getByLabel('Preset', { exact: true }).selectOption('Candle');
  await user.button('Colour picker').click();
  const area = await page.getByLabel('Saturation and brightness').boundingBox();
  await page.mouse.move(area.x + 50, area.y + 50);
  await page.mouse.down();
  await page.mouse.move(area.x - 20, area.y - 20, { steps: 2 });
  await page.mouse.up();
  await page.keyboard.press('Escape');
  const saved = await user.save(ROOM);
  expect(saved.lights).toMatchObject([{ preset: 'candle', radius: 120, color: '#ffffff' }]);
  expect(saved.hulls.map(({ points }) => points.map(String).sort())).toEqual([
    ['100,100', '100,150', '230,100', '230,150'],
  ]);
  await page.keyboard.press('Control+Z');
  await poll(() => user.field('Colour').inputValue()).toBe('#ffc47a');
});

test('snapping and the grid are remembered', async () => {
  const user = await openRoom({});
  const { page } = user;
  await user.button('Snap').click();
  await page.getByLabel('Snap to grid').check();
  const stored = page.waitForResponse((response) => response.request().postData()?.includes('"size":24') ?? false);
  await user.type(user.field('Grid size'), '24');
  await stored;
  await page.reload();
  await user.button('Snap').click();
  expect([await page.getByLabel('Snap to grid').isChecked(), await user.field('Grid size').inputValue()]).toEqual([
    true,
    '24',
  ]);
});

test('a number typed in a field counts for the arrows and a scrub, and undo works from inside it', async () => {
  const user = await openRoom({ lights: [{ id: 'glow', position: [300.00002, 200], radius: 50 }] });
  const { keyboard, mouse } = user.page;
  const radius = user.field('Radius');
  await user.click([0, 0]);
  await user.type(user.field('Position X'), '300');

  await radius.click();
  await keyboard.type('70');
  await keyboard.press('ArrowUp');
  await poll(() => radius.inputValue()).toBe('71');
  await keyboard.press('Control+Z');
  await poll(() => radius.inputValue()).toBe('70');

  await radius.click();
  await keyboard.press('ArrowUp');
  await keyboard.type('90');
  const { x, y } = await user.page.getByText('Radius', { exact: true }).boundingBox();
  await mouse.move(x + 5, y + 5);
  await mouse.down();
  await mouse.move(x + 25, y + 5);
  await mouse.up();
  expect((await user.save(ROOM)).lights[0]).toMatchObject({ position: [300, 200], radius: 100 });
});

test('Shift picks a run in the outliner, and a new property is named at once', async () => {
  const markers = ['a', 'b', 'c', 'd', 'e'].map((id, i) => ({ id, name: id, position: [50 * i, 50] }));
  const { page, button, save } = await openRoom({ markers });
  await button('a').click();
  await button('c').click({ modifiers: ['Control'] });
  await button('e').click({ modifiers: ['Shift'] });
  await button('Add property').first().click();
  await page.getByRole('menuitem', { name: 'Number' }).click();
  await page.locator('.property input:focus').waitFor();
  for (const key of ['h', 'p', 'Tab', '1', '2', 'Enter']) await page.keyboard.press(key);
  expect((await save(ROOM)).markers.map(({ properties }) => properties?.hp)).toEqual([12, undefined, 12, 12, 12]);
});

test('the keyboard keeps its place after a rename or a dialog, and Space works with the mouse on the canvas', async () => {
  const { page, button, moveTo } = await openRoom({ layers: [{ id: 'floor', name: 'Floor' }] });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const hasFocus = (control) => poll(() => control.and(page.locator(':focus')).count()).toBe(1);
  await moveTo([0, 0]);
  await button('Floor').focus();
  await press('F2', 'x', 'Enter');
  await hasFocus(button('x'));

  const sorted = page.getByRole('switch', { name: 'Sort by Y' });
  await sorted.focus();
  for (const key of ['Control+K', '?']) {
    await press(key);
    await hasFocus(page.getByRole('dialog').locator('input'));
    await press('Escape');
    await hasFocus(sorted);
  }
  await press('Space');
  await poll(() => sorted.isChecked()).toBe(true);
});
