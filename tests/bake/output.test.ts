import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { bakeScene } from '../../electron/services/bake/bake';
import { parseScene } from '../../shared/scene/parse';
import { serialiseScene } from '../../shared/scene/serialise';
import { bakeInMemory } from '../support/bake';
import { randomScene, sceneOf } from '../support/random-scene';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'gloam-bake-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function contents(name) {
  const files = readdirSync(join(folder, name), { recursive: true }).filter((file) => file !== 'art');
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(folder, name, file), 'base64')]));
}

const read = (...path) => readFileSync(join(folder, ...path));
const bake = (scene, more) => bakeScene({ scene, sceneFolder: folder, outFolder: join(folder, 'out'), ...more });
const writeArt = (name, red) =>
  writeFileSync(join(folder, name), encode({ width: 1, height: 1, data: Uint8Array.of(red, 0, 0, 255) }));
const level = (x, ...images) =>
  sceneOf({
    size: [1100, 60],
    lights: [{ position: [x, 20], radius: 50 }],
    layers: [{ sprites: images.map((image) => ({ image })) }],
  });

test('workers write the pages that the manifest describes, the same for any number of jobs', () => {
  const scene = randomScene(4, { size: [2100, 1100], origin: [-300, 40] });
  writeFileSync(join(folder, 'a.gloam.json'), serialiseScene(scene));
  for (const jobs of ['1', '3']) {
    const args = ['--bake', join(folder, 'a.gloam.json'), '--out', join(folder, jobs), '--jobs', jobs];
    expect(spawnSync(process.execPath, ['dist/node/cli.js', ...args]).status).toBe(0);
  }
  expect(contents('3/a')).toEqual(contents('1/a'));

  const { pages, ...head } = JSON.parse(read('1/a/lightmap.json'));
  expect(head).toEqual({
    version: 1,
    origin: [-300, 40],
    size: [2100, 1100],
    texelSize: 1,
    ambient: '#404040',
    padding: 1,
  });
  const expected = bakeInMemory(scene).pages.filter(({ image }) => image);
  expect(expected.length).toBeGreaterThan(2);
  expect(pages).toMatchObject(expected.map(({ rect }) => ({ ...rect, range: 2.5 })));
  pages.forEach((page, index) => {
    const png = decode(read('1/a', page.file), { checkCrc: true });
    expect(png).toMatchObject({ width: page.width + 2, height: page.height + 2, channels: 3, depth: 8 });
    expect(Buffer.compare(png.data, expected[index].image.rgb)).toBe(0);
  });
});

test('the exported scene names copies of its art, and dark pages are left out', async () => {
  writeArt('Tapis é.png', 10);
  expect((await bake(level(30, 'Tapis é.png'))).pages).toBe(1);
  const { image } = parseScene(read('out/scene.json').toString()).layers[0].sprites[0];
  expect(image).toMatch(/^art\/tapis-e\.[0-9a-f]{8}\.png$/);
  expect(read('out', image)).toEqual(read('Tapis é.png'));
});

test('a new bake deletes the files of the last one, and no others', async () => {
  writeArt('rug.png', 10);
  await bake(level(30, 'rug.png'));
  writeFileSync(join(folder, 'out/light-9-9.00000000.png'), 'mine');
  writeArt('rug.png', 20);
  await bake(level(40, 'rug.png'));
  await bake(level(40, 'rug.png'), { outFolder: join(folder, 'fresh') });
  expect(contents('out')).toEqual({ ...contents('fresh'), 'light-9-9.00000000.png': btoa('mine') });
});

test('a failed or cancelled bake leaves the earlier one as it was', async () => {
  writeArt('rug.png', 10);
  writeArt('new.png', 20);
  await bake(level(30, 'rug.png'));
  const before = contents('out');

  await expect(bake(level(1024, 'new.png', 'gone.png'))).rejects.toThrow(/gone\.png: no such file/);
  expect(contents('out')).toEqual(before);

  const cancel = new AbortController();
  const cancelled = bake(level(1024, 'new.png'), { signal: cancel.signal, onProgress: () => cancel.abort() });
  await expect(cancelled).rejects.toThrow(/aborted/);
  expect(contents('out')).toEqual(before);
});
