// Run under xvfb by live.ts: measures the jobs given as JSON in the first argument, and prints the results as JSON.
import { dirname, resolve } from 'node:path';
import type { Page } from 'playwright-core';
import { readFullScene } from '../../electron/services/full-scene';
import { readImage } from '../../electron/services/images';
import { pack } from '../../shared/host/transfer';
import { imagePaths } from '../../shared/scene/images';
import { bundlePage, openPage } from './blank-page';
import { withBrowser } from './browser';
import type { LiveJob, SceneJob } from './live';
import { median } from './median';
import { printResult } from './run';
import type { BenchPage, LiveResult, LiveTime, Trial } from './trial';

declare const bench: BenchPage;

const WARM_UP_FRAMES = 20;
const [TURNS, FRAMES_A_TURN] = [11, 3];

const time = (page: Page, frames: number): Promise<LiveTime[]> => page.evaluate((count) => bench.time(count), frames);

async function readTrial({ file, motion }: SceneJob): Promise<Trial> {
  const { scene } = await readFullScene(file);
  const images = imagePaths(scene).map(async (path) => {
    const { bytes } = await readImage(resolve(dirname(file), path));
    return [path, Buffer.from(bytes).toString('base64')] as const;
  });
  return { scene, motion, images: await Promise.all(images) };
}

async function measureAll(jobs: readonly LiveJob[]): Promise<LiveResult[]> {
  const trials = await Promise.all(
    jobs.map(async (job) => ('folder' in job ? job : Buffer.from(pack(await readTrial(job))).toString('base64'))),
  );
  const bundle = await bundlePage('measure');
  return withBrowser(async (browser) => {
    const runs: { page: Page; driver: string; times: LiveTime[] }[] = [];
    for (const trial of trials) {
      const page = await openPage(browser, bundle, typeof trial === 'string' ? undefined : trial.folder);
      const driver = await page.evaluate(
        (job) => (typeof job === 'string' ? bench.openScene(job) : bench.openGame()),
        trial,
      );
      await time(page, WARM_UP_FRAMES);
      runs.push({ page, driver, times: [] });
    }
    // The jobs take turns, so that a change in the machine's speed falls on all alike. A turn's first frame is cold.
    for (let turn = 0; turn < TURNS; turn++) {
      for (const { page, times } of runs) times.push(...(await time(page, 1 + FRAMES_A_TURN)).slice(1));
    }
    return runs.map(({ driver, times }) => ({
      driver,
      frameMs: median(times.map(({ frameMs }) => frameMs)),
      scriptMs: median(times.map(({ scriptMs }) => scriptMs)),
    }));
  });
}

await printResult(() => measureAll(JSON.parse(process.argv[2]) as LiveJob[]));
