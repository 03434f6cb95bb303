import { expect, test } from 'vitest';
import { project } from '../host/project';
import { poll, sitDown } from './user';

const ROOM = 'room.gloam.json';

async function open(light) {
  const lights = [{ position: [150, 100], radius: 4000, ...light }];
  const scene = { version: 1, size: [400, 300], lighting: { ambient: '#000000', blur: 0, texelSize: 8 }, lights };
  const user = await sitDown(project({ [ROOM]: JSON.stringify(scene) }), ROOM);
  await user.actualSize();
  return { ...user, channels: async () => (await user.colourAt([60, 40])).map((byte) => Math.round(byte / 255)) };
}

test('an animation is scrubbed, played and paused, and the scene stays saved', async () => {
  const user = await open({ animation: { ramp: { colors: ['#ff0000', '#0000ff'], period: 4 } } });
  const time = user.page.getByLabel('Time in seconds');
  await poll(user.channels).toEqual([1, 0, 0]);
  await user.type(time, '2');
  await poll(user.channels).toEqual([0, 0, 1]);
  await user.button('Play').click();
  await poll(async () => Number(await time.inputValue())).toBeGreaterThan(2);
  await user.page.getByLabel('Time slider').press('Home');
  await poll(() => user.button('Play').count()).toBe(1);
  await user.button('Back to the start').click();
  await poll(user.channels).toEqual([1, 0, 0]);
  expect(await user.page.getByLabel('Unsaved changes').count()).toBe(0);
});

test('a group is tinted, renamed and switched off', async () => {
  const user = await open({ group: 'hall' });
  await user.page.getByRole('tab', { name: 'Groups' }).click();
  const field = (name) =>
    user.page.getByRole('group', { name: 'Group', exact: true }).getByLabel(name, { exact: true });
  await user.type(field('Tint'), '#00ff00');
  await poll(user.channels).toEqual([0, 1, 0]);
  await user.type(field('Name'), 'nave');
  await user.button('Switch nave off').click();
  await poll(user.channels).toEqual([0, 0, 0]);
  const { groups, lights } = await user.save(ROOM);
  expect(groups).toEqual([{ name: 'nave', enabled: false, tint: '#00ff00', power: 1 }]);
  expect(lights[0].group).toBe('nave');
  expect(await user.page.getByLabel('Time in seconds').count()).toBe(0);
});
