// Takes the start screen's previews and the README's pictures, with the built editor:  npx tsx scripts/sample/pictures.ts
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { launchBrowser } from '../../electron/services/browser';
import { SAMPLE_NAMES, type SampleName } from '../../shared/host/samples';

const CLI = 'dist/node/cli.js';
/** Milliseconds for art to load and a software rasteriser to draw it. */
const SETTLE = 6000;

async function preview(page: Page, name: SampleName, scratch: string): Promise<void> {
  const picture = join(scratch, `${name}.png`);
  execFileSync(process.execPath, [CLI, '--render', `resources/samples/${name}/${name}.gloam.json`, '--out', picture]);
  await page.goto(pathToFileURL(picture).href);
  // The browser fits a lone image to its window.
  await page.setViewportSize({ width: 640, height: 360 });
  await page.screenshot({ path: `renderer/ui/start/${name}.jpg`, quality: 82 });
  if (name !== 'street') return;
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.screenshot({ path: 'docs/images/street.jpg', quality: 88 });
}

async function editor(page: Page): Promise<void> {
  const server = spawn(process.execPath, [CLI, '--serve', '--no-open']);
  try {
    const [url] = (await once(createInterface(server.stdout), 'line')) as [string];
    await page.setViewportSize({ width: 1600, height: 900 });
    await page.goto(url);
    await page.getByRole('button', { name: 'Close', exact: true }).click();
    await page.getByText('Brazier 2', { exact: true }).first().click();
    await page.waitForTimeout(SETTLE);
    await page.screenshot({ path: 'docs/images/editor.png' });
  } finally {
    server.kill();
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'gloam-pictures-'));
const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  for (const name of SAMPLE_NAMES) await preview(page, name, scratch);
  await editor(page);
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
