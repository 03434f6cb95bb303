/* global gloam, draw, pixel, loadWhole, level */
import { mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { box, editorPicture, exportLevel, LEVEL, shareWithin, writeLevel } from '../export/proof';
import { launchBrowser } from '../support/browser';
import { openGame, pictureOf } from './game';

const root = mkdtempSync(join(tmpdir(), 'gloam-runtime-'));
const YARD = 'levels/cour été %231';
let browser, page;

/** Exports the level, moves the export and deletes the source. */
async function ship(name, changes) {
  const source = join(root, 'source');
  const { folder } = await exportLevel(writeLevel(source, changes), { target: 'gloam' });
  renameSync(folder, join(root, 'levels', name));
  rmSync(source, { recursive: true });
}

beforeAll(async () => {
  writeLevel(join(root, 'levels'));
  await ship('cour été #1');
  const lights = [500, 1500, 2500, 3500].map((x) => ({ position: [x, 20], radius: 200, color: '#ff8000' }));
  await ship('road', { origin: [0, 0], size: [4096, 30], lights, hulls: [], zones: [], layers: [] });
  browser = await launchBrowser({});
  page = await openGame(browser, root);
});

afterAll(async () => {
  await browser?.close();
  rmSync(root, { recursive: true });
});

const openYard = () => page.evaluate(async (url) => void (window.level = await loadWhole(url)), YARD);
const editorShows = (name, changes) => editorPicture(writeLevel(join(root, name), changes));

test("a moved export draws the editor's picture", async () => {
  await openYard();
  expect(await page.evaluate(() => draw(level))).toBe(true);
  expect(shareWithin(await pictureOf(page), await editorShows('plain'))).toBeGreaterThan(0.999);
});

test('lights, hulls, doors, groups and sprites change the picture as they would in the editor', async () => {
  await openYard();
  const spark = { position: [150, 70], radius: 40, color: '#ff40c0' };
  const shade = { position: [25, 70], radius: 25, negative: true, power: 0.5 };
  const post = { points: box(158, 60, 4, 12) };
  await page.evaluate(
    async ([spark, shade, post]) => {
      await level.addImage('hero', 'levels/art/rug.png');
      level.setLight('gone', { position: [0, 100] });
      level.setHull('gone', {
        points: [
          [180, 100],
          [200, 110],
        ],
      });
      draw(level);
      level.removeLight('gone');
      level.removeHull('gone');
      level.setLight('spark', spark);
      level.setLight('shade', shade);
      level.setHull('post', post);
      const position = [0, 0];
      level.setLight('torch', { position });
      draw(level, { sprites: [{ image: 'hero', position }] });
      // A game may change its own arrays in place.
      Object.assign(position, [135, 40]);
      level.setLight('torch', { position });
      level.setDoor('gate', 'open');
      level.setGroup('alarm', { tint: '#40ff80' });
      level.setSprite('rug', { opacity: 0 });
      const sprites = [
        { image: 'hero', position: [0, 90], plane: 'foreground' },
        { image: 'hero', position: [10, 95] },
        { image: 'hero', position, layer: 'Props', flipY: true },
      ];
      draw(level, { sprites });
    },
    [spark, shade, post],
  );
  const [lamp, siren, torch, porch] = LEVEL.lights;
  const [floor, props, signs] = LEVEL.layers;
  const hero = (position, more) => ({ image: 'art/rug.png', position, ...more });
  const expected = await editorShows('changed', {
    lights: [lamp, siren, { ...torch, position: [135, 40] }, porch, spark, shade],
    hulls: [LEVEL.hulls[0], post],
    groups: [{ ...LEVEL.groups[0], tint: '#40ff80' }],
    layers: [
      floor,
      { ...props, sprites: [props.sprites[1], hero([135, 40], { flipY: true }), hero([10, 95])] },
      { ...signs, sprites: [...signs.sprites, hero([0, 90])] },
    ],
  });
  expect(shareWithin(await pictureOf(page), expected)).toBeGreaterThan(0.999);
});

test('a door that a game adds shades no baked light, and draws none twice', async () => {
  await openYard();
  await page.evaluate(() => draw(level));
  const before = await pictureOf(page);
  await page.evaluate((points) => (level.setHull('new', { points, door: 'closed' }), draw(level)), box(0, 40, 4, 40));
  expect(shareWithin(await pictureOf(page), before, 0)).toBe(1);
});

test.each([
  ['an export', false],
  ['a scene in memory', true],
])('lightAt is within 0.02 of the lightmap of %s, at shadow edges too', async (_, inMemory) => {
  await openYard();
  const { worst, brightest } = await page.evaluate((inMemory) => {
    const lit = inMemory ? gloam.createLevel(level.scene, level.images) : level;
    const animation = { pulse: { amount: 0.8, period: 1 } };
    lit.setLight('spark', { position: [30, 75], radius: 90, power: 1.5, animation, group: 'alarm' });
    lit.setLight('shade', { position: [95, 135], radius: 30, negative: true, group: 'alarm' });
    lit.setLight('beam', { position: [160, 60], radius: 60, cone: 70, direction: 30, sourceRadius: 3 });
    // A quarter of white, so that overbright light fits in a byte. The camera is off the texels' lattice.
    const camera = { x: -31.7, y: 16.4, zoom: 1 };
    draw(lit, { camera, time: 0.2, view: 'light', backdrop: '#404040' });
    let [worst, brightest] = [0, 0];
    for (let y = 0; y < 158; y += 3) {
      for (let x = y % 2; x < 254; x += 3) {
        const { light, ambient } = lit.lightAt(camera.x + x + 0.5, camera.y + y + 0.5);
        pixel(x, y).forEach((byte, c) => (worst = Math.max(worst, Math.abs(byte / 64 - light[c] - ambient[c]))));
        brightest = Math.max(brightest, light[0]);
      }
    }
    return { worst, brightest };
  }, inMemory);
  expect(worst).toBeLessThan(0.02);
  expect(brightest).toBeGreaterThan(1.5);
});

const PAGE_BYTES = 8 * 1026 * 32;

test('pages load near the camera, stay within the budget, and are freed when unused', async () => {
  const seen = await page.evaluate(async (pageBytes) => {
    let now = 0;
    performance.now = () => now;
    const errors = [];
    const onError = ({ message }) => errors.push(message);
    const road = await gloam.loadLevel('levels/road/', { pageBytes, margin: 100, keepSeconds: 5, onError });
    const look = (x, zoom = 1) => draw(road, { camera: { x, y: 0, zoom } }, [64, 30]);
    const loaded = () => [500, 1500, 2500, 3500].map((x) => Number(road.lightAt(x, 20).loaded)).join('');
    const until = async (state) => {
      while (loaded() !== state) await new Promise((done) => setTimeout(done));
    };
    const seen = { unloaded: road.lightAt(500, 20), first: look(470) };
    await until('1000');
    Object.assign(seen, { second: look(470), lit: road.lightAt(500, 20).light, pixel: pixel(30, 20) });
    look(900);
    await until('1100');
    now = 1000;
    look(1500);
    look(3500);
    seen.full = road.memory;
    await until('0101');
    now = 7000;
    look(3500);
    seen.later = loaded();
    seen.wide = [look(0, 1 / 64), look(0, 1 / 64), road.memory.pages];
    road.destroy();
    delete performance.now;
    return { ...seen, errors, end: road.memory.bytes };
  }, 2 * PAGE_BYTES);
  expect(seen).toMatchObject({
    unloaded: { loaded: false, light: [0, 0, 0] },
    first: false,
    second: true,
    lit: [expect.closeTo(1, 1), expect.closeTo(0.5, 1), 0],
    full: { pages: 2, bytes: 2 * PAGE_BYTES },
    later: '0001',
    wide: [false, false, 2],
    errors: [expect.stringContaining('"pageBytes" is')],
    end: 0,
  });
  expect(seen.pixel[0]).toBeGreaterThan(200);
});

test('mistakes are refused by name, and change nothing', async () => {
  await openYard();
  const { messages, isSame } = await page.evaluate(async () => {
    const { scene } = level;
    const answering = (part, response) => ({ fetch: (url) => (url.includes(part) ? response : fetch(url)) });
    const road = await gloam.loadLevel('levels/road', answering('light-', new Response('', { status: 503 })));
    const messages = [];
    for (const mistake of [
      () => gloam.loadLevel('nowhere'),
      () => gloam.loadLevel('levels/road', answering('lightmap', Response.json({ version: 2 }))),
      () => road.loadArea({ x: 0, y: 0, width: 9, height: 9 }),
      () => level.setLight('lamp', { power: 0 }),
      () => level.setLight('torch', { position: [NaN, 1] }),
      () => level.setLight('new', { color: '#ffffff' }),
      () => level.setDoor('crate', 'open'),
      () => level.setGroup('alarms', { enabled: false }),
      () => draw(level, { sprites: [{ image: 'hero', position: [0, 0], layer: 'attic' }] }),
    ]) {
      await (async () => mistake())().catch(({ message }) => messages.push(message));
    }
    return { messages, isSame: level.scene === scene };
  });
  const expected = [
    /nowhere\/\w+\.json.*404/,
    /version 2, newer/,
    /light-0-0.*503/,
    /"lamp" is baked/,
    /"position" of the light "torch"/,
    /needs a position/,
    /no door "crate"/,
    /no group "alarms". It has: alarm/,
    /no layer: "attic"/,
  ];
  expect(messages).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
  expect(isSame).toBe(true);
});
