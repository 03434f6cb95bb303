import { expect, test } from 'vitest';
import { flippedStamp, turnedStamp } from '../../renderer/editor/tools/tile-stamp';
import { cellRows } from '../../shared/scene/cell-text';
import { updateLayer } from '../../shared/scene/edits';
import { tileMatrix } from '../../shared/scene/tiles';
import { drive } from './driver';

const TILESET = { id: 'stone', image: 'stone.png', tileSize: [20, 10], columns: 4, count: 12 };
const stampOf = (columns, ...tiles) => ({
  columns,
  rows: tiles.length / columns,
  tiles: tiles.map((tile) => ({ tileset: 'stone', tile, flips: 0 })),
});
const at = (x, y) => [20 * x + 7, 10 * y + 4];

function painter(tool, tileStamp, rows?) {
  const tiles = {
    grid: { cellSize: [20, 10] },
    tilesets: [{ tileset: 'stone', firstId: 1 }],
    chunks: [{ x: 0, y: 0, cells: rows }],
  };
  const user = drive({
    version: 1,
    size: [100, 30],
    tilesets: [TILESET],
    layers: [{ id: 'floor', ...(rows && { tiles }) }],
  });
  user.editor.set({ tileStamp });
  user.editor.setTool(tool);
  return {
    ...user,
    rows: () =>
      user
        .state()
        .scene.layers.at(-1)
        .tiles.chunks.flatMap(({ cells }) => cellRows(cells)),
    sweep(from, to, modifiers = {}) {
      for (const [type, point] of [
        ['down', from],
        ['move', to],
        ['up', to],
      ])
        user.editor.send({ type, point, shift: false, ...modifiers });
    },
  };
}

test('a first stroke makes a layer that suits the tileset, leaves no gaps, and repeats the block', () => {
  const user = painter('tileBrush', stampOf(2, 1, 2, 5, 6));
  user.sweep(at(1, 0), at(4, 0));
  expect(user.rows()).toEqual(['0 2 3 2 3 2', '0 6 7 6 7 6']);
  expect(user.state().scene.layers[1]).toMatchObject({
    id: user.state().activeLayerId,
    tiles: { grid: { cellSize: [20, 10] } },
  });
  expect(user.state().past).toHaveLength(1);
});

test('the preview shows what a click will paint, and changes nothing', () => {
  const user = painter('tileBrush', stampOf(3, 0, 1, 2), ['9']);
  user.send('move', at(2, 1));
  const { sketch, scene, savedScene } = user.state();
  expect(scene).toBe(savedScene);
  expect(sketch.outlines).toEqual([
    [
      [20, 10],
      [80, 10],
      [80, 20],
      [20, 20],
    ],
  ]);
  user.click(at(2, 1));
  expect(sketch.ghost(scene).layers).toEqual(user.state().scene.layers);
});

test('a rectangle dragged backwards starts its pattern at the top left', () => {
  const user = painter('tileRectangle', stampOf(2, 0, 1), ['9']);
  user.drag(at(3, 2), at(1, 1));
  expect(user.rows()).toEqual(['9', '0 1 2 1', '0 1 2 1']);
});

test('a fill stops at other tiles and at the bounds, and erases with Shift', () => {
  const user = painter('tileFill', stampOf(1, 3), ['0 9', '0 9', '0 0 9']);
  user.click(at(4, 0));
  expect(user.rows()).toEqual(['0 9 4*3', '0 9 4*3', '0*2 9 4*2']);
  user.click(at(1, 0), true);
  expect(user.rows()).toEqual(['0*2 4*3', '0*2 4*3', '0*2 9 4*2']);
});

test('the eraser takes one cell at a time whatever the brush holds, or a rectangle with Shift', () => {
  const user = painter('tileEraser', stampOf(2, 0, 1), ['5*4', '5*4']);
  user.click(at(0, 0));
  user.drag(at(2, 0), at(3, 1), true);
  expect(user.rows()).toEqual(['0 5', '5*2']);
});

test('the picker copies flips, hands over to the brush, and its empty cells paint nothing', () => {
  const user = painter('tilePicker', null, ['2h 0 3', '7*3']);
  user.sweep(at(0, 0), at(2, 0));
  expect(user.state()).toMatchObject({ tool: 'tileBrush', past: [] });
  user.press('x');
  user.click(at(1, 1));
  expect(user.rows()).toEqual(['2h 0 3', '3h 7 2']);
});

test('turning the brush turns both the block and the picture of each tile', () => {
  const { scene } = painter('tileBrush', null, ['1']).state();
  const axes = ({ tiles }) =>
    tileMatrix(scene.layers[0].tiles.grid, scene.tilesets[0], [20, 10], 0, 0, tiles[0].flips)
      .slice(0, 4)
      .map((n) => n + 0);
  let stamp = flippedStamp(stampOf(3, 0, 1, 2, 4, 5, 6), 'y');
  expect(turnedStamp(stamp).tiles.map(({ tile }) => tile)).toEqual([0, 4, 1, 5, 2, 6]);
  for (let turn = 0; turn < 4; turn++) {
    const [a, b, c, d] = axes(stamp);
    stamp = turnedStamp(stamp);
    expect(axes(stamp)).toEqual([0 - b, a, 0 - d, c]);
  }
});

test('painting says why it cannot', () => {
  const user = painter('tileBrush', null, ['1']);
  user.click(at(1, 0));
  expect(user.state().refusal.message).toContain('Choose a tile');
  user.editor.set({ tileStamp: stampOf(1, 3) });
  user.editor.edit((scene) => updateLayer(scene, 'floor', { locked: true }));
  user.click(at(1, 0));
  expect(user.state().refusal.message).toContain('locked');
  expect(user.rows()).toEqual(['1']);
});

test('a tile is picked from the linked map and painted on a layer of its own, and the map cannot be erased', () => {
  const user = painter('tilePicker', null, ['0 3v']);
  const { scene } = user.state();
  const { tiles } = scene.layers[0];
  const grid = { ...tiles.grid, offset: [3, 2] };
  const map = { ...scene.layers[0], id: 'map:ground', tiles: { ...tiles, grid } };
  user.editor.store.setState({ scene: { ...scene, layers: [map] }, activeLayerId: map.id });
  user.click(at(1, 0));
  user.click(at(2, 1));
  expect(user.rows()).toEqual(['', '0*2 3v']);
  expect(user.state().scene.layers[1].tiles.grid).toEqual(grid);
  user.editor.set({ activeLayerId: map.id });
  user.editor.setTool('tileEraser');
  user.click(at(2, 1));
  expect(user.state().refusal.message).toContain('linked map');
  expect(user.state().scene.layers[0]).toBe(map);
  expect(user.rows()).toEqual(['', '0*2 3v']);
});
