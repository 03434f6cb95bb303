import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { project } from '../host/project';
import { poll, sitDown } from './user';

const ROOM = 'room.gloam.json';

/** A red wall on the right is lit. Behind the screen, at the centre, only its bounce arrives. */
const scene = JSON.stringify({
  version: 1,
  size: [300, 200],
  lighting: { ambient: '#000000', bounces: 1 },
  lights: [{ position: [160, 20], radius: 600, power: 2 }],
  hulls: [
    {
      points: [
        [190, 0],
        [190, 200],
      ],
      open: true,
      color: '#ff0000',
    },
    {
      points: [
        [60, 50],
        [162, 50],
      ],
      open: true,
    },
  ],
});

test('the editor bakes in the background, marks a stale bake, and switches to live light', async () => {
  const user = await sitDown(project({ [ROOM]: scene }), ROOM);
  await user.actualSize();
  const red = async () => (await user.colourAt([0, 0]))[0];
  const stale = user.page.getByLabel('The bake is stale');
  await poll(red).toBeGreaterThan(30);
  await poll(() => stale.count()).toBe(0);

  const near = await red();

  // Dragging the wall away; the mark stays for as long as the pointer keeps moving.
  await user.moveTo([40, 60]);
  await user.page.mouse.down();
  const marked = stale.waitFor({ state: 'attached' });
  await user.moveTo([140, 60], 8);
  await marked;
  await user.page.mouse.up();
  await poll(() => stale.count()).toBe(0);
  await poll(red).toBeGreaterThan(0);
  expect(await red()).toBeLessThan(near);
  await user.page.keyboard.press('Control+Z');
  await poll(red).toBe(near);

  await user.button('Baked light').click();
  await poll(red).toBe(0);
  await user.page.keyboard.press('Shift+B');
  await poll(red).toBeGreaterThan(30);
});

test('--render shows bounced light', () => {
  const folder = project({ [ROOM]: scene });
  expect(folder.gloam('--render', ROOM, '--out', 'room.png', '--region', '150,100,8,4').status).toBe(0);
  const [red, green] = decode(readFileSync(folder.path('room.png'))).data;
  expect(red).toBeGreaterThan(30);
  expect(green).toBe(0);
});
