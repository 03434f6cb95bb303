import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { fillScene } from '../../renderer/runtime/fill';
import { parseScene } from '../../shared/scene/parse';
import { serialiseScene } from '../../shared/scene/serialise';
import { box, LEVEL } from '../export/proof';

test('the built runtime, with all that it imports, is under 80 kB gzipped', () => {
  const files = new Set(['./runtime.js']);
  let bytes = 0;
  for (const file of files) {
    const code = readFileSync(join('dist/lib', file), 'utf8');
    for (const [, name] of code.matchAll(/(?:from|import)\s*"([^"]+\.js)"/g)) files.add(name);
    bytes += gzipSync(code).length;
  }
  expect(bytes).toBeGreaterThan(30_000);
  expect(bytes).toBeLessThan(80_000);
});

test('it holds no library but regl and the spatial index, and nothing of the editor', async () => {
  const lib = { entry: resolve('renderer/runtime/index.ts'), formats: ['es'] };
  const options = { write: false, lib, rolldownOptions: { treeshake: { moduleSideEffects: false } } };
  const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: options });
  const ids = Object.entries(output[0].modules).flatMap(([id, { renderedLength }]) => (renderedLength > 0 ? id : []));
  const packages = new Set(ids.flatMap((id) => /.*node_modules\/([^/]+)/.exec(id)?.[1] ?? []));
  expect([...packages].sort()).toEqual(['flatbush', 'regl']);
  expect(ids.filter((id) => /renderer\/(editor|ui|viewport)\/|shared\/(formats|world)\//.test(id))).toEqual([]);
  expect(output[0].imports).toEqual([]);
});

test.each([
  ['no entity', { version: 1, size: [3, 2] }],
  ['the test level', LEVEL],
  [
    'the least of each kind',
    {
      version: 1,
      size: [3, 2],
      tilesets: [{ tileSize: [8, 4] }],
      markers: [{ position: [1, 2] }],
      groups: [{ name: 'a' }],
      zones: [{ points: box(0, 0, 2, 1) }],
      lights: [{ position: [1, 2] }],
      hulls: [{ points: box(0, 0, 2, 1) }],
      layers: [{ tiles: { grid: { cellSize: [8, 4] } }, sprites: [{ image: 'a.png' }] }],
    },
  ],
])("the runtime fills in the schema's defaults: %s", (_, file) => {
  const scene = parseScene(JSON.stringify(file));
  expect(fillScene(JSON.parse(serialiseScene(scene)))).toEqual(scene);
});
