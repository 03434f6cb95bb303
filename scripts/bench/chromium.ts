// Run under xvfb by live.ts: measures the jobs given as JSON in the first argument, and prints the results as JSON.
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { launchBrowser } from '../../electron/services/browser';
import { readFullScene } from '../../electron/services/full-scene';
import { readImage } from '../../electron/services/images';
import { pack } from '../../shared/host/transfer';
import { imagePaths } from '../../shared/scene/images';
import type { LiveJob, SceneJob } from './live';
import { LLVMPIPE } from './run';
import type { BenchPage, LiveResult, Trial } from './trial';

declare const bench: BenchPage;

/** Never fetched: the page is answered in the browser. Its headers isolate it, which makes the clock finer. */
const PAGE_URL = 'https://bench.invalid/';
const HEADERS = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

async function bundlePage(): Promise<string> {
  const entry = fileURLToPath(new URL('page/measure.ts', import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'bench', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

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
  const content = await bundlePage();
  const browser = await launchBrowser({ headless: false, args: LLVMPIPE });
  try {
    const results: LiveResult[] = [];
    for (const trial of trials) {
      const page = await browser.newPage();
      await page.route('**', (route) =>
        route.fulfill({ headers: HEADERS, contentType: 'text/html', body: '<!doctype html>' }),
      );
      if (typeof trial !== 'string') {
        await page.route(/\.(json|png)$/, (route) =>
          route.fulfill({ path: join(trial.folder, new URL(route.request().url()).pathname) }),
        );
      }
      await page.goto(PAGE_URL);
      await page.addScriptTag({ content });
      results.push(
        await page.evaluate((job) => (typeof job === 'string' ? bench.measure(job) : bench.measureGame()), trial),
      );
      await page.close();
    }
    return results;
  } finally {
    await browser.close();
  }
}

try {
  console.log(JSON.stringify(await measureAll(JSON.parse(process.argv[2]) as LiveJob[])));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
