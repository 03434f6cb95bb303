// The limits of what the command makes, at their values and just past them. Strips keep the largest sides cheap.
import { existsSync, readFileSync } from 'node:fs';
import { imageSize } from 'image-size';
import { expect, test } from 'vitest';
import { terrainPagesOf } from '../../electron/services/bake/terrain';
import { parseScene } from '../../shared/scene/parse';
import { project, sceneText } from '../host/project';
import { SOAK } from './mutate';

const sizeOf = (folder, name) => {
  const { width, height } = imageSize(readFileSync(folder.path(name)));
  return [width, height];
};
const strips = (side) => [[side, 3], ...(SOAK ? [[3, side]] : [])];
const longer = (size) => size.map((side) => (side > 3 ? side + 1 : side));

function expectRefused(folder, { status, stderr }, cause) {
  expect(stderr).toContain(cause);
  expect([status, existsSync(folder.path('past'))]).toEqual([1, false]);
}

test.each(strips(32_768))('a render may be %d × %d pixels, at the furthest corner', (...size) => {
  const folder = project({ 'a.gloam.json': sceneText() });
  const render = (out, ...region) => folder.gloam('--render', 'a.gloam.json', '--out', out, `--region=${region}`);
  expect(render('at.png', 1e9, -1e9, ...size).stderr).toBe('');
  expect(sizeOf(folder, 'at.png')).toEqual(size);
  expectRefused(folder, render('past/a.png', 0, 0, ...longer(size)), 'a side must be from 1 to 32768');
  expectRefused(folder, render('past/a.png', 0, -1e9 - 1, 8, 8), 'limit of ±1000000000');
});

function exportsOf(size, target, lighting = {}) {
  const folder = project({
    'at.gloam.json': sceneText({ size, lighting }),
    'past.gloam.json': sceneText({ size: longer(size), lighting }),
  });
  const [at, past] = ['at', 'past'].map((name) =>
    folder.gloam('--bake', `${name}.gloam.json`, '--out', '.', '--target', target, '--jobs', '1'),
  );
  expect(at.status, at.stderr).toBe(0);
  return { folder, past };
}

test.each(strips(32_768))('the image target may be %d × %d pixels', (...size) => {
  const { folder, past } = exportsOf(size, 'image');
  expect(sizeOf(folder, 'at/light.png')).toEqual(size);
  expectRefused(folder, past, '32769 pixels a side, over the limit of 32768');
});

test.each(strips(131_072))('the tiled target may be %d × %d units', (...size) => {
  const { folder, past } = exportsOf(size, 'tiled', { texelSize: 16 });
  const last = `at/shade-${size.map((side) => Math.ceil(side / 4096) - 1).join('-')}.png`;
  expect(sizeOf(folder, last)).toEqual(size.map((side) => Math.min(side, 4096)));
  expectRefused(folder, past, 'over the limit of 131072 a side');
});

test('a bake may cover 4,096 pages of terrain', () => {
  const pages = (across, down) =>
    terrainPagesOf(parseScene(sceneText({ size: [96 * across, 96 * down], terrain: { pixelsPerMetre: 1 } })));
  expect(pages(128, 32)).toHaveLength(4096);
  expect(() => pages(241, 17)).toThrow(/4097 pages of terrain.*limit of 4096/);
});

test('an ASCII map may reach the furthest coordinate', () => {
  const folder = project({ 'a.gloam.json': sceneText() });
  const map = (x) => folder.gloam('--map', 'a.gloam.json', `--region=${x},0,64,40`);
  expect(map(-1e9).status).toBe(0);
  expectRefused(folder, map(-1e9 - 1), 'limit of ±1000000000');
});

test('a bake takes 256 jobs', () => {
  const folder = project({ 'a.gloam.json': sceneText() });
  const bake = (jobs) => folder.gloam('--bake', 'a.gloam.json', '--out', 'out', '--jobs', jobs);
  expect(bake('256').status).toBe(0);
  expect(bake('257')).toMatchObject({ status: 2, stderr: expect.stringContaining('from 1 to 256') });
});
