import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { launchBrowser } from '../support/browser';

/** Starts a browser that holds the live renderer and the outdoor world. */
export async function openWorld() {
  const lib = { entry: fileURLToPath(new URL('live-page.ts', import.meta.url)), formats: ['iife'], name: 'page' };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, lib },
  });
  const browser = await launchBrowser();
  const page = await browser.newPage();
  await page.addScriptTag({ content: output[0].code });

  /** `fields` are those of a scene file. */
  async function draw(fields, size, frame = {}) {
    const text = JSON.stringify({ version: 1, size, ...fields });
    const job = { text, size, camera: { x: 0, y: 0, zoom: 1 }, ...frame };
    const { pixels, ...counts } = await page.evaluate((value) => window.live.draw(value), job);
    const bytes = Buffer.from(pixels, 'base64');
    const [width, height] = size;
    const start = (x, y) => ((height - 1 - y) * width + x) * 4;
    return { ...counts, width, height, at: (x, y) => [...bytes.subarray(start(x, y), start(x, y) + 3)] };
  }

  return { page, draw, close: () => browser.close() };
}
