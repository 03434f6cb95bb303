import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { project } from '../host/project';
import { painted, poll, sitDown } from './user';

const [RED, GREEN, BLUE] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const flat = (colour) => painted(80, 60, () => colour);
const ROOM = 'room.gloam.json';

/** The scene's centre is 300, 200. */
async function openRoom(files, sprites = [], fields = {}) {
  const scene = { version: 1, size: [600, 400], lighting: { ambient: '#ffffff' }, layers: [{ id: 'floor', sprites }] };
  const folder = project({ ...files, [ROOM]: JSON.stringify({ ...scene, ...fields }) });
  const user = await sitDown(folder, ROOM);
  await user.actualSize();
  return { folder, user, panel: user.page.getByRole('region', { name: 'Assets' }).last() };
}

test('dropped images are copied beside the scene, and a file that is no image is named and stops no other', async () => {
  const outside = project({ 'rug.png': flat(RED), 'notes.png': 'only words' });
  const { folder, user, panel } = await openRoom({});
  await panel.getByText('Drop PNG, JPEG or WebP').waitFor();
  for (const kind of ['jpeg', 'webp']) {
    const url = await user.page.evaluate((type) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 30, height: 20 });
      canvas.getContext('2d').fillRect(0, 0, 30, 20);
      return canvas.toDataURL(type);
    }, `image/${kind}`);
    outside.write(`mat.${kind.replace('jpeg', 'jpg')}`, Buffer.from(url.split(',')[1], 'base64'));
  }

  await user.drop(['notes.png', 'rug.png', 'mat.jpg'].map(outside.path), [-100, 30]);
  await user.page.getByRole('dialog').getByText('“notes.png”: It is damaged').waitFor();
  await user.button('Close').click();
  await poll(() => user.colourAt([-110, 20])).toEqual(RED);

  await user.drop([outside.path('mat.webp')], panel);
  await poll(() => user.button('Place mat.webp').getAttribute('aria-pressed')).toBe('true');
  const { layers } = await user.save(ROOM);
  expect(layers[0].sprites.map(({ image, position }) => [image, position])).toEqual([
    ['art/rug.png', [160, 200]],
    ['art/mat.jpg', [240, 200]],
  ]);
  expect(['rug.png', 'mat.webp', 'notes.png'].map((name) => existsSync(folder.path(`art/${name}`)))).toEqual([
    true,
    true,
    false,
  ]);
});

test('a sheet is found among many images, sliced and stamped', async () => {
  const many = Object.fromEntries(Array.from({ length: 150 }, (_, i) => [`art/prop ${i}.png`, flat(RED)]));
  // Three columns and two rows of 40 × 30, with a margin of 3 and a spacing of 2. The sixth cell is blue.
  const sheet = painted(130, 68, (x, y) => (x >= 87 && y >= 35 ? BLUE : GREEN));
  const { user, panel } = await openRoom({ ...many, 'art/walls.png': sheet });
  await user.button('Place prop 0.png').waitFor();
  expect(await panel.getByRole('button', { name: /^Place/ }).count()).toBeLessThan(60);

  await user.type(panel.getByLabel('Search assets'), 'WALL');
  await user.button('Place walls.png').click();
  await user.button('Slice sheet').click();
  const field = (name) => panel.getByRole('textbox', { name, exact: true });
  await user.type(field('Cell width'), '0');
  await panel.getByText('Enter a whole number, 1 or more.').waitFor();
  for (const [name, value] of Object.entries({ 'Cell width': 40, 'Cell height': 30, Margin: 3, Spacing: 2 }))
    await user.type(field(name), String(value));
  await panel.getByText('6 cells').waitFor();
  await panel.getByLabel('Cells', { exact: true }).click({ position: { x: 100, y: 50 } });
  await user.click([50, -40]);
  await poll(() => user.colourAt([42, -45])).toEqual(BLUE);
  const { layers } = await user.save(ROOM);
  expect(layers[0].sprites).toMatchObject([{ image: 'art/walls.png', source: [87, 35, 40, 30], position: [330, 145] }]);
});

test('an image changed on disk reloads, and a half-written one keeps its last picture', async () => {
  const { folder, user } = await openRoom({ 'rug.png': flat(RED) }, [{ image: 'rug.png', position: [260, 170] }]);
  await poll(() => user.colourAt([0, 0])).toEqual(RED);
  folder.write('rug.png', flat(GREEN));
  await poll(() => user.colourAt([0, 0])).toEqual(GREEN);

  folder.write('rug.png', flat(BLUE).subarray(0, 60));
  await user.button('Relink rug.png').waitFor();
  expect(await user.colourAt([0, 0])).toEqual(GREEN);
  folder.write('rug.png', flat(BLUE));
  await poll(() => user.colourAt([0, 0])).toEqual(BLUE);
  await user.button('Place rug.png').waitFor();
});

test('relinking one missing image brings the others that moved with it', async () => {
  const sprites = ['old/a.png', 'old/b.png', 'old/gone.png', 'other/c.png'].map((image, i) => ({
    image,
    position: [100 * i + 60, 170],
  }));
  const { user } = await openRoom(
    { 'new/a.png': flat(RED), 'new/b.png': flat(GREEN), 'new/c.png': flat(BLUE) },
    sprites,
  );
  await user.button('Relink b.png').waitFor();
  await user.button('Relink a.png').click();
  await user.pick('new/a.png');
  await user.page.getByText('Relinked 2 images.').waitFor();
  await poll(() => user.colourAt([-100, 0])).toEqual(GREEN);
  const { layers } = await user.save(ROOM);
  expect(layers[0].sprites.map(({ image }) => image)).toEqual([
    'new/a.png',
    'new/b.png',
    'old/gone.png',
    'other/c.png',
  ]);
});

test('a click on a prefab or a preset arms its tool', async () => {
  const prefabs = [{ id: 'stove', name: 'Stove', sprite: { image: 'stove.png' }, lights: [{ position: [10, 5] }] }];
  const { user, panel } = await openRoom({ 'stove.png': flat(RED) }, [], { prefabs });
  await panel.getByRole('tab', { name: 'Prefabs' }).click();
  await user.button('Place Stove').locator('canvas').click();
  await poll(() => user.page.locator('.asset-tile[aria-pressed=true]').count()).toBe(1);
  await user.click([-100, 0]);
  await panel.getByRole('tab', { name: 'Light presets' }).click();
  await user.button('Place Candle').click();
  await user.click([120, 40]);
  const { layers, lights, presets } = await user.save(ROOM);
  const [stove] = layers[0].sprites;
  expect(stove.prefab).toBe('stove');
  expect(lights.find((light) => light.attachedTo === stove.id).position).toEqual([
    stove.position[0] + 10,
    stove.position[1] + 5,
  ]);
  const candle = presets.find(({ name }) => name === 'Candle');
  expect(lights.find((light) => light.preset === candle.id).position).toEqual([420, 240]);
});
