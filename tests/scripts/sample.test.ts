import { readdirSync, readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../scripts/sample/levels';
import { readObj } from '../../shared/formats/obj/read';
import { SAMPLE_NAMES } from '../../shared/host/samples';
import { imagePaths } from '../../shared/scene/images';
import { serialiseScene } from '../../shared/scene/serialise';
import { worldPaths } from '../../shared/scene/world-edits';

describe.each(SAMPLE_NAMES)('the %s sample', (name) => {
  const folder = new URL(`../../resources/samples/${name}/`, import.meta.url);
  const scene = LEVELS[name].build();

  test('is the scene that its script writes', () => {
    expect(readFileSync(new URL(`${name}.gloam.json`, folder), 'utf8')).toBe(serialiseScene(scene));
  });

  test('ships exactly the images that it uses', () => {
    const shipped = readdirSync(folder, { recursive: true }).filter((file) => /^art./.test(file));
    expect(shipped.map((file) => file.replace('\\', '/')).sort()).toEqual([...imagePaths(scene)].sort());
  });
});

test('the hamlet uses every model that it ships, and each reads with no warning', async () => {
  const folder = new URL('../../resources/samples/hamlet/', import.meta.url);
  const models = worldPaths(LEVELS.hamlet.build());
  const shipped = readdirSync(new URL('models', folder)).filter((file) => file.endsWith('.obj'));
  expect(shipped.map((file) => `models/${file}`).sort()).toEqual(models.sort());
  const bytes = async (path) => readFileSync(new URL(path, folder));
  const imageSize = async (path) => [decode(await bytes(path)).width, 1];
  for (const model of models) expect((await readObj(model, { bytes, imageSize })).warnings).toEqual([]);
});
