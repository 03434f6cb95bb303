// Runs the code of docs/engines/{phaser,pixi}.md in the real engines, and compares what they draw with the editor.
import { mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pngOf } from '../engine/art';
import { editorPicture, exportLevel, LEVEL, shareWithin, writeLevel } from '../export/proof';
import { launchBrowser } from '../support/browser';
import { codeOf, openSite } from './site';

const [WIDTH, HEIGHT] = LEVEL.size;
const [LEFT, TOP] = LEVEL.origin;
const HERO = [40, 24];
const heroAt = (x, y) => [70 + 2 * x, 150 - 3 * y, 110, x < 6 && y < 9 ? 0 : x > 33 ? 128 : 255];
const SPAWN = LEVEL.markers[0].position;
/** Partly under the sign, the glow and the shade, and in the light that the gate lets through. */
const LATER = [190, 44];

const over = (id, blend, position) => ({
  id,
  blend,
  plane: 'foreground',
  opacity: 0.4,
  sprites: [{ id: `${id}-rug`, image: 'art/rug.png', position }],
});
const layers = [...LEVEL.layers, over('glow', 'add', [165, 44]), over('shade', 'multiply', [192, 44])];

/** What each page's variables let a test do. `frame` draws once and returns the canvas. */
const DRIVERS = {
  phaser: `
    while (!game.scene.scenes[0]?.hero) await new Promise(requestAnimationFrame);
    game.loop.sleep();
    const { hero, cameras: { main: camera } } = game.scene.scenes[0];
    const frame = () => (game.step(0, 16), game.canvas);
    const look = (x, y, zoom, turn) => camera.setZoom(zoom).setRotation(turn).centerOn(x, y);
    const relight = (options) => (camera.filters.internal.clear(), addLighting(camera, level, options));
    const end = () => game.scene.stop(game.scene.scenes[0]);
    window.fade = (share) => (camera.fade(1000, 200, 0, 40, true), camera.fadeEffect.update(0, share * 1000 - 16));
    window.unfade = () => camera.resetFX();`,
  pixi: `
    app.stop();
    const frame = () => (app.ticker.update(performance.now() + 1), app.canvas);
    const look = (x, y, zoom, rotation) =>
      world.updateTransform({ x: 128, y: 80, pivotX: x, pivotY: y, scaleX: zoom, scaleY: zoom, rotation });
    const relight = (options) => (world.filters[0].destroy(), addLighting(app, world, level, options));
    const end = () => world.destroy();
    window.resolution = (value) => app.renderer.resize(256, 160, value);`,
};

const EXPOSE = `
  function picture() {
    const source = frame();
    const { width, height } = source;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(source, 0, 0);
    return { width, height, rgba: new Uint8Array(context.getImageData(0, 0, width, height).data).toBase64() };
  }
  Object.assign(window, { level, hero, look, relight, end, picture });`;

function crop({ width, rgba }, [left, top], [across, down], source = (x, y) => [x, y]) {
  const part = new Uint8Array(across * down * 4);
  for (let i = 0; i < across * down; i++) {
    const [x, y] = source(left + (i % across), top + Math.floor(i / across));
    part.set(rgba.subarray(4 * (y * width + x), 4 * (y * width + x + 1)), 4 * i);
  }
  return { width: across, height: down, rgba: part };
}
const heroIn = (picture, [x, y]) => crop(picture, [x - HERO[0] / 2 - LEFT, y - HERO[1] / 2 - TOP], HERO);
const pixel = (picture, x, y) => [...crop(picture, [x, y], [1, 1]).rgba.subarray(0, 3)];

let root, browser, first, later;

/** The editor's picture of the level with the game's sprite and lantern placed in it. */
function expected(name, at, changes = {}) {
  const position = [at[0] - HERO[0] / 2, at[1] - HERO[1] / 2];
  const file = writeLevel(join(root, name), {
    lights: [...LEVEL.lights, { id: 'lantern', position: at, radius: 60, color: '#ffcc88', mode: 'live' }],
    layers: [...layers, { id: 'game', sprites: [{ id: 'hero', image: '../hero.png', position }] }],
    ...changes,
  });
  return editorPicture(file);
}

beforeAll(async () => {
  root = mkdtempSync(join(tmpdir(), 'gloam adapters '));
  const rows = Array.from({ length: HERO[1] }, (_, y) => Array.from({ length: HERO[0] }, (_, x) => heroAt(x, y)));
  writeFileSync(join(root, 'hero.png'), pngOf(rows));
  [browser, first, later] = await Promise.all([
    launchBrowser(),
    expected('first', SPAWN),
    expected('later', LATER, {
      groups: [{ ...LEVEL.groups[0], enabled: false }],
      hulls: LEVEL.hulls.map((hull) => (hull.door ? { ...hull, door: 'open' } : hull)),
    }),
  ]);
});
afterAll(async () => {
  await browser?.close();
  rmSync(root, { recursive: true, force: true });
});

