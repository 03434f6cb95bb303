// Run under xvfb by live.ts: times a game on the export in the first argument, and prints the times as JSON.
import { bundlePage, openPage } from './blank-page';
import { withBrowser } from './browser';
import { printResult } from './run';
import type { Timings } from './trial';

declare const bench: { play(crowd: number): Promise<Timings> };

await printResult(async () => {
  const [folder, crowd] = process.argv.slice(2);
  const bundle = await bundlePage('game');
  return withBrowser(async (browser) => {
    return await (await openPage(browser, bundle, folder)).evaluate((count) => bench.play(count), Number(crowd));
  });
});
