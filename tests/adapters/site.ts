// A small web site around an export: the built package and the real engines, under the names that a game imports.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';

const ENGINES = { phaser: 'phaser/dist/phaser.esm.min.js', 'pixi.js': 'pixi.js/dist/pixi.min.mjs' };

function importMap() {
  const own = ['runtime', 'phaser', 'pixi', 'play'].map((name) => [`gloam/${name}`, `/package/dist/lib/${name}.js`]);
  const engines = Object.entries(ENGINES).map(([name, path]) => [name, `/package/node_modules/${path}`]);
  return JSON.stringify({ imports: Object.fromEntries([...own, ...engines]) });
}

/** Serves a folder. `open` shows a page of it with the import map, and waits for its module to run. */
export async function openSite(browser, folder) {
  let html = '';
  const server = createServer(async ({ url }, response) => {
    if (url === '/index.html') return response.setHeader('Content-Type', 'text/html').end(html);
    const path = url.startsWith('/package/') ? url.slice('/package/'.length) : join(folder, url);
    if (/\.m?js$/.test(url)) response.setHeader('Content-Type', 'text/javascript');
    await readFile(path).then(
      (bytes) => response.end(bytes),
      () => response.writeHead(404).end(),
    );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  async function open(body, code, options = {}) {
    html = `<script type="importmap">${importMap()}</script>${body}
      <script type="module">${code}\nwindow.ran = true;</script>`;
    const page = await browser.newPage(options);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const failed = new Promise((_, reject) => page.once('pageerror', reject));
    await Promise.race([
      failed,
      page
        .goto(`http://127.0.0.1:${server.address().port}/index.html`)
        .then(() => page.waitForFunction(() => window.ran)),
    ]);
    return { page, errors };
  }
  return { open, close: () => server.close() };
}

/** The JavaScript blocks of a docs page. */
export function codeOf(page) {
  return [...readFileSync(page, 'utf8').matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
}
