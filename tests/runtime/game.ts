// A page that imports the built `gloam/runtime`, with a folder served beside it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const LIBRARY = fileURLToPath(new URL('../../dist/lib', import.meta.url));

/** `draw` returns whether the frame was complete, and `grab` the pixels of the last frame, top row first. */
const PAGE = `<!doctype html><script type="module">
  import * as gloam from '/lib/runtime.js';
  const renderer = gloam.createRenderer(document.createElement('canvas'));
  const copy = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  function draw(level, shot = {}, [width, height] = level.scene.size) {
    for (const canvas of [renderer.canvas, copy.canvas]) Object.assign(canvas, { width, height });
    const [x, y] = level.scene.origin;
    const isComplete = level.draw(renderer, { camera: { x, y, zoom: 1 }, ...shot });
    copy.drawImage(renderer.canvas, 0, 0);
    return isComplete;
  }
  function grab() {
    const { width, height } = copy.canvas;
    return { width, height, rgba: new Uint8Array(copy.getImageData(0, 0, width, height).data).toBase64() };
  }
  async function loadWhole(folder) {
    const level = await gloam.loadLevel(folder);
    const { origin: [x, y], size: [width, height] } = level.scene;
    await level.loadArea({ x, y, width, height });
    return level;
  }
  const pixel = (x, y) => [...copy.getImageData(x, y, 1, 1).data].slice(0, 3);
  Object.assign(window, { gloam, draw, grab, pixel, loadWhole });
</script>`;

/** Every request is answered here, so none leaves the browser. */
export async function openGame(browser, folder) {
  const page = await browser.newPage();
  await page.route('**', (route) => {
    const path = decodeURIComponent(new URL(route.request().url()).pathname);
    if (path === '/') return route.fulfill({ contentType: 'text/html', body: PAGE });
    const file = path.startsWith('/lib/') ? join(LIBRARY, path.slice(5)) : join(folder, path);
    return route.fulfill(existsSync(file) ? { path: file } : { status: 404, body: '' });
  });
  await page.goto('https://game.invalid/');
  return page;
}

export async function pictureOf(page) {
  const picture = await page.evaluate(() => window.grab());
  return { ...picture, rgba: Buffer.from(picture.rgba, 'base64') };
}
