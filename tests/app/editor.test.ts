import { readFile } from 'node:fs/promises';
import { decode } from 'fast-png';
import { beforeEach, expect, test } from 'vitest';
import { parseScene } from '../../shared/scene/parse';
import { project } from '../host/project';
import { painted, poll, sitDown } from './user';

const SCENE = {
  version: 1,
  size: [600, 400],
  lighting: { ambient: '#000000' },
  lights: [{ id: 'lamp', position: [100, 100], radius: 700 }],
  hulls: [
    {
      id: 'crate',
      solid: true,
      points: [
        [200, 70],
        [260, 70],
        [260, 130],
        [200, 130],
      ],
    },
  ],
};
const GREEN = painted(40, 40, () => [0, 255, 0]);
const ROOM = 'room.gloam.json';

let folder, user, page, button, type, pick;

const box = (name) => page.getByRole('textbox', { name, exact: true });
const status = () => page.getByRole('contentinfo').innerText();
const unsavedMarks = () => page.getByLabel('Unsaved changes').count();
// At actual size the scene is centred, with one pixel to a world unit.
const at = ([x, y]) => [x - SCENE.size[0] / 2, y - SCENE.size[1] / 2];
const colourAt = (point) => user.colourAt(at(point));
const redAt = async (point) => (await colourAt(point))[0];
const drag = (from, to) => user.drag(at(from), at(to));
const save = () => user.save(ROOM);

beforeEach(async () => {
  folder = project({ [ROOM]: JSON.stringify(SCENE) });
  user = await sitDown(folder, ROOM);
  ({ page, button, type, pick } = user);
  await user.actualSize();
});

test('shadows follow a dragged light and hull, and the result is saved and exported', async () => {
  await poll(() => redAt([400, 330])).toBeGreaterThan(100);
  expect(await redAt([400, 100])).toBe(0);

  await drag([100, 100], [100, 300]);
  await poll(() => redAt([400, 200])).toBeGreaterThan(100);
  await drag([230, 100], [230, 300]);
  await poll(() => redAt([400, 330])).toBe(0);
  const shown = await redAt([400, 100]);
  expect(shown).toBeGreaterThan(100);

  await page.keyboard.press('Control+Z');
  await poll(() => redAt([400, 330])).toBeGreaterThan(100);
  await button('Redo').click();
  expect(await unsavedMarks()).toBe(1);
  const saved = await save();
  expect(saved.lights[0].position).toEqual([100, 300]);
  expect(saved.hulls[0].points[0]).toEqual([200, 270]);

  await button('Export').click();
  await user.exportTo('out');
  await page.getByText('Exported 1 lightmap page').waitFor();
  const { pages, padding } = JSON.parse(folder.read('out/room/lightmap.json'));
  const { data, width } = decode(await readFile(folder.path(`out/room/${pages[0].file}`)));
  const baked = ([x, y]) => data[3 * ((y + padding) * width + x + padding)] * pages[0].range;
  expect(baked([400, 330])).toBe(0);
  expect(Math.abs(baked([400, 100]) - shown)).toBeLessThanOrEqual(3);
});

test('lights, hulls and sprites are added, deleted and brought back', async () => {
  folder.write('green tile.png', GREEN);
  await page.keyboard.press('l');
  await user.click(at([500, 300]));
  await page.keyboard.press('r');
  await drag([20, 340], [60, 380]);
  await page.keyboard.press('s');
  await button('green tile.png').dblclick();
  await poll(() => button('Sprite').getAttribute('aria-pressed')).toBe('true');
  await user.click(at([100, 200]));
  await poll(status).toContain('2 lights · 2 hulls · 1 sprite');
  await poll(() => redAt([100, 200])).toBe(0);
  expect((await colourAt([100, 200]))[1]).toBeGreaterThan(200);

  await page.keyboard.press('Control+A');
  await page.keyboard.press('Delete');
  await poll(status).toContain('0 lights · 0 hulls · 0 sprites');
  await page.keyboard.press('Control+Z');
  expect((await save()).layers[0].sprites).toMatchObject([{ image: 'green tile.png' }]);
});

