import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createHull, createLight, createScene } from '../../shared/scene/create';
import { sceneJsonSchema } from '../../shared/scene/json-schema';
import { parseScene } from '../../shared/scene/parse';
import { serialiseScene } from '../../shared/scene/serialise';

// Never regenerate this file: it stands for the scenes that people have already saved.
const frozen = readFileSync('tests/scene/fixtures/version-1.gloam.json', 'utf8');

it('opens and saves a version 1 file that uses every field without changing a byte', () => {
  const scene = parseScene(frozen);
  expect(scene).toMatchObject(JSON.parse(frozen));
  expect(serialiseScene(scene)).toBe(frozen);
});

it('writes keys in schema order, however the scene was built', () => {
  const reversed = (object) => Object.fromEntries(Object.entries(object).reverse());
  const scene = parseScene(frozen);
  expect(serialiseScene(reversed({ ...scene, lights: scene.lights.map(reversed) }))).toBe(frozen);
});

it('changes one line when one light moves', () => {
  const scene = parseScene(frozen);
  const moved = serialiseScene({ ...scene, lights: scene.lights.with(1, { ...scene.lights[1], position: [11, 20] }) });
  expect(moved).toBe(frozen.replace('[10, 20]', '[11, 20]'));
});

it('keeps properties whose keys mean something to JavaScript or to Gloam', () => {
  const properties = '{ "z": 1, "__proto__": { "a": 1 }, "toJSON": 2, "enabled": true, "big": 100000000000000000000 }';
  const scene = parseScene(`{"version": 1, "size": [2, 1], "properties": ${properties}}`);
  expect(serialiseScene(scene)).toContain(`"properties": ${properties},\n`);
});

it('loses nothing from random scenes, and writes the same bytes again', () => {
  const coordinate = fc.double({ min: -1e8, max: 1e8, noNaN: true });
  const point = fc.tuple(coordinate, coordinate);
  const common = { name: fc.string({ unit: 'binary' }), properties: fc.dictionary(fc.string(), fc.jsonValue()) };
  const light = fc.record({ ...common, position: point, power: fc.constantFrom(0, 1, 0.1), enabled: fc.boolean() });
  const hull = fc.record({ ...common, points: fc.array(point, { minLength: 2 }), open: fc.boolean() });
  const property = fc.property(fc.array(light), fc.array(hull), (lights, hulls) => {
    const scene = createScene({ lights: lights.map(createLight), hulls: hulls.map(createHull) });
    const written = serialiseScene(scene);
    const read = parseScene(written);
    expect(JSON.stringify(read)).toBe(JSON.stringify(scene));
    expect(serialiseScene(read)).toBe(written);
  });
  fc.assert(property, { seed: 2, numRuns: 100 });
});

it('ships a current JSON Schema, in which ids are optional (npm run schema rewrites it)', () => {
  const shipped = JSON.parse(readFileSync('resources/scene.schema.json', 'utf8'));
  expect(shipped).toEqual(sceneJsonSchema());
  expect(shipped.required).toEqual(['version', 'size']);
  expect(shipped.properties.lights.items.required).toEqual(['position']);
});
