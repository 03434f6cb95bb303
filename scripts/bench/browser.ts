import type { Browser } from 'playwright-core';
import { launchBrowser } from '../../electron/services/browser';

/** Chromium's flags for Mesa's llvmpipe, which Godot draws on too. */
const LLVMPIPE = ['--use-gl=angle', '--use-angle=gl', '--ignore-gpu-blocklist'];
/** Otherwise a page that asks for its memory waits up to 20 s for a collection. */
const EAGER_MEMORY = '--enable-blink-features=ForceEagerMeasureMemory';

export async function withBrowser<Result>(use: (browser: Browser) => Promise<Result>): Promise<Result> {
  const browser = await launchBrowser({ headless: false, args: [...LLVMPIPE, EAGER_MEMORY] });
  return use(browser).finally(() => browser.close());
}
