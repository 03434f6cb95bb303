import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { bakeScene } from '../../electron/services/bake/bake';
import { decodeImage } from '../../electron/services/bake/decode';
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
    files: ['scene.json', 'sources.json'],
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

test('groups and zones get pages of their own, and the result says what is live only', async () => {
  writeArt('rug.png', 10);
  const lamp = { position: [20.5, 20.5], radius: 15 };
  const scene = sceneOf({
    size: [60, 40],
    lighting: { blur: 0 },
    lights: [{ ...lamp, group: '../Café', power: 4 }, lamp, { ...lamp, mode: 'live' }],
    zones: [
      {
        points: [
          [0, 0],
          [30, 0],
          [0, 30],
        ],
      },
    ],
    layers: [{ sprites: [{ image: 'rug.png', normalMap: 'rug.png' }] }],
  });
  const { notes } = await bake(scene);
  expect(notes).toEqual([expect.stringMatching(/^1 light is live/), expect.stringMatching(/^Normal maps/)]);
  const { pages } = JSON.parse(read('out/lightmap.json'));
  expect(pages.map(({ file, group, range }) => [file.split('.')[0], group, range])).toEqual([
    ['light-0-0', undefined, 2.5],
    ['light--cafe-0-0', '../Café', 4],
    ['light-ambient-0-0', 'ambient', 1],
  ]);

  await bake(sceneOf({ size: [60, 40] }));
  expect(Object.keys(contents('out')).sort()).toEqual(['lightmap.json', 'scene.json', 'sources.json']);
});

describe('a cookie', () => {
  const lights = [{ position: [10, 10], radius: 9, falloff: 'flat', cookie: 'gobo é.img' }];
  async function centreThrough(bytes) {
    writeFileSync(join(folder, lights[0].cookie), bytes);
    await bake(sceneOf({ size: [20, 20], lighting: { maxLuminosity: 1 }, lights }));
    const { data } = decode(read('out', JSON.parse(read('out/lightmap.json')).pages[0].file));
    return [...data.subarray(3 * (11 * 22 + 11)).subarray(0, 3)];
  }
  const png = (data, more) => encode({ width: 1, height: 1, data: Uint8Array.from(data), ...more });
  const jpeg = (width, height, colourAt) => {
    const pixels = Array.from({ length: width * height }, (_, k) => [...colourAt(k % width, k / width), 255]);
    return encodeJpeg({ width, height, data: pixels.flat() }, 100).data;
  };
  // One lossless pixel of 200, 100, 50 and alpha 51.
  const webp = Buffer.from('UklGRhoAAABXRUJQVlA4TA4AAAAvAAAAEChZkSvTmQIAAA==', 'base64');

  test.each([
    ['WebP', webp, [40, 20, 10]],
    ['JPEG', jpeg(8, 8, () => [200, 100, 50]), [200, 100, 50].map((byte) => expect.closeTo(byte, -0.5))],
    ['RGBA', png([200, 100, 50, 51]), [40, 20, 10]],
    ['16-bit RGB', png([], { data: Uint16Array.of(200 * 257, 257, 0), channels: 3, depth: 16 }), [200, 1, 0]],
    ['grey with alpha', png([200, 51], { channels: 2 }), [40, 40, 40]],
    ['2-bit grey', png([0x40], { channels: 1, depth: 2 }), [85, 85, 85]],
    [
      'indexed',
      png([1], {
        channels: 1,
        palette: [
          [0, 0, 0],
          [9, 8, 7],
        ],
      }),
      [9, 8, 7],
    ],
  ])('may be %s', async (_, bytes, expected) => {
    expect(await centreThrough(bytes)).toEqual(expected);
  });

  // The greys at the top left, top right, bottom left and bottom right, as shown.
  test.each([
    [1, 16, [0, 1, 2, 3]],
    [2, 16, [1, 0, 3, 2]],
    [3, 16, [3, 2, 1, 0]],
    [4, 16, [2, 3, 0, 1]],
    [5, 32, [0, 2, 1, 3]],
    [6, 32, [2, 0, 3, 1]],
    [7, 32, [3, 1, 2, 0]],
    [8, 32, [1, 3, 0, 2]],
  ])('is turned by Exif orientation %i', async (orientation, shownWidth, greys) => {
    const plain = jpeg(16, 32, (x, y) => Array(3).fill(80 * ((x >> 3) + 2 * (y >> 4))));
    const exif = `ffe10022 457869660000 4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`;
    const segment = Buffer.from(exif.replaceAll(' ', ''), 'hex');
    const bytes = Buffer.concat([plain.subarray(0, 20), segment, plain.subarray(20)]);
    const { width, height, rgba } = await decodeImage({ bytes, type: 'image/jpeg', width: 16, height: 32 });
    const corners = [0, width - 1, (height - 1) * width, height * width - 1];
    expect([width, corners.map((pixel) => Math.round(rgba[4 * pixel] / 80))]).toEqual([shownWidth, greys]);
  });

  test.each([
    ['WebP', webp],
    ['JPEG', jpeg(8, 8, () => [200, 100, 50])],
  ])('in %s is decoded by the built command', (_, bytes) => {
    writeFileSync(join(folder, lights[0].cookie), bytes);
    writeFileSync(join(folder, 'a.gloam.json'), serialiseScene(sceneOf({ size: [20, 20], lights })));
    const args = ['dist/node/cli.js', '--bake', join(folder, 'a.gloam.json'), '--out', folder];
    expect(spawnSync(process.execPath, args).status).toBe(0);
    expect(JSON.parse(read('a/lightmap.json')).pages).toHaveLength(1);
  });

  test.each([
    ['PNG', png([1, 2, 3, 4]).subarray(0, 45)],
    ['JPEG', jpeg(8, 8, () => [1, 2, 3]).subarray(0, 300)],
    ['WebP', webp.subarray(0, 30)],
  ])('in damaged %s is named', async (_, bytes) => {
    await expect(centreThrough(bytes)).rejects.toThrow(/gobo é\.img/);
  });
});
