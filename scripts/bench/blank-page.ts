// A page that holds only one of the benchmark's scripts, as the global `bench`.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';

/** Never fetched: the page is answered in the browser. Its headers isolate it, which makes the clock finer. */
const PAGE_URL = 'https://bench.invalid/';
const HEADERS = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

/** Scripts by path: the page's own, and its workers'. */
type Bundle = ReadonlyMap<string, string>;

/** Bundles a script of the folder `page`. */
export async function bundlePage(name: string): Promise<Bundle> {
  const entry = fileURLToPath(new URL(`page/${name}.ts`, import.meta.url));
  const [{ output }] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, fileName: () => 'bench.js', formats: ['es'] } },
  })) as Rolldown.RolldownOutput[];
  return new Map(
    output.map((file) => [file.fileName, 'code' in file ? file.code : Buffer.from(file.source).toString()]),
  );
}

/** With the `folder` of an export, that export lies beside the page. */
export async function openPage(browser: Browser, bundle: Bundle, folder?: string): Promise<Page> {
  const page = await browser.newPage();
  await page.route(`${PAGE_URL}**`, (route) => {
    const name = route.request().url().slice(PAGE_URL.length);
    if (folder && /\.(json|png)$/.test(name)) return route.fulfill({ path: join(folder, name) });
    const script = bundle.get(name);
    const contentType = script ? 'text/javascript' : 'text/html';
    return route.fulfill({ headers: HEADERS, contentType, body: script ?? '<!doctype html>' });
  });
  await page.goto(PAGE_URL);
  await page.evaluate("import('/bench.js').then((bench) => void Object.assign(window, { bench }))");
  return page;
}
