import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { launchBrowser } from '../support/browser';

let browser, script, page;

beforeAll(async () => {
  const lib = { entry: fileURLToPath(new URL('page.ts', import.meta.url)), formats: ['iife'], name: 'page' };
  const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: { write: false, lib } });
  script = output[0].code;
  browser = await launchBrowser();
});
beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 500, height: 400 }, deviceScaleFactor: 2, hasTouch: true });
  await page.addScriptTag({ content: script });
  await page.waitForFunction(() => window.user.state().imageSizes.size === 1);
});
afterEach(() => page.close());
afterAll(() => browser.close());

const camera = () => page.evaluate(() => window.user.state().camera);
const torch = () => page.evaluate(() => window.user.get('torch').position);
const draws = () => page.evaluate(() => window.drawsSinceLastAsked());

async function drag([x, y], to, options) {
  await page.mouse.move(x, y);
  await page.mouse.down(options);
  await page.mouse.move(...to);
  await page.mouse.up(options);
}

it('draws in device pixels, and asks once for each image', async () => {
  await drag([200, 150], [210, 170]);
  expect(await page.$$eval('canvas', (all) => all.flatMap(({ width, height }) => [width, height]))).toEqual([
    800, 600, 800, 600,
  ]);
  expect(await page.evaluate(() => [...window.user.state().imageSizes])).toEqual([['box.png', [30, 20]]]);
  expect(await page.evaluate(() => window.missing)).toEqual(['tiles.png']);
});

it('draws nothing when idle, and only the overlay for a selection', async () => {
  await draws();
  expect(await draws()).toEqual({ picture: 0, overlay: 0 });
  await page.mouse.click(200, 150);
  const selecting = await draws();
  expect(selecting.picture).toBe(0);
  expect(selecting.overlay).toBeGreaterThan(0);
  await drag([200, 150], [210, 170]);
  expect((await draws()).picture).toBeGreaterThan(0);
});

it('follows a drag out of the viewport', async () => {
  await drag([200, 150], [470, 330]);
  expect(await torch()).toEqual([470, 330]);
});

it('pans with the middle button or Space, and moves nothing', async () => {
  await drag([200, 150], [230, 160], { button: 'middle' });
  await page.keyboard.down('Space');
  await drag([230, 160], [235, 200]);
  expect(await camera()).toEqual({ x: -35, y: -50, zoom: 1 });
  expect(await torch()).toEqual([200, 150]);
});

it('zooms at the pointer with a wheel', async () => {
  await page.mouse.move(300, 100);
  await page.mouse.wheel(0, -120);
  await page.waitForFunction(() => window.user.state().camera.zoom > 1);
  const { x, y, zoom } = await camera();
  expect(x + 300 / zoom).toBeCloseTo(300);
  expect(y + 100 / zoom).toBeCloseTo(100);
});

it('pans with a trackpad', async () => {
  await page.dispatchEvent('div', 'wheel', { deltaX: 12, deltaY: -5 });
  expect(await camera()).toEqual({ x: 12, y: -5, zoom: 1 });
});

it('turns a drag into a pinch when a second finger lands', async () => {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  await touch('touchStart', [200, 150]);
  await touch('touchMove', [160, 150]);
  await expect.poll(torch).toEqual([160, 150]);
  await touch('touchStart', [160, 150], [260, 150]);
  await touch('touchMove', [110, 150], [310, 150]);
  await touch('touchEnd');
  await expect.poll(async () => (await camera()).zoom).toBeCloseTo(2);
  expect((await camera()).x).toBeCloseTo(105);
  expect(await torch()).toEqual([200, 150]);
});
