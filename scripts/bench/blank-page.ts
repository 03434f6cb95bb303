// A page that holds only one of the benchmark's scripts, as the global `bench`.
import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';

/** Never fetched: the page is answered in the browser. Its headers isolate it, which makes the clock finer. */
const PAGE_URL = 'https://bench.invalid/';
const HEADERS = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

/** Bundles a script of the folder `page`. */
export async function bundlePage(name: string): Promise<string> {
  const entry = fileURLToPath(new URL(`page/${name}.ts`, import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'bench', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  return output[0].code;
}

export async function openPage(browser: Browser, content: string): Promise<Page> {
  const page = await browser.newPage();
  await page.route(`${PAGE_URL}**`, (route) =>
    route.fulfill({ headers: HEADERS, contentType: 'text/html', body: '<!doctype html>' }),
  );
  await page.goto(PAGE_URL);
  await page.addScriptTag({ content });
  return page;
}
