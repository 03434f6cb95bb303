import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { project, sceneWithImage, serveWith } from '../host/project';

/** One lossless pixel. */
const WEBP = Buffer.from('UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==', 'base64');

/** A level of three pages, and two small ones with a WebP cookie: between them the workers load all that they can. */
export function levels() {
  const lights = [100, 1500, 2500].map((x) => ({ position: [x, 12], radius: 30 }));
  const small = JSON.stringify({
    ...JSON.parse(sceneWithImage('rug.webp')),
    lights: [{ position: [20, 12], radius: 30, cookie: 'rug.webp' }],
  });
  return project({
    'levels/wide.gloam.json': JSON.stringify({ version: 1, size: [2600, 40], lights }),
    'levels/a.gloam.json': small,
    'levels/b.gloam.json': small,
    'levels/rug.webp': WEBP,
  });
}

/** Checks that an installed command bakes on workers what the checkout bakes alone. */
export function expectBakes(program, ...flags) {
  const folder = levels();
  const call = [...flags, '--bake', 'levels', '--jobs', '2', '--out', 'theirs'];
  const shell = program.endsWith('.cmd');
  const baked = spawnSync(shell ? `"${program}"` : program, call, { cwd: folder.root, encoding: 'utf8', shell });
  expect(baked.status, baked.stderr).toBe(0);
  expect(folder.gloam('--bake', 'levels', '--jobs', '1', '--out', 'ours').status).toBe(0);
  expect(folder.json('theirs/wide/lightmap.json').pages).toHaveLength(3);
  for (const level of ['wide', 'a', 'b']) {
    const names = (out) => readdirSync(folder.path(`${out}/${level}`)).filter((name) => !name.startsWith('.'));
    // Versions of Node differ in their zlib, and so in a page's bytes and name.
    expect(names('theirs')).toHaveLength(names('ours').length);
    const scene = (out) => readFileSync(folder.path(`${out}/${level}/scene.json`), 'utf8');
    expect(scene('theirs')).toBe(scene('ours'));
  }
}

/** Checks that it serves the editor's page and script, on a sample. */
export async function expectServes(program, args, options = {}) {
  const editor = await serveWith(program, args, { cwd: project().root, ...options });
  const [, script] = /<script[^>]* src="(.+?)"/.exec(await (await fetch(editor.url)).text());
  expect((await fetch(new URL(script, editor.url))).headers.get('content-type')).toContain('javascript');
  expect(JSON.parse((await editor.ask('start')).text).lights.length).toBeGreaterThan(0);
}
