import { expect, test } from 'vitest';
import { createEditor } from '../../renderer/editor/editor';
import { MIXED } from '../../renderer/ui/fields/value';
import { bindEntities } from '../../renderer/ui/inspector/binding';
import { selectedByKind } from '../../renderer/editor/selection';
import { createScene } from '../../shared/scene/create';

function inspectTwoOfThree() {
  const lights = [
    { id: 'a', position: [1, 5], radius: 100 },
    { id: 'b', position: [2, 5], radius: 300 },
    { id: 'c', position: [3, 9], radius: 700 },
  ];
  const editor = createEditor(createScene({ lights }));
  const start = editor.getState().scene;
  return {
    editor,
    start,
    bind: bindEntities(editor, selectedByKind({ scene: start, selection: new Set(['a', 'b']) }).light),
  };
}

test('one axis of a mixed pair is set without touching the other', () => {
  const { editor, bind } = inspectTwoOfThree();
  const [x, y] = bind.pair('position');
  expect([x.value, y.value]).toEqual([MIXED, 5]);
  y.onChange(() => 8, 'commit');
  expect(editor.getState().scene.lights.map(({ position }) => position.join())).toEqual(['1,8', '2,8', '3,9']);
});

test('each preview starts from the values before the drag, which is one step', () => {
  const { editor, start, bind } = inspectTwoOfThree();
  for (const by of [5, 20]) bind.key('radius').onChange((old) => old + by, 'preview');
  editor.commit();
  expect(editor.getState().scene.lights.map(({ radius }) => radius)).toEqual([120, 320, 700]);
  editor.undo();
  expect(editor.getState().scene).toBe(start);
});

test('a value that one thing cannot take changes none, and an equal value makes no step', () => {
  const { editor, start, bind } = inspectTwoOfThree();
  expect(bind.key('radius').onChange((old) => old - 200, 'commit')).toMatch(/radius/);
  expect(bind.key('power').onChange(() => 1, 'commit')).toBeUndefined();
  expect(editor.getState().scene).toBe(start);
  expect(editor.getState()).toMatchObject({ past: [], refusal: null });
});
