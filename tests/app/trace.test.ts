import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { boxAround } from '../../shared/geometry/box';
import { project } from '../host/project';
import { poll, sitDown } from './user';

// A sheet of two 40 by 30 cells. The first is opaque, and the second holds an L beside a strip of the key's colour.
const opaque = (x, y) => x < 40 || (x >= 44 && x < 70 && y >= 2 && y < 24 && (x < 52 || y >= 16));
const shade = (x, y) => (x >= 74 ? 255 : opaque(x, y) ? 200 : 0);
const data = new Uint8Array(80 * 30 * 4).map((_, i) => shade((i >> 2) % 80, Math.floor(i / 320)));
const sprite = { id: 'desk', image: 'sheet.png', position: [220, 140], source: [40, 0, 40, 30], scale: [4, 4] };
const SCENE = {
  version: 1,
  size: [600, 400],
  lighting: { ambient: '#000000' },
  lights: [{ id: 'lamp', position: [120, 200], radius: 700 }],
  layers: [{ id: 'props', sprites: [{ ...sprite, flipX: true, colorKey: '#ffffff' }] }],
};

test('a hull traced from a flipped cell of a sheet is attached, and casts its shadow', async () => {
  const folder = project({
    'room.gloam.json': JSON.stringify(SCENE),
    'sheet.png': Buffer.from(encode({ width: 80, height: 30, data })),
  });
  const user = await sitDown(folder, 'room.gloam.json');
  await user.actualSize();
  const behind = async () => (await user.colourAt([140, 0]))[0];
  await poll(behind).toBeGreaterThan(100);

  await user.click([50, 20]);
  await user.page.keyboard.press('Shift+T');
  await poll(behind).toBe(0);
  const { hulls } = await user.save('room.gloam.json');
  expect(hulls).toMatchObject([{ attachedTo: 'desk', solid: true, points: { length: 6 } }]);
  expect(boxAround(hulls[0].points)).toEqual({ minX: 260, minY: 148, maxX: 364, maxY: 236 });
});

test.skipIf(!process.env.GLOAM_SOAK)('200 sprites are traced at once, and no more (needs GLOAM_SOAK=1)', async () => {
  const sprites = Array.from({ length: 201 }, (_, i) => ({ ...sprite, id: `desk${i}` }));
  const folder = project({
    'room.gloam.json': JSON.stringify({ ...SCENE, lights: [], layers: [{ id: 'props', sprites }] }),
    'sheet.png': Buffer.from(encode({ width: 80, height: 30, data })),
  });
  const user = await sitDown(folder, 'room.gloam.json');
  const press = async (...keys) => {
    for (const key of keys) await user.page.keyboard.press(key);
  };
  await user.actualSize();
  await press('Control+A', 'Shift+T');
  await user.page.getByText('Up to 200 sprites can be traced').first().waitFor();
  await user.click([-200, -150]);
  await user.click([50, 20]);
  await press('Delete', 'Control+A', 'Shift+T');
  await poll(async () => (await user.save('room.gloam.json')).hulls?.length).toBe(200);
});
