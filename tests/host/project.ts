import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { encode } from 'fast-png';
import { onTestFinished } from 'vitest';

export const CLI = resolve('dist/node/cli.js');

export function sceneText(fields = {}) {
  const lights = [{ id: 'lamp', position: [20, 12], radius: 30 }];
  return JSON.stringify({ version: 1, size: [64, 40], lights, ...fields });
}

export function sceneWithImage(image) {
  return sceneText({ layers: [{ id: 'floor', sprites: [{ id: 'rug', image }] }] });
}

export function png(shade = 90, width = 3, height = 2) {
  return Buffer.from(encode({ width, height, data: new Uint8Array(4 * width * height).fill(shade) }));
}

/** A real folder holding `files`, removed when the test ends. */
export function project(files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'gloam host é ')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const path = (name) => join(root, name);
  const write = (name, data) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), data);
  };
  for (const [name, data] of Object.entries(files)) write(name, data);
  const read = (name) => readFileSync(path(name), 'utf8');
  const gloam = (...args) =>
    spawnSync(process.execPath, [CLI, ...args], { cwd: root, encoding: 'utf8', timeout: 120_000 });
  return { root, path, write, read, gloam, json: (name) => JSON.parse(read(name)) };
}

/** Calls the API of the editor at `url`, as its page does. */
export function client(url) {
  const { origin, searchParams } = new URL(url);
  const headers = { Authorization: `Bearer ${searchParams.get('token')}` };
  const post = (call, body = {}, signal = undefined) =>
    fetch(`${origin}/api/${call}`, { method: 'POST', headers, body: JSON.stringify(body), signal });
  const ask = async (call, body = {}) => (await post(call, body)).json();
  const pick = async (purpose, path) => (await ask('pick', { purpose, path })).path;
  return { url, origin, headers, post, ask, pick };
}

/** Runs a program that prints an editor's address, until the test ends. */
export async function serveWith(program, args, options = {}) {
  const child = spawn(program, args, options);
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  for await (const url of createInterface(child.stdout)) return { ...client(url), child, errors: () => errors };
  throw new Error(`No address was printed: ${errors}`);
}

export function serve(folder, ...args) {
  return serveWith(process.execPath, [CLI, '--serve', '--no-open', ...args], { cwd: folder.root });
}
