import { decode, encode } from 'fast-png';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { parseScene } from '../../shared/scene/parse';
import { serve } from '../host/project';
import { launchBrowser } from '../support/browser';

export const poll = (read) => expect.poll(read, { timeout: 30_000 });

/** A PNG whose pixel at x, y has the colour that `paint` returns. */
export function painted(width, height, paint) {
  const pixels = Array.from({ length: width * height }, (_, i) => paint(i % width, Math.floor(i / width)));
  return Buffer.from(encode({ width, height, channels: 3, data: Uint8Array.from(pixels.flat()) }));
}

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

/** Opens the editor in a folder, with the means to use it by mouse and keys. Points are offsets from the canvas centre. */
export const sitDown = (folder, ...args) => sitDownAt({ viewport: { width: 1280, height: 720 } }, folder, ...args);

/** As `sitDown`, at a screen of Playwright's options. */
export async function sitDownAt(screen, folder, ...args) {
  const { url } = await serve(folder, ...args);
  const page = await browser.newPage(screen);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(url);
  const canvas = page.locator('.viewport');

  async function onScreen([dx, dy]) {
    const { x, y, width, height } = await canvas.boundingBox();
    return { x: x + width / 2 + dx, y: y + height / 2 + dy };
  }
  async function moveTo(point, steps = 1) {
    const { x, y } = await onScreen(point);
    await page.mouse.move(x, y, { steps });
  }
  async function drag(from, to) {
    await moveTo(from);
    await page.mouse.down();
    await moveTo(to, 2);
    await page.mouse.up();
  }
  async function type(field, text) {
    await field.click();
    await page.keyboard.press('Control+A');
    await page.keyboard.type(text);
    await page.keyboard.press('Enter');
  }
  async function saved(name) {
    await poll(() => page.getByLabel('Unsaved changes').count()).toBe(0);
    return parseScene(folder.read(name));
  }

  return {
    page,
    moveTo,
    drag,
    type,
    saved,
    click: (point) => drag(point, point),
    button: (name) => page.getByRole('button', { name, exact: true }),
    pick: (name) => type(page.getByRole('dialog').getByLabel('Name'), name),
    /** Answers the Export dialog, and then the folder picker. */
    async exportTo(name) {
      await page.getByRole('button', { name: 'Export to…' }).click();
      await type(page.getByRole('dialog').getByLabel('Name'), name);
    },
    async actualSize() {
      await canvas.focus();
      await poll(() => page.getByLabel('Zoom', { exact: true }).innerText()).not.toBe('100%');
      await page.keyboard.press('1');
    },
    async save(name) {
      await page.keyboard.press('Control+S');
      return saved(name);
    },
    async colourAt(point) {
      const side = Math.ceil(1 / (screen.deviceScaleFactor ?? 1));
      const clip = { ...(await onScreen(point)), width: side, height: side };
      return [...decode(await page.screenshot({ clip })).data.slice(0, 3)];
    },
    /** Drags real files in from outside the browser, onto a point of the canvas or onto an element. */
    async drop(files, target) {
      const box = Array.isArray(target) ? undefined : await target.boundingBox();
      const at = box ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : await onScreen(target);
      const devtools = await page.context().newCDPSession(page);
      const data = { items: [], files, dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await devtools.send('Input.dispatchDragEvent', { type, ...at, data });
    },
  };
}
