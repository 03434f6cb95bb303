import { expect, test } from 'vitest';
import { createLitFrame } from '../../renderer/world/lit-frame';
import { createScene } from '../../shared/scene/create';

/** The groups that the engine is given at 17:00 and at 17:30, as the dark comes on. */
function groupsThroughDusk(groups) {
  const scene = createScene({ sun: { time: 17, dayLength: 24 }, groups });
  const litFrame = createLitFrame();
  return [0, 0.5].map((time) => litFrame({ scene, time }, undefined, undefined, () => []).scene.groups);
}

test('dusk brightens the groups that wait for it', () => {
  const [[before], [after]] = groupsThroughDusk([{ name: 'street', afterDark: true }]);
  expect(after.power).toBeGreaterThan(before.power);
});

test('dusk leaves other groups the very same, since a new list relights the whole view', () => {
  const [before, after] = groupsThroughDusk([{ name: 'hall' }]);
  expect(after).toBe(before);
});