describe.each(['phaser', 'pixi'])('%s', (target) => {
  const [setup, change] = codeOf(`docs/engines/${target}.md`);
  let site, page, errors;

  async function picture() {
    const { rgba, ...size } = await page.evaluate('picture()');
    expect(errors).toEqual([]);
    return { ...size, rgba: Buffer.from(rgba, 'base64') };
  }

  beforeAll(async () => {
    const { folder } = await exportLevel(writeLevel(join(root, target), { layers }), { target });
    rmSync(join(root, 'yard'), { recursive: true, force: true });
    renameSync(folder, join(root, 'yard'));
    site = await openSite(browser, root);
    ({ page, errors } = await site.open('<body>', setup + DRIVERS[target] + EXPOSE));
  });
  afterAll(async () => {
    await page?.close();
    site?.close();
  });

  test("draws the editor's picture, and lights the game's sprite past its own colour", async () => {
    const drawn = await picture();
    expect(shareWithin(drawn, first)).toBeGreaterThanOrEqual(0.99);
    // The floor here is burnt out, and reaches the filter clipped, so the translucent edge is darker than the editor's.
    // The next test holds that edge over a floor that is not.
    const body = (picture) => crop(heroIn(picture, SPAWN), [0, 0], [34, HERO[1]]);
    expect(shareWithin(body(drawn), body(first))).toBe(1);
    expect(pixel(heroIn(drawn, SPAWN), 20, 12)[0]).toBeGreaterThan(2 * heroAt(20, 12)[0]);
  });

  test('follows a light, a door and a group, and keeps the sprite under foregrounds of any blend', async () => {
    await page.evaluate(`hero.x = ${LATER[0]}; hero.y = ${LATER[1]}; ${change}; undefined`);
    const drawn = await picture();
    expect(shareWithin(first, later)).toBeLessThan(0.7);
    expect(shareWithin(drawn, later)).toBeGreaterThanOrEqual(0.99);
    expect(shareWithin(heroIn(drawn, LATER), heroIn(later, LATER))).toBeGreaterThanOrEqual(0.99);
  });

  test('follows a camera that scrolls, turns and zooms', async () => {
    // The camera's middle, in pixels of the editor's picture.
    const [x, y] = [190, 80];
    const look = (zoom, turn) => page.evaluate(`void look(${LEFT + x}, ${TOP + y}, ${zoom}, ${turn})`);
    const [corner, side] = [
      [WIDTH / 2 - 60, HEIGHT / 2 - 60],
      [120, 120],
    ];
    const matches = async (source) =>
      shareWithin(crop(await picture(), corner, side), crop(later, corner, side, source));

    await look(1, 0);
    expect(await matches((i, j) => [i - WIDTH / 2 + x, j - HEIGHT / 2 + y])).toBeGreaterThanOrEqual(0.99);
    await look(1, Math.PI / 2);
    expect(await matches((i, j) => [x + j - HEIGHT / 2, y - 1 - (i - WIDTH / 2)])).toBeGreaterThanOrEqual(0.99);

    // Three times as large, the middle pixel of each three has the centre of one of the editor's.
    await look(3, 0);
    const thirds = crop(await picture(), [-40, -26], [80, 52], (i, j) => [
      WIDTH / 2 + 3 * i + 1,
      HEIGHT / 2 + 3 * j + 1,
    ]);
    expect(shareWithin(thirds, crop(later, [x - 40, y - 26], [80, 52]))).toBeGreaterThanOrEqual(0.99);
    await page.evaluate(`void look(${LEFT + WIDTH / 2}, ${TOP + HEIGHT / 2}, 1, 0)`);
  });

  if (target === 'phaser') {
    test('fades out with the camera, unlit and over the foreground', async () => {
      await page.evaluate('fade(0.6)');
      const rgba = later.rgba.map((byte, i) => Math.round(0.4 * byte + 0.6 * [200, 0, 40, 255][i % 4]));
      expect(shareWithin(await picture(), { ...later, rgba })).toBeGreaterThanOrEqual(0.99);
      await page.evaluate('void unfade()');
    });
  } else {
    test("draws at the renderer's resolution", async () => {
      await page.evaluate('resolution(3)');
      const thirds = crop(await picture(), [0, 0], LEVEL.size, (i, j) => [3 * i + 1, 3 * j + 1]);
      expect(shareWithin(thirds, later)).toBeGreaterThanOrEqual(0.99);
      await page.evaluate('resolution(1)');
    });
  }

  test('applies the light alone when asked, and frees its context at the end', async () => {
    await page.evaluate(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (...args) {
        return (window.lastContext = getContext.apply(this, args));
      };
      window.relight({ art: false });
      HTMLCanvasElement.prototype.getContext = getContext;
    });
    const drawn = await picture();
    expect(pixel(drawn, 52, 44)).toEqual([0, 0, 0]);
    const clearOfForeground = (picture) => crop(heroIn(picture, LATER), [0, 9], [9, 3]);
    expect(shareWithin(clearOfForeground(drawn), clearOfForeground(later))).toBe(1);

    expect(await page.evaluate('lastContext.isContextLost()')).toBe(false);
    await page.evaluate('void end()');
    await picture();
    expect(await page.evaluate('lastContext.isContextLost()')).toBe(true);
  });
});
