import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { expect, onTestFinished, test } from 'vitest';
import { openSite } from '../adapters/site';
import { poll, sitDown } from '../app/user';
import { box } from '../export/proof';
import { project } from '../host/project';
import { launchBrowser } from '../support/browser';

/** Two dark rooms. The player starts in the left one, and a door leads to the right one. */
const ROOMS = JSON.stringify({
  version: 1,
  size: [240, 360],
  gameCamera: [240, 360],
  lighting: { ambient: '#000000' },
  markers: [{ type: 'spawn', position: [60, 180] }],
  hulls: [
    { id: 'outer', points: box(10, 140, 220, 80) },
    { id: 'door', points: box(118, 130, 4, 100), solid: true, door: 'closed' },
  ],
});

/** How red the game's picture is at a world point. The whole scene is in view. */
async function redAt(page, element, [x, y]) {
  const area = await element.boundingBox();
  const scale = area.height / 360;
  const clip = { x: area.x + area.width / 2 + (x - 120) * scale, y: area.y + y * scale, width: 1, height: 1 };
  return decode(await page.screenshot({ clip })).data[0];
}

async function walkThroughDoor(page, element) {
  const hint = () => element.getByRole('status', { includeHidden: true }).textContent();
  await poll(hint).toContain('Walk');
  await page.keyboard.down('ArrowRight');
  await poll(hint).toBe('E opens the door');
  await poll(() => redAt(page, element, [105, 165])).toBeGreaterThan(150);
  expect(await redAt(page, element, [140, 165])).toBe(0);
  await page.keyboard.press('e');
  await poll(() => redAt(page, element, [222, 165])).toBeGreaterThan(150);
  await page.keyboard.up('ArrowRight');
  expect(await redAt(page, element, [235, 165])).toBe(0);
}

test('Play runs the unsaved scene and leaves it as it was, and the top bar fits a narrow window', async () => {
  const folder = project({ 'rooms.gloam.json': ROOMS });
  const user = await sitDown(folder, 'rooms.gloam.json');
  const { page } = user;
  await user.actualSize();
  for (const width of [1280, 1160, 1024, 940]) {
    await page.setViewportSize({ width, height: 500 });
    const { x, width: across } = await page.getByRole('banner').getByRole('button').last().boundingBox();
    expect(x + across).toBeLessThanOrEqual(width - 8);
    expect((await page.locator('.file-name').boundingBox()).width).toBeGreaterThan(60);
  }

  await user.button('Play level').click();
  const game = page.getByRole('application', { name: 'Game' });
  await walkThroughDoor(page, game);
  await page.keyboard.press('Escape');
  await game.waitFor({ state: 'detached' });
  expect(await page.getByLabel('Unsaved changes').count()).toBe(0);

  // With everything deleted there is no spawn marker, and no wall to keep the torch in.
  await page.locator('.viewport').focus();
  await page.keyboard.press('Control+A');
  await page.keyboard.press('Delete');
  await page.getByLabel('Unsaved changes').waitFor();
  await page.keyboard.press('0');
  await page.keyboard.press('Control+Enter');
  await poll(() => redAt(page, game, [120, 232])).toBeGreaterThan(60);
  await user.button('Stop (Esc)').click();
  await page.getByLabel('Unsaved changes').waitFor();
  expect(folder.read('rooms.gloam.json')).toBe(ROOMS);
});

test('the example plays an export', async () => {
  const folder = project({ 'crypt.gloam.json': ROOMS });
  expect(folder.gloam('--bake', 'crypt.gloam.json', '--out', 'public').status).toBe(0);
  const browser = await launchBrowser();
  const site = await openSite(browser, folder.path('public'));
  onTestFinished(() => (site.close(), browser.close()));
  const [html, code] = ['index.html', 'main.js'].map((name) => readFileSync(`examples/torch/${name}`, 'utf8'));
  const viewport = { width: 300, height: 360 };
  const { page, errors } = await site.open(html.replace(/<script.*<\/script>/, ''), code, { viewport });
  await walkThroughDoor(page, page.getByRole('main'));
  expect(errors).toEqual([]);
});
