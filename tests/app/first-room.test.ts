import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { project } from '../host/project';
import { painted, poll, sitDown } from './user';

test('a newcomer gets from the start screen to a lit, saved and exported room', async () => {
  const downloads = project({ 'floor.png': painted(440, 240, () => [120, 160, 60]) });
  const folder = project();
  const user = await sitDown(folder);
  const { page } = user;

  await page
    .getByRole('dialog')
    .getByRole('button', { name: /New scene/ })
    .click();
  await page.getByText('Drop PNG, JPEG or WebP files here').waitFor();
  await user.actualSize();

  await user.drop([downloads.path('floor.png')], [0, 0]);
  await user.button('Place floor.png').waitFor();
  // The floor runs on past the room's right wall, where it must stay dark.
  const [inside, outside] = [
    [70, 20],
    [130, 20],
  ];
  await poll(() => user.colourAt(inside)).toSatisfy(([red, green, blue]) => green > red && red > blue);
  const dark = await user.colourAt(outside);

  await page.keyboard.press('r');
  await user.drag([-200, -100], [100, 90]);
  await page.keyboard.press('l');
  await user.drag([20, -20], [220, -20]);
  await page.getByRole('tab', { name: 'Light presets' }).click();
  await user.button('Place Candle').click();
  await user.click([-150, 40]);
  await poll(async () => (await user.colourAt(inside))[1]).toBeGreaterThan(dark[1] + 30);
  expect(await user.colourAt(outside)).toEqual(dark);

  await page.keyboard.press('Control+S');
  await user.pick(folder.path('cellar.gloam.json'));
  const scene = await user.saved('cellar.gloam.json');
  expect(scene.layers[0].sprites).toMatchObject([{ image: 'art/floor.png', position: [420, 240] }]);
  expect(readFileSync(folder.path('art/floor.png'))).toEqual(readFileSync(downloads.path('floor.png')));
  expect(scene.hulls).toHaveLength(1);
  expect(scene.hulls[0].points).toContainEqual([740, 450]);
  expect(scene.lights.map(({ position }) => position).sort()).toEqual([
    [490, 400],
    [660, 340],
  ]);

  await user.button('Export').click();
  await user.exportTo(folder.path('out'));
  await page.getByText(/Exported \d+ lightmap page/).waitFor();
  const { pages, padding } = folder.json('out/cellar/lightmap.json');
  const { data, width } = decode(readFileSync(folder.path(`out/cellar/${pages[0].file}`)));
  const baked = ([x, y]) => data[3 * ((360 + y + padding) * width + 640 + x + padding)] * pages[0].range;
  expect(baked(inside)).toBeGreaterThan(baked(outside) + 50);
  expect(baked(outside)).toBe(baked([300, 200]));
});
