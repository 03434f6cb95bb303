import { expect, test } from 'vitest';
import { createObstacles, WALKER_RADIUS } from '../../renderer/ui/preview/obstacles';
import { hindered } from '../../renderer/ui/preview/rig';
import { parseScene } from '../../shared/scene/parse';
import { createLand } from '../../shared/world/land';

/** Where an eye ends that sets out between two places, in metres. */
function travel(fields, from, to, [before, after] = ['walk', 'walk']) {
  const terrain = { seed: 7, scatter: [], ...fields.terrain };
  const scene = parseScene(JSON.stringify({ version: 1, size: [9, 9], ...fields, terrain }));
  const obstacles = createObstacles(scene, createLand(scene.terrain));
  // Trees are gathered around the walker, who has been elsewhere.
  obstacles.placeNear([-500, 0]);
  const { anchor } = hindered({ mode: before, anchor: [...from, 0] }, { mode: after, anchor: [...to, 0] }, obstacles);
  return anchor.slice(0, 2);
}

const close = (values) => values.map((value) => expect.closeTo(value, 1));
const CORNERS = [
  [4, -2],
  [6, -2],
  [6, 9],
  [4, 9],
];
const house = (fields, pixelsPerMetre = 32) => ({
  terrain: { pixelsPerMetre },
  hulls: [{ points: CORNERS.map((point) => point.map((at) => at * pixelsPerMetre)), solid: true, ...fields }],
});

test.each([8, 32, 200])('a walker slides along a hull with a height, at %i pixels a metre', (scale) => {
  expect(travel(house({ height: 64 }, scale), [0, 0], [10, 3])).toEqual(close([4 - WALKER_RADIUS, 3]));
});

test('a hull with no height and an open door stop no walker, and nothing stops a flyer', () => {
  expect(travel(house({}), [0, 0], [10, 3])).toEqual(close([10, 3]));
  expect(travel(house({ height: 64, door: 'open' }), [0, 0], [10, 3])).toEqual(close([10, 3]));
  expect(travel(house({ height: 64 }), [0, 0], [5, 3], ['fly', 'fly'])).toEqual([5, 3]);
});

test("a prop's footprint stops a walker", () => {
  const props = [{ model: 'hut.obj', position: [32, 0], footprint: CORNERS }];
  expect(travel({ props }, [0, 0], [10, 3])).toEqual(close([5 - WALKER_RADIUS, 3]));
});

test('a trunk is in the way, and a bush is not', () => {
  const planted = (species) => ({
    terrain: { edits: [{ x: 0, y: 0, trees: [{ species, position: [5, 3], seed: 3 }] }] },
  });
  const [x, y] = travel(planted('oak'), [0, 3], [5, 3]);
  expect(Math.hypot(x - 5, y - 3)).toBeGreaterThan(WALKER_RADIUS + 0.2);
  expect(travel(planted('bush'), [0, 3], [5, 3])).toEqual(close([5, 3]));
});

test('a walker who lands in a building is put beside it', () => {
  const [x] = travel(house({ height: 64 }), [5, 3], [5, 3], ['orbit', 'walk']);
  expect(Math.abs(x - 5)).toSatisfy((away) => away >= 1 + WALKER_RADIUS && away < 3);
});
