import { expect, test } from 'vitest';
import { COMMANDS } from '../../renderer/editor/commands';
import { historyLabels } from '../../renderer/editor/history';
import { updateEntities, updateLayer } from '../../shared/scene/edits';
import { drive } from './driver';

const INSIDE = [430, 210];
const EDGE = [415, 178];

/** The layers of a new scene: a box with a hull and a light, on a rug, on a floor. */
// prettier-ignore
const furnished = () => drive({
  version: 1,
  size: [1000, 600],
  lights: [{ id: 'flame', position: [470, 150], radius: 50, attachedTo: 'box' }],
  hulls: [{ id: 'shell', solid: true, attachedTo: 'box', points: [[400, 180], [480, 180], [480, 240], [400, 240]] }],
  layers: [
    { id: 'back', sprites: [
      { id: 'floor', image: 'tiles.png' },
      { id: 'rug', image: 'box.png', position: [360, 160], scale: [3, 2] },
      { id: 'box', image: 'box.png', position: [400, 180] },
    ] },
    { id: 'front', plane: 'foreground' },
  ],
});

test.each([[INSIDE], [EDGE]])('a drag at %j takes a sprite and its attached hull as one', ([x, y]) => {
  const user = furnished();
  user.drag([x, y], [x + 30, y + 70]);
  expect(user.selected()).toEqual(['box']);
  expect(user.get('box').position).toEqual([430, 250]);
  expect(user.get('shell').points[0]).toEqual([430, 250]);
});

test('an attached hull is reached by a second click, or at once on a locked layer', () => {
  const user = furnished();
  expect([1, 2].map(() => (user.click(INSIDE), user.selected()[0]))).toEqual(['box', 'shell']);
  user.editor.edit((scene) => updateLayer(scene, 'back', { locked: true }), []);
  user.click(INSIDE);
  expect(user.selected()).toEqual(['shell']);
});

test('a double click splits the edge of a selected hull that lies over sprites', () => {
  const user = furnished();
  user.editor.select(['shell']);
  for (const clicks of [1, 2]) for (const type of ['down', 'up']) user.editor.send({ type, point: EDGE, clicks });
  expect(user.get('shell').points[1]).toEqual([415, 180]);
});

test("a sprite on a new scene's background is dragged without a click first, but the floor is not", () => {
  const user = furnished();
  user.drag([100, 100], [150, 150]);
  user.drag([560, 260], [570, 290]);
  expect([user.get('floor').position, user.get('rug').position]).toEqual([
    [0, 0],
    [370, 190],
  ]);
});

test('a click takes what stands on the selected sprite', () => {
  const user = furnished();
  user.editor.select(['rug']);
  user.click(INSIDE);
  expect(user.selected()).toEqual(['box']);
});

test('a prefab is made by a command, and applied while only its light is selected', () => {
  const { editor, state, press } = furnished();
  const offered = () => COMMANDS.filter((command) => command.id.startsWith('prefab.') && command.enabled(editor));
  const set = (id, patch) => editor.edit((scene) => updateEntities(scene, new Set([id]), () => patch, new Map()), [id]);
  set('box', { opacity: 0.5 });
  expect(offered().map(({ id }) => id)).toEqual(['prefab.create']);
  offered()[0].run(editor);
  press('d', { ctrlKey: true });
  set('flame', { radius: 90 });
  expect(offered().map(({ id }) => id)).toEqual(['prefab.apply', 'prefab.revert', 'prefab.unlink']);
  offered()[0].run(editor);
  expect(state().scene.lights.map(({ radius }) => radius)).toEqual([90, 90]);
  expect(historyLabels(state())).toEqual([
    'Edit sprites',
    'Create prefab',
    'Duplicate',
    'Edit lights',
    'Apply to prefab',
  ]);
});
