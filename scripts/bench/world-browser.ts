// Run under xvfb by live.ts: measures the outdoor world, and prints the result as JSON.
import type { Page } from 'playwright-core';
import { bundlePage, openPage } from './blank-page';
import { withBrowser } from './browser';
import { printResult } from './run';
import { framesIn, traceThread } from './trace';
import type { ScriptTime } from './trial';
import type { Megabytes, WorldPage, WorldResult } from './world-trial';

declare const bench: WorldPage;

/** All that the page and its workers hold after a collection, and what it has asked of the GPU. */
async function memoryAt(page: Page, metres: number): Promise<Megabytes> {
  const gpu = await page.evaluate((to) => bench.travelTo(to), metres);
  const { bytes } = await page.evaluate<{ bytes: number }>('performance.measureUserAgentSpecificMemory()');
  return { cpu: bytes / 1e6, gpu: gpu / 1e6 };
}

/** The script time that this share of the frames keep within. */
async function percentile<Result>(
  page: Page,
  share: number,
  run: () => Promise<Result>,
): Promise<[ScriptTime, Result]> {
  const { events, result } = await traceThread(page, () => page.evaluate(run));
  const frames = framesIn(events).slice(1);
  const of = (kind: keyof ScriptTime): number =>
    frames.map((frame) => frame[kind]).sort((a, b) => a - b)[Math.floor(share * frames.length)];
  return [{ running: of('running'), elapsed: of('elapsed') }, result];
}

async function measureWorld(): Promise<WorldResult> {
  const bundle = await bundlePage('world');
  return withBrowser(async (browser) => {
    async function inPage<Result>(measure: (page: Page) => Promise<Result>): Promise<Result> {
      const page = await openPage(browser, bundle);
      return measure(page).finally(() => page.close());
    }
    // Neither of these is timed, so they may share the machine.
    const [memory, farDrift] = await Promise.all([
      inPage(async (page) => ({
        after10Km: await memoryAt(page, 10_000),
        after100Km: await memoryAt(page, 100_000),
      })),
      inPage((page) => page.evaluate(() => bench.drift(1_000_000))),
    ]);
    const [streaming] = await inPage((page) => percentile(page, 0.99, () => bench.stream()));
    const [crowdScript, crowd] = await inPage((page) => percentile(page, 0.5, () => bench.crowd()));
    return { ...memory, farDrift, streaming, crowd, crowdScript };
  });
}

await printResult(measureWorld);
