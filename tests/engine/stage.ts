import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { toRgb } from '../../shared/scene/color';
import { launchBrowser } from '../support/browser';

/** Starts a browser that holds the live renderer alone. */
export async function openStage(options = {}) {
  const entry = fileURLToPath(new URL('page.ts', import.meta.url));
  const lib = { entry, formats: ['iife'], name: 'page' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, minify: false, lib },
  });
  const browser = await launchBrowser(options);
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });

  /** Starts again with a new renderer. `files` are PNG bytes by image name. */
  const reset = (files = {}) => {
    const lists = Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, [...bytes]]));
    return page.evaluate((value) => window.stage.reset(value), lists);
  };

  /** Draws a scene, by default all of it at 1:1. */
  async function draw(scene, frame = {}) {
    const camera = { x: scene.origin[0], y: scene.origin[1], zoom: 1 };
    const whole = { scene, size: scene.size, camera, view: 'lit', ...frame };
    const text = await page.evaluate((json) => window.stage.draw(JSON.parse(json)), JSON.stringify(whole));
    const bytes = Buffer.from(text, 'base64');
    const [width, height] = whole.size;
    const start = (x, y) => ((height - 1 - y) * width + x) * 4;
    return { width, height, at: (x, y) => [...bytes.subarray(start(x, y), start(x, y) + 3)] };
  }

  await reset();
  const loseAndRestore = () => page.evaluate(() => window.stage.loseAndRestore());
  return { page, reset, draw, loseAndRestore, close: () => browser.close() };
}

/** What a game would show for a bake of a scene that has no sprites. */
export function compositeOf(scene, bake) {
  const ambient = toRgb(scene.lighting.ambient);
  const background = toRgb(scene.backgroundColor);
  const at = (x, y) => bake.lightAt(x, y).map((light, c) => 255 * Math.min(1, background[c] * (ambient[c] + light)));
  return { width: bake.width, height: bake.height, at };
}

/** The pixels at which two pictures differ by more than `tolerance` in some channel. */
export function differences(picture, expected, tolerance) {
  const found = [];
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const wanted = expected.at(x, y);
      if (picture.at(x, y).some((value, c) => !(Math.abs(value - wanted[c]) <= tolerance))) found.push([x, y]);
    }
  }
  return found;
}
