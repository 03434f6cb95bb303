import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { renderPicture } from '../../electron/services/render';
import { bakeInMemory } from '../support/bake';
import { sceneOf } from '../support/random-scene';
import { BLUE, GREEN, RED, SWATCH, pngOf } from './art';
import { compositeOf, differences } from './stage';

let folder, file, out;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'gloam café '));
  file = join(folder, 'scène.gloam.json');
  out = join(folder, 'picture.png');
});
afterEach(() => rmSync(folder, { recursive: true }));

const writeScene = (fields) => writeFileSync(file, JSON.stringify({ version: 1, ...fields }));

function render(flags = [], env = {}) {
  const call = ['dist/node/cli.js', '--render', file, '--out', out, ...flags];
  return spawnSync(process.execPath, call, { encoding: 'utf8', env: { ...process.env, ...env }, timeout: 150_000 });
}

function renderedPicture(flags) {
  const { status, stderr } = render(flags);
  expect(status, stderr).toBe(0);
  const { width, height, data } = decode(readFileSync(out), { checkCrc: true });
  return { width, height, at: (x, y) => [...data.subarray(3 * (y * width + x), 3 * (y * width + x + 1))] };
}

test('tiles join without a seam, and a screen-space layer is drawn once', () => {
  const fields = {
    origin: [-500, 7000],
    size: [1100, 1070],
    lighting: { blur: 12 },
    lights: [
      { position: [480.3, 7990.1], radius: 400, color: '#ffcc88', power: 0.7 },
      { position: [560.9, 8050.6], radius: 900, color: '#4060ff', power: 0.5 },
    ],
    hulls: [
      {
        points: [
          [500.2, 8001.7],
          [540.6, 8010.1],
          [519.4, 8040.9],
        ],
      },
    ],
  };
  writeFileSync(join(folder, 'hud.png'), pngOf(SWATCH));
  const sprites = [{ image: 'hud.png', position: [5, 9] }];
  writeScene({ ...fields, layers: [{ plane: 'foreground', space: 'screen', sprites }] });
  const scene = sceneOf(fields);
  const baked = compositeOf(scene, bakeInMemory(scene));

  const picture = renderedPicture();
  expect([picture.width, picture.height]).toEqual([1100, 1070]);
  expect(differences(picture, { at: (x, y) => SWATCH[y - 9]?.[x - 5] ?? baked.at(x, y) }, 3)).toEqual([]);
});

test('--region may lie anywhere and be 16,384 wide, and --view unlit leaves the light out', () => {
  mkdirSync(join(folder, 'mon art'));
  writeFileSync(join(folder, 'mon art', 'é #1.png'), pngOf(SWATCH));
  const sprites = [{ image: 'mon art/é #1.png', position: [6381, -39] }];
  writeScene({ size: [10, 10], backgroundColor: '#102030', layers: [{ sprites }] });
  const picture = renderedPicture(['--region', '-10000,-40,16384,4', '--view', 'unlit']);
  expect([picture.width, picture.height]).toEqual([16_384, 4]);
  expect([16_380, 16_381, 16_382, 16_383].map((x) => picture.at(x, 1))).toEqual([[16, 32, 48], RED, GREEN, BLUE]);
});

const withImage = (image) => ({ size: [8, 8], layers: [{ sprites: [{ image }] }] });

test.each([
  ['a missing image', withImage('absent.png'), {}, /absent\.png: no such file/],
  ['a damaged image', withImage('cut.png'), {}, /cut\.png: it is damaged/],
  ['too large a picture', { size: [40_000, 8] }, {}, /40000 × 8.*--region/],
  ['a wrong GLOAM_BROWSER', { size: [8, 8] }, { GLOAM_BROWSER: 'absent' }, /GLOAM_BROWSER is "absent"/],
])('%s is a plain error, and the earlier picture stays', (_, scene, env, message) => {
  writeFileSync(join(folder, 'cut.png'), pngOf(SWATCH).subarray(0, 40));
  writeScene(scene);
  writeFileSync(out, 'earlier');
  const { status, stderr } = render([], env);
  expect(stderr).toMatch(message);
  expect(stderr.trim()).not.toContain('\n');
  expect(status).toBe(1);
  expect(readFileSync(out, 'utf8')).toBe('earlier');
  expect(readdirSync(folder)).toHaveLength(3);
});

test('the job is served only under its token, and a page that dies fails the render', async () => {
  writeScene({ size: [8, 8] });
  const statuses = [];
  const openPage = async (url) => {
    for (const path of ['job', '/job', '/0123/job']) statuses.push((await fetch(new URL(path, url))).status);
    return { gone: Promise.resolve(), close: async () => {} };
  };
  await expect(renderPicture({ file, out, view: 'lit' }, openPage)).rejects.toThrow('The browser stopped');
  expect(statuses).toEqual([200, 404, 404]);
  expect(readdirSync(folder)).toHaveLength(1);
});
