// Never regenerate a version's folder: it stands for the scenes that people have saved and the games that they ship.
/* global draw, loadWhole */
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { decode } from 'fast-png';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MANIFEST_VERSION } from '../../shared/bake/manifest';
import { parseScene } from '../../shared/scene/parse';
import { SCENE_VERSION } from '../../shared/scene/schema';
import { serialiseScene } from '../../shared/scene/serialise';
import { project } from '../host/project';
import { openGame } from '../runtime/game';
import { launchBrowser } from '../support/browser';

const VERSIONS = Array.from({ length: Math.max(SCENE_VERSION, MANIFEST_VERSION) }, (_, index) => index + 1);

describe.for(VERSIONS)('version %i', (version) => {
  const root = resolve(`tests/durable/version-${version}`);
  const read = (name) => readFileSync(`${root}/${name}`, 'utf8');
  const BAKE = 'bake/everything';
  const manifest = JSON.parse(read(`${BAKE}/lightmap.json`));

  test.for(['everything.gloam.json', 'linked.gloam.json', `${BAKE}/scene.json`])('%s keeps every value', (name) => {
    expect(JSON.parse(serialiseScene(parseScene(read(name))))).toMatchObject(JSON.parse(read(name)));
  });

  test('the scene bakes to the light that it did', () => {
    const folder = project();
    cpSync(root, folder.root, { recursive: true });
    expect(folder.gloam('--bake', 'everything.gloam.json', '--out', 'now').status).toBe(0);
    const { pages, files, ...settings } = folder.json('now/everything/lightmap.json');
    expect(manifest).toMatchObject(settings);
    expect(pages.map(({ group }) => group)).toEqual(manifest.pages.map(({ group }) => group));
    const lightOf = (bake, { file, range }) =>
      Array.from(decode(readFileSync(folder.path(`${bake}/${file}`))).data, (byte) => (byte / 255) * range);
    for (const [index, page] of manifest.pages.entries()) {
      const [then, now] = [lightOf(BAKE, page), lightOf('now/everything', pages[index])];
      const worst = then.reduce((most, light, i) => Math.max(most, Math.abs(light - now[i])), 0);
      expect(worst, page.file).toBeLessThanOrEqual((2 / 255) * page.range);
    }
  });

  test("today's runtime loads the bake, draws it and reads its pages", async () => {
    for (const file of manifest.files) expect(existsSync(`${root}/${BAKE}/${file}`), file).toBe(true);
    const browser = await launchBrowser({});
    onTestFinished(() => browser.close());
    const page = await openGame(browser, root);
    // The centre of texel (24, 18), which the torch and the sun reach and no live light does.
    const [isComplete, { loaded, light }] = await page.evaluate(async (url) => {
      const level = await loadWhole(url);
      return [draw(level), level.lightAt(33, 45)];
    }, BAKE);
    expect([isComplete, loaded]).toEqual([true, true]);
    const red = manifest.pages
      .filter(({ group }) => group === undefined || group === 'sun')
      .reduce((sum, { file, range }) => {
        const { data, width } = decode(readFileSync(`${root}/${BAKE}/${file}`));
        return sum + (data[3 * (19 * width + 25)] / 255) * range;
      }, 0);
    expect(red).toBeGreaterThan(1);
    expect(light[0]).toBeCloseTo(red, 2);
  });
});
