import { expect, test } from 'vitest';
import { project } from '../host/project';
import { painted, poll, sitDown } from './user';

// prettier-ignore
const SCENE = {
  version: 1,
  size: [400, 300],
  lighting: { ambient: '#000000' },
  lights: [{ id: 'lamp', position: [200, 150], radius: 180 }],
  hulls: [{ id: 'gate', points: [[250, 110], [258, 110], [258, 190], [250, 190]], solid: true }],
};

test('a light, a door and a zone are set up by mouse and keys, show on the canvas, and are saved', async () => {
  const folder = project({ 'room.gloam.json': JSON.stringify(SCENE), 'leaf.png': painted(2, 2, () => [0, 255, 0]) });
  const { page, button, type, drag, click, colourAt, ...user } = await sitDown(folder, 'room.gloam.json');
  const field = (label) => page.getByLabel('Inspector').getByLabel(label, { exact: true });
  const isLit = async (point) => (await colourAt(point))[1] > 40;
  await user.actualSize();

  await button('gate').click();
  await field('Door').selectOption('Closed');
  await button('Material settings').click();
  await button('Mask 3').click();
  await poll(() => isLit([100, 16])).toBe(false);
  await click([84, 0]);
  await poll(() => isLit([100, 16])).toBe(true);

  await button('lamp').click();
  await button('Shape settings').click();
  await field('Shape').selectOption('Spot');
  await drag([108, 0], [-108, 0]);
  await type(field('Cone'), '400');
  await page.getByRole('alert').getByText('360').waitFor();
  await type(field('Cone'), '80');
  await button('Choose a cookie').click();
  await user.pick('leaf.png');
  await poll(async () => (await colourAt([-70, 12])).map((channel) => channel > 40)).toEqual([false, true, false]);
  expect(await isLit([100, 16])).toBe(false);
  await button('Shape settings').click();
  expect(await button('Shape settings').innerText()).toContain('Spot 80°, leaf.png');

  await button('Animation settings').click();
  await field('Flicker').click();
  await field('Pulse').click();
  await type(field('Period (s)'), '3');
  await field('Flicker').click();
  await button('Group, mode and mask settings').click();
  await page.getByText('Live, since it is animated.').waitFor();
  await type(field('Group'), ' hall ');

  await page.keyboard.press('A');
  await drag([40, 60], [180, 140]);
  await type(field('Zone ambient'), '#00ff00');
  await poll(() => isLit([120, 100])).toBe(true);

  const { lights, hulls, zones } = await user.save('room.gloam.json');
  expect(lights[0]).toMatchObject({ cone: 80, direction: 180, cookie: 'leaf.png', group: 'hall' });
  expect(lights[0].animation).toEqual({ pulse: { amount: 0.5, period: 3 } });
  expect(hulls[0]).toMatchObject({ door: 'open', mask: 5 });
  expect(zones).toMatchObject([{ color: '#00ff00' }]);
});
