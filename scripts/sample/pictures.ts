// Takes the start screen's previews and the README's pictures, with the built editor:  npx tsx scripts/sample/pictures.ts
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { launchBrowser } from '../../electron/services/browser';
import { SAMPLE_NAMES, type SampleName } from '../../shared/host/samples';
import { parseScene } from '../../shared/scene/parse';
import { serialiseScene } from '../../shared/scene/serialise';
import { setSun } from '../../shared/scene/world-edits';

const CLI = 'dist/node/cli.js';
/** Milliseconds for art to load and a software rasteriser to draw it. */
const SETTLE = 6000;

async function show(page: Page, scene: string, picture: string): Promise<void> {
  execFileSync(process.execPath, [CLI, '--render', scene, '--out', picture]);
  await page.goto(pathToFileURL(picture).href);
}

async function preview(page: Page, name: SampleName, scratch: string): Promise<void> {
  await show(page, `resources/samples/${name}/${name}.gloam.json`, join(scratch, `${name}.png`));
  // The browser fits a lone image to its window.
  await page.setViewportSize({ width: 640, height: name === 'hamlet' ? 400 : 360 });
  await page.screenshot({ path: `renderer/ui/start/${name}.jpg`, quality: 82 });
  if (name !== 'street') return;
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.screenshot({ path: 'docs/images/street.jpg', quality: 88 });
}

/** The hamlet at each of the hours that it bakes. */
async function hours(page: Page, scratch: string): Promise<void> {
  cpSync('resources/samples/hamlet', scratch, { recursive: true });
  const file = join(scratch, 'hamlet.gloam.json');
  const scene = parseScene(readFileSync(file, 'utf8'));
  await page.setViewportSize({ width: 1440, height: 900 });
  for (const { name, time } of scene.sun?.times ?? []) {
    writeFileSync(file, serialiseScene(setSun(scene, { time })));
    await show(page, file, join(scratch, `${name}.png`));
    await page.screenshot({ path: `docs/images/hamlet-${name}.jpg`, quality: 85 });
  }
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
  await hours(page, scratch);
  await editor(page);
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
