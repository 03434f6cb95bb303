import { afterAll, beforeAll, expect, test } from 'vitest';
import { bakeInMemory } from '../support/bake';
import { box, sceneOf } from '../support/random-scene';
import { compositeOf, differences, openStage } from './stage';

let stage;
beforeAll(async () => (stage = await openStage()));
afterAll(() => stage?.close());

// On a grid, the rays on which wedges meet run through texel centres. With no blur, one wrong texel shows.
const CRATES = [box(64, 48, 8, 8), box(80, 72, 16, 8), box(24, 56, 8, 16), box(56, 8, 8, 16), box(88, 16, 8, 8)];
const yard = (light, hulls = CRATES, lighting = {}) =>
  sceneOf({
    size: [128, 96],
    lighting: { ambient: '#000000', blur: 0, ...lighting },
    lights: [{ position: [48, 40], radius: 150, sourceRadius: 7, ...light }],
    hulls,
  });

test.each([
  ['a disc', yard({})],
  ['a disc in line with walls', yard({ position: [48, 48] })],
  ['a disc over a corner', yard({ position: [60, 44], sourceRadius: 12 })],
  ['a line', yard({ sourceRadius: 0, length: 24, direction: 90 })],
  ['lit walls', yard({}, [...CRATES, box(104, -8, 16, 112, { solid: true, inside: 'fade', depth: 12 })])],
  ['glass', yard({}, [...CRATES, box(64, 32, 8, 8, { transmission: '#ff8040' })])],
])('wedges leave no seam, live or baked: %s', async (_, scene) => {
  expect(differences(await stage.draw(scene), compositeOf(scene, bakeInMemory(scene)), 3)).toEqual([]);
});

test.each([1 / 4, 4])('a penumbra is the same at zoom %d', async (zoom) => {
  const scene = yard({}, CRATES, { texelSize: 1 / zoom });
  const picture = await stage.draw(scene, { size: [128 * zoom, 96 * zoom], camera: { x: 0, y: 0, zoom } });
  const wrong = differences(picture, compositeOf(scene, bakeInMemory(scene)), 3);
  expect(wrong.length / (picture.width * picture.height)).toBeLessThanOrEqual(0.01);
});

test('bright sources that overlap the walls of a room light nothing outside it', async () => {
  const lights = Array.from({ length: 40 }, (_, i) => ({
    position: [21.3 + 1.9 * i, 21.1 + ((i * 17.3) % 48)],
    radius: 200,
    power: 20,
    sourceRadius: 3 + (i % 5) * 4,
  }));
  const hulls = [box(20, 20, 80, 50), box(40, 20, 6, 14), box(70, 45, 9, 25)];
  const picture = await stage.draw(sceneOf({ size: [128, 96], lighting: { ambient: '#000000' }, lights, hulls }));
  const lit = differences(picture, { at: () => [0, 0, 0] }, 0);
  expect(lit.length).toBeGreaterThan(3000);
  expect(lit.filter(([x, y]) => x < 20 || x >= 100 || y < 20 || y >= 70)).toEqual([]);
});
