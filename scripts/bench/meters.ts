// Measures a page from outside, so that the editor holds no code for the benchmark.
import type { CDPSession, Page } from 'playwright-core';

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

const SAMPLE_MICROSECONDS = 500;
/** The profiler's names for time in which no script runs. */
const NOT_SCRIPT = ['(idle)', '(program)'];

export const instrument = (page: Page): Promise<unknown> => page.addInitScript(INSTRUMENTS);

export const nextFrame = (page: Page): Promise<number> => page.evaluate('new Promise(requestAnimationFrame)');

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

/** Mean script time of a step and its frame. Sampled, so that it counts React's microtasks and garbage collection. */
export async function scriptTime(
  page: Page,
  profiler: CDPSession,
  steps: number,
  step: (index: number) => Promise<unknown>,
): Promise<number> {
  await profiler.send('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });
  await profiler.send('Profiler.start');
  for (let index = 0; index < steps; index++) {
    await step(index);
    await nextFrame(page);
  }
  const { nodes, samples = [], timeDeltas = [] } = (await profiler.send('Profiler.stop')).profile;
  const skipped = new Set(nodes.filter((node) => NOT_SCRIPT.includes(node.callFrame.functionName)).map(({ id }) => id));
  // The first delta is the profiler's own start.
  const total = samples.reduce((sum, id, i) => (i === 0 || skipped.has(id) ? sum : sum + timeDeltas[i]), 0);
  return total / 1000 / steps;
}
