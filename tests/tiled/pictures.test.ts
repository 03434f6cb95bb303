// Each reference beside a map is Tiled 1.8.2's own: `tmxrasterizer --no-smoothing MAP MAP.expected.png`.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { importMap } from '../../electron/services/import';
import { readMapIn } from '../../electron/services/maps';
import { renderPicture } from '../../electron/services/render';
import { readScene } from '../../electron/services/scenes';
import { launchBrowser } from '../support/browser';
import { comparison, marksOf, readPicture } from './pictures';

// The service runs from its source here, so that one browser can draw every map with the built page.
vi.mock('../../electron/services/installation', () => ({ PAGE_FOLDER: resolve('dist/page') }));

const FIXTURES = resolve('tests/tiled/fixtures');
const CORPUS = resolve('../shared/corpus/tiled');

/**
 * These scale or turn their art, or place it a hair from half a pixel, so some pixel centres fall on the border between
 * two of the art's pixels. Either is right, so a small share of the pixels may differ.
 */
const RESAMPLED = /^(title|sandbox|test_hexagonal_tile_60x60x30|orthogonal-complex)\./;
const RESAMPLED_SHARE = 0.002;

let folder, browser, page;
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'gloam-tiled-'));
  browser = await launchBrowser();
  page = await browser.newPage();
});
afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

async function openPage(url) {
  await page.goto(url, { waitUntil: 'commit' });
  return { gone: new Promise(() => {}), close: async () => {} };
}

async function expectTiledsPicture(root, name) {
  const map = join(root, name);
  const [{ path: file }] = (await importMap(map, folder)).scenes;
  const out = join(folder, 'picture.png');
  await renderPicture({ file, out, view: 'unlit' }, openPage);
  const [picture, reference] = [readPicture(out), readPicture(`${map}.expected.png`)];
  expect([picture.width, picture.height]).toEqual([reference.width, reference.height]);

  const { origin, backgroundColor } = await readScene(file);
  const isMarked = marksOf((await readMapIn(root, name)).maps[0], readFileSync(map, 'utf8'));
  const matches = comparison(picture, reference, backgroundColor);
  const wrong = [];
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      if (!matches(x, y) && !isMarked(origin[0] + x + 0.5, origin[1] + y + 0.5)) wrong.push([x, y]);
    }
  }
  const allowed = RESAMPLED.test(basename(name)) ? RESAMPLED_SHARE * picture.width * picture.height : 0;
  expect(wrong.length, `pixels differ, from ${wrong[0]}`).toBeLessThanOrEqual(allowed);
}

const withReferences = (root) =>
  globSync('**/*.expected.png', { cwd: root }).map((name) => name.replace('.expected.png', ''));

test.each(withReferences(FIXTURES))('%s is drawn as Tiled draws it', (name) => expectTiledsPicture(FIXTURES, name));

describe('the corpus', () => {
  if (!existsSync(CORPUS)) return void test.skip('is not checked, since ../shared/corpus is absent');

  test.each(withReferences(CORPUS))('%s is drawn as Tiled draws it', (name) => expectTiledsPicture(CORPUS, name));

  test.each([
    ['examples/isometric_grass_and_water.tmx', [0, 0], [1600, 800]],
    ['examples/isometric_staggered_grass_and_water.tmx', [0, 0], [2080, 1040]],
    ['excalibur/orthogonal-infinite/orthogonal-infinite.tmx', [-768, -512], [1792, 1280]],
    ['bevy/maps/hexagonal/infinite_flat_top_even.tmx', [-1268, -1218], [2003, 2076]],
  ])("%s has the bounds of Tiled's picture", async (name, origin, size) => {
    const { scenes, warnings } = await importMap(join(CORPUS, name), folder);
    expect(await readScene(scenes[0].path)).toMatchObject({ origin, size });
    expect(warnings).toEqual([]);
  });
});
