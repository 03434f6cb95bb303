import { expect, test } from 'vitest';
import { cellAt, gridOf } from '../../renderer/ui/assets/slicing';
import { drive } from './driver';

const STOVE = { id: 'stove', sprite: { image: 'box.png' }, lights: [{ position: [10, 5] }] };

/** box.png is 80 × 60. */
function armed(tool, settings = {}, layer = {}) {
  const user = drive({ version: 1, size: [1000, 600], prefabs: [STOVE], layers: [{ id: 'floor', ...layer }] });
  user.editor.set({ prefabId: 'stove', ...settings });
  user.editor.setTool(tool);
  return { ...user, corners: () => user.state().scene.layers[0].sprites.map(({ position }) => position) };
}

test.each(['sprite', 'prefab'])('the %s tool snaps the top-left corner to the grid', (tool) => {
  const user = armed(tool, { snapping: { grid: true, vertex: false, edge: false } });
  user.click([205, 125]);
  expect(user.corners()).toEqual([[160, 96]]);
});

test('a stamp on a parallax layer lands under the pointer', () => {
  const user = armed('sprite', {}, { parallax: [0.5, 1] });
  user.click([400, 130]);
  expect(user.corners()).toEqual([[110, 100]]);
});

test('Shift-drag fills a rectangle with cells, as one step', () => {
  const user = armed('sprite', { spriteSource: [4, 8, 20, 10] });
  user.drag([110, 105], [65, 112], true);
  expect(user.corners()).toEqual([
    [60, 100],
    [80, 100],
    [100, 100],
    [60, 110],
    [80, 110],
    [100, 110],
  ]);
  user.editor.undo();
  expect(user.corners()).toEqual([]);
});

test('a fill that is too large is refused', () => {
  const user = armed('sprite', { spriteSource: [0, 0, 2, 2] });
  user.send('down', [10, 10], true);
  user.send('move', [900, 500], true);
  expect(user.state().refusal.message).toContain('at most 2500');
  expect(user.corners()).toHaveLength(1);
});

test('the prefab tool says when no prefab is chosen', () => {
  const user = armed('prefab', { prefabId: null });
  user.click([200, 100]);
  expect(user.state().refusal.message).toContain('Choose a prefab');
  expect(user.corners()).toEqual([]);
});

test('a sheet has only whole cells', () => {
  const slicing = { width: 16, height: 24, margin: 1, spacing: 2 };
  expect(gridOf(slicing, [53, 50])).toEqual([3, 1]);
  expect(gridOf(slicing, [52, 10])).toEqual([0, 0]);
  expect(cellAt(slicing, 3, 5)).toEqual([37, 27, 16, 24]);
});

test.each(['sprite', 'prefab'])('a click with the %s tool waits for the size of its image', (tool) => {
  const user = armed(tool, { imageSizes: new Map() });
  user.click([200, 100]);
  expect(user.corners()).toEqual([]);
  user.editor.set({ imageSizes: new Map([['box.png', [80, 60]]]) });
  expect(user.corners()).toEqual([[160, 70]]);
});

test('a placed sprite takes the colour key that its image has in a tileset', () => {
  const user = drive({
    version: 1,
    size: [1000, 600],
    tilesets: [{ id: 'stone', image: 'box.png', tileSize: [80, 60], colorKey: '#ff00ff' }],
  });
  user.editor.setTool('sprite');
  user.click([300, 200]);
  expect(user.state().scene.layers.flatMap(({ sprites }) => sprites)).toMatchObject([{ colorKey: '#ff00ff' }]);
});
