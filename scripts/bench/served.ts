// The real editor, served on a scene file and open in a browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Page } from 'playwright-core';
import { launchBrowser } from '../../electron/services/browser';
import { instrument } from './meters';
import { LLVMPIPE } from './run';

/** `measure` gets the page once it has been sent to the editor. */
export async function withEditor<Result>(file: string, measure: (page: Page) => Promise<Result>): Promise<Result> {
  const browser = await launchBrowser({ headless: false, args: LLVMPIPE });
  const server = spawn(process.execPath, ['dist/node/cli.js', '--serve', file, '--no-open'], {
    env: { ...process.env, GLOAM_DATA: join(dirname(file), 'data') },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const lines = createInterface(server.stdout);
    const [url] = (await Promise.race([once(lines, 'line'), once(lines, 'close')])) as [string?];
    if (url === undefined) throw new Error('The editor did not start.');
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await instrument(page);
    await page.goto(url);
    return await measure(page);
  } finally {
    server.kill();
    await browser.close();
  }
}
