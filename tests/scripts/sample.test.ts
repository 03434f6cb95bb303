import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { buildCrypt } from '../../scripts/sample/level';
import { imagePaths } from '../../shared/scene/images';
import { serialiseScene } from '../../shared/scene/serialise';

const crypt = new URL('../../resources/samples/crypt/', import.meta.url);

describe('the crypt sample', () => {
  test('is the scene that its script writes', () => {
    expect(readFileSync(new URL('crypt.gloam.json', crypt), 'utf8')).toBe(serialiseScene(buildCrypt()));
  });

  test('ships exactly the images that it uses', () => {
    const shipped = readdirSync(new URL('art', crypt)).map((name) => `art/${name}`);
    expect(shipped.sort()).toEqual([...imagePaths(buildCrypt())].sort());
  });
});
