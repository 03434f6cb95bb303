import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../scripts/sample/levels';
import { SAMPLE_NAMES } from '../../shared/host/samples';
import { imagePaths } from '../../shared/scene/images';
import { serialiseScene } from '../../shared/scene/serialise';

describe.each(SAMPLE_NAMES)('the %s sample', (name) => {
  const folder = new URL(`../../resources/samples/${name}/`, import.meta.url);
  const scene = LEVELS[name].build();

  test('is the scene that its script writes', () => {
    expect(readFileSync(new URL(`${name}.gloam.json`, folder), 'utf8')).toBe(serialiseScene(scene));
  });

  test('ships exactly the images that it uses', () => {
    const shipped = readdirSync(new URL('art', folder)).map((file) => `art/${file}`);
    expect(shipped.sort()).toEqual([...imagePaths(scene)].sort());
  });
});
