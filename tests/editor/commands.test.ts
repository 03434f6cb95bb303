import { expect, it } from 'vitest';
import { toScreen, toWorld, zoomTo } from '../../renderer/editor/camera';
import { COMMANDS } from '../../renderer/editor/commands';
import { isUnsaved } from '../../renderer/editor/state';
import { createScene } from '../../shared/scene/create';
import { removeLayer, updateLight } from '../../shared/scene/edits';
import { drive } from './driver';

it('gives each command its own id and keys', () => {
  const names = COMMANDS.flatMap(({ id, keys }) => [id, ...keys]);
  expect(new Set(names).size).toBe(names.length);
});

it('deletes the selection, and undo brings both back', () => {
  const user = drive();
  user.editor.select(['torch', 'crate', 'rug']);
  user.press('Delete');
  expect(['torch', 'crate', 'rug'].map(user.get)).toEqual([undefined, undefined, undefined]);
  expect(user.selected()).toEqual([]);
  user.editor.undo();
  expect(user.selected()).toEqual(['crate', 'rug', 'torch']);
});

it('duplicates beside the original, selects the copies, and nudges them', () => {
  const user = drive();
  user.editor.select(['torch', 'box']);
  user.press('d', { ctrlKey: true });
  user.press('ArrowLeft');
  user.press('ArrowDown', { shiftKey: true });
  expect(
    user
      .selected()
      .map((id) => user.get(id).position)
      .sort(),
  ).toEqual([
    [215, 176],
    [415, 206],
  ]);
  expect(user.get('torch').position).toEqual([200, 150]);
  expect(user.selected()).toContain(user.state().scene.layers[1].sprites.at(-1).id);
});

it('deselects the sprites of a removed layer', () => {
  const user = drive();
  user.editor.select(['torch', 'box']);
  user.editor.edit((scene) => removeLayer(scene, 'props'));
  expect(user.selected()).toEqual(['torch']);
});

it('keeps the scene and the redo steps when an edit is refused', () => {
  const { editor, state } = drive();
  editor.edit((scene) => updateLight(scene, 'torch', { power: 2 }));
  editor.undo();
  expect(editor.edit((scene) => updateLight(scene, 'torch', { radius: -1 }))).toBe(false);
  expect(state().refusal.message).toContain('radius');
  expect(isUnsaved(state())).toBe(false);
  expect(state().future).toHaveLength(1);
});

it('stays unsaved if edited while a save was on its way', () => {
  const user = drive();
  user.drag([200, 150], [210, 170]);
  const written = user.state().scene;
  user.press('ArrowUp');
  user.editor.markSaved(written);
  expect(isUnsaved(user.state())).toBe(true);
  user.editor.undo();
  expect(isUnsaved(user.state())).toBe(false);
});

it('opens a scene in the middle of a drag, framed and with no history', () => {
  const user = drive();
  user.drag([700, 420], [710, 400]);
  user.send('down', [200, 150]);
  user.send('move', [260, 150]);
  const next = createScene({ origin: [1e7, -500], size: [4000, 1000] });
  user.editor.load(next);
  user.send('up', [260, 150]);
  expect(user.state().scene).toBe(next);
  expect(user.state().past).toEqual([]);
  expect(toScreen(user.state().camera, [1e7, 0]).x).toBeCloseTo(56);
  expect(toScreen(user.state().camera, [1e7, 0]).y).toBeCloseTo(300);
});

it('zooms about the pointer, even against the limit', () => {
  const camera = { x: 1e7, y: -40, zoom: 0.5 };
  const anchor = { x: 310, y: 75 };
  for (const zoom of [4, 1e6]) expect(toWorld(zoomTo(camera, zoom, anchor), anchor)).toEqual(toWorld(camera, anchor));
});
