// Measures a page from outside, so that the editor holds no code for the benchmark.
import type { Page } from 'playwright-core';
import { scriptIn, traceThread } from './trace';
import type { ScriptTime } from './trial';

/** What `INSTRUMENTS` records in the page. */
declare const meters: { draws: number; firstFrame?: number; longestGap: number };

/** Text, since tsx would add calls to a function that the page does not have. */
const INSTRUMENTS = `{
  const meters = (window.meters = { draws: 0, longestGap: 0 });
  for (const [type, name] of [[WebGLRenderingContext, 'drawArrays'], [CanvasRenderingContext2D, 'clearRect'], [CanvasRenderingContext2D, 'stroke']]) {
    const original = type.prototype[name];
    type.prototype[name] = function (...args) {
      meters.draws++;
      if (name === 'drawArrays' && meters.firstFrame === undefined) {
        meters.firstFrame = 0;
        requestAnimationFrame(() => requestAnimationFrame(() => (meters.firstFrame = performance.now())));
      }
      return original.apply(this, args);
    };
  }
  let last = performance.now();
  setInterval(() => {
    const now = performance.now();
    meters.longestGap = Math.max(meters.longestGap, now - last);
    last = now;
  }, 10);
}`;

const NEXT_FRAME = 'new Promise(requestAnimationFrame)';

export const instrument = (page: Page): Promise<unknown> => page.addInitScript(INSTRUMENTS);

export const nextFrame = (page: Page): Promise<number> => page.evaluate(NEXT_FRAME);

export async function firstFrame(page: Page): Promise<number> {
  return Number(await (await page.waitForFunction(() => meters.firstFrame)).jsonValue());
}

export async function drawsDuring(page: Page, ms: number): Promise<number> {
  await page.evaluate(() => (meters.draws = 0));
  await page.waitForTimeout(ms);
  return page.evaluate(() => meters.draws);
}

export async function longestFreeze(page: Page, action: () => Promise<unknown>): Promise<number> {
  await page.waitForTimeout(30);
  await page.evaluate(() => (meters.longestGap = 0));
  await action();
  await nextFrame(page);
  await page.waitForTimeout(100);
  return page.evaluate(() => meters.longestGap);
}

/** Mean script time of a step and its frame, with React's microtasks, forced layouts and garbage collection. */
export async function scriptTime(
  page: Page,
  steps: number,
  step: (index: number) => Promise<unknown>,
): Promise<ScriptTime> {
  // Not `nextFrame`, whose wrapper in the page would count as the page's script.
  const devtools = await page.context().newCDPSession(page);
  const { events } = await traceThread(page, async () => {
    for (let index = 0; index < steps; index++) {
      await step(index);
      await devtools.send('Runtime.evaluate', { expression: NEXT_FRAME, awaitPromise: true });
    }
  });
  const { running, elapsed } = scriptIn(events);
  return { running: running / steps, elapsed: elapsed / steps };
}
