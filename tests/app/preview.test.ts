import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { project, sceneText } from '../host/project';
import { poll, sitDownAt } from './user';

test('the 3D preview looks around, changes mode and hour, and leaves the scene as it was', async () => {
  const terrain = { seed: 7, hills: 0, ridges: 0, waterLevel: -20, scatter: [], grass: 0, birds: 0 };
  const folder = project({ 'a.gloam.json': sceneText({ terrain, sun: { time: 12 } }) });
  const { page, button } = await sitDownAt({ viewport: { width: 560, height: 160 } }, folder, 'a.gloam.json');
  await page.locator('.viewport canvas').first().waitFor({ state: 'attached' });
  await page.keyboard.press('6');
  const view = page.getByRole('application', { name: '3D view' });
  await view.locator('canvas').waitFor();

  async function middle() {
    const [red, green, blue] = decode(await page.screenshot({ clip: { x: 280, y: 100, width: 1, height: 1 } })).data;
    return red + green + blue < 200 ? 'dark' : blue > green ? 'sky' : 'ground';
  }
  await poll(middle).toBe('ground');
  await page.keyboard.press('3');
  expect(await button('Walk').getAttribute('aria-pressed')).toBe('true');
  await page.mouse.move(280, 150);
  await page.mouse.down();
  await page.mouse.move(280, 50);
  await page.mouse.up();
  await poll(middle).toBe('sky');
  await page.getByRole('slider', { name: 'Hour of the preview' }).press('Home');
  await poll(middle).toBe('dark');

  await page.keyboard.press('Escape');
  await poll(() => view.count()).toBe(0);
  expect(await page.getByLabel('Unsaved changes').count()).toBe(0);
});

test("the preview's clock follows a passing day, from wherever its slider is put", async () => {
  const terrain = { seed: 7, hills: 0, ridges: 0, waterLevel: -20, scatter: [], grass: 0, birds: 0 };
  const folder = project({ 'a.gloam.json': sceneText({ terrain, sun: { time: 12, dayLength: 600 } }) });
  const { page } = await sitDownAt({ viewport: { width: 560, height: 160 } }, folder, 'a.gloam.json');
  await page.locator('.viewport canvas').first().waitFor({ state: 'attached' });
  await page.keyboard.press('6');
  const clock = () => page.locator('.preview-hour').innerText();
  await poll(clock).toMatch(/^1[23]:(?!00)/);
  await page.getByRole('slider', { name: 'Hour of the preview' }).press('Home');
  await poll(clock).toMatch(/^0[01]:(?!00)/);
});