test('the inspector refuses what a file cannot hold, and typing fires no shortcut', async () => {
  await button('lamp').click();
  await box('Name').click();
  await page.keyboard.type('pillar <b>0x');
  await page.keyboard.press('Backspace');
  await page.keyboard.press('Enter');
  expect(await button('Select').getAttribute('aria-pressed')).toBe('true');

  for (const [field, text] of [
    ['Radius', '-5'],
    ['Radius', ' '],
    ['Colour', 'red'],
    ['Blur', '5000'],
    ['Size W', '9e8'],
  ]) {
    await type(box(field), text);
    expect(await box(field).getAttribute('aria-invalid')).toBe('true');
    expect(await page.getByRole('alert').count()).toBe(1);
    await page.keyboard.press('Escape');
  }

  // Still being typed when Save is pressed.
  await box('Radius').fill('320');
  const saved = await save();
  expect(saved.lights).toMatchObject([{ name: 'pillar <b>0', radius: 320, color: '#ffffff' }]);
  expect([saved.lighting.blur, saved.size]).toEqual([3, [600, 400]]);
});

test('a drag on a slider is one undo step', async () => {
  await button('lamp').click();
  const thumb = await page.getByLabel('Power slider').boundingBox();
  await page.mouse.move(thumb.x + 5, thumb.y + 5);
  await page.mouse.down();
  await page.mouse.move(thumb.x + 45, thumb.y + 5, { steps: 4 });
  await page.mouse.up();
  expect((await save()).lights[0].power).toBeGreaterThan(2);
  await page.keyboard.press('Control+Z');
  expect(await box('Power').inputValue()).toBe('1');
  expect(await button('Undo').isDisabled()).toBe(true);
});

test('nothing is lost without a question', async () => {
  folder.write('broken.gloam.json', '{\n  "version": 1,,\n}');
  await drag([100, 100], [120, 300]);
  await button('New').click();
  await button('Cancel').click();
  await button('Open').click();
  await button('Discard changes').click();
  await pick('broken.gloam.json');
  await page
    .getByRole('dialog')
    .getByText(/line 2/i)
    .waitFor();
  await button('Close').click();
  expect(await unsavedMarks()).toBe(1);

  folder.write(ROOM, 'changed elsewhere');
  await page.getByRole('dialog', { name: 'changed on disk and cannot be read' }).waitFor();
  await button('Close').click();
  await page.keyboard.press('Control+S');
  await button('Overwrite').waitFor();
  await page.keyboard.press('Enter');
  await page.getByRole('menuitem', { name: 'File' }).click();
  await page.getByRole('menuitem', { name: 'Save as' }).click();
  await pick('room');
  await button('Replace').waitFor();
  await page.keyboard.press('Escape');
  await pick('copy');
  await poll(() => page.title()).toBe('copy – Gloam');
  expect(folder.read(ROOM)).toBe('changed elsewhere');
  expect(parseScene(folder.read('copy.gloam.json')).lights[0].position).toEqual([120, 300]);
});

test('a missing image gets a notice, fails the export, and can be loaded later', async () => {
  const layers = [{ plane: 'foreground', sprites: [{ image: 'gone.png', position: [300, 200] }] }];
  folder.write('gap.gloam.json', JSON.stringify({ ...SCENE, layers }));
  await page.keyboard.press('Control+O');
  await button('gap.gloam.json').dblclick();
  await page.getByText('“gone.png” is not loading').waitFor();
  await page.keyboard.press('Control+E');
  await user.exportTo('out');
  await page.getByRole('dialog', { name: 'Could not export the scene' }).getByText('gone.png').waitFor();
  await button('Close').click();

  folder.write('gone.png', GREEN);
  await button('Try again').click();
  await page.keyboard.press('1');
  await poll(() => colourAt([320, 220])).toEqual([0, 255, 0]);
});

test('a long export can be cancelled', async () => {
  const lights = [{ position: [50_000, 50_000], radius: 100_000 }];
  folder.write('vast.gloam.json', JSON.stringify({ version: 1, size: [100_000, 100_000], lights }));
  await page.keyboard.press('Control+O');
  await pick('vast.gloam.json');
  await poll(() => page.title()).toBe('vast – Gloam');
  await page.keyboard.press('Control+E');
  await user.exportTo('out');
  await page.getByText(/\d of 9,604 pages/).waitFor();
  await button('Cancel').click();
  await page.getByText('Export cancelled').waitFor();
  await expect(readFile(folder.path('out/vast/lightmap.json'))).rejects.toThrow('ENOENT');
});
