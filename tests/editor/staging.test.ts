import { expect, test } from 'vitest';
import { createEditor } from '../../renderer/editor/editor';
import { stagedScene, stagingOf } from '../../renderer/viewport/staging';
import { sceneOf } from '../support/random-scene';

const lights = [
  { id: 'a', position: [1, 2] },
  { id: 'b', position: [30, 4] },
];
const scene = sceneOf({ size: [64, 64], lights });

function staged(settings) {
  const editor = createEditor(scene);
  editor.set(settings);
  return stagedScene(stagingOf(editor.getState()));
}

test('the document is drawn as it is until something is staged', () => {
  expect(staged({ pointer: [5, 6] })).toBe(scene);
  expect(staged({ testLamp: true, pointer: null })).toBe(scene);
});

test('solo leaves only the chosen lights, unless they are all gone', () => {
  expect(staged({ solo: new Set(['b']) }).lights).toEqual([scene.lights[1]]);
  expect(staged({ solo: new Set(['deleted']) }).lights).toBe(scene.lights);
});

test('the test lamp shines at the pointer, beside a soloed light, and is not added to the document', () => {
  const shown = staged({ testLamp: true, pointer: [5, 6], solo: new Set(['a']) });
  expect(shown.lights.map(({ position }) => position.join())).toEqual(['1,2', '5,6']);
  expect(scene.lights).toHaveLength(2);
});
