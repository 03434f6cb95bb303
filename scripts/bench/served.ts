// The real editor, served on a scene file and open in a browser.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Page } from 'playwright-core';
import { withBrowser } from './browser';
import { instrument } from './meters';

/** `measure` gets the page once it has been sent to the editor. */
export function withEditor<Result>(file: string, measure: (page: Page) => Promise<Result>): Promise<Result> {
  return withBrowser(async (browser) => {
    const server = spawn(process.execPath, ['dist/node/cli.js', '--serve', file, '--no-open'], {
      env: { ...process.env, GLOAM_DATA: mkdtempSync(join(dirname(file), 'data-')) },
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
    }
  });
}
