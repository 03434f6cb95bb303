import { expect, it } from 'vitest';
import { createEditor } from '../../renderer/editor/editor';
import { isUnsaved } from '../../renderer/editor/state';
import { stripLink } from '../../shared/formats/link/resolve';
import { createLight } from '../../shared/scene/create';
import { addLights, updateLight } from '../../shared/scene/edits';
import { parseScene } from '../../shared/scene/parse';

const rules = { lights: [{ class: 'lamp', preset: 'torch' }] };
const STORED = parseScene(JSON.stringify({ version: 1, size: [320, 200], link: { map: 'a.tmx', rules } }));

/** A map with a lamp at each x, by id. */
function map(lamps) {
  const objects = Object.entries(lamps).map(([id, x]) => ({
    id,
    name: '',
    class: 'lamp',
    layer: 'Things',
    outline: { points: [[x, 40]], open: true },
    properties: {},
  }));
  const empty = { tilesets: [], layers: [], tiles: [], intGrids: [], neighbours: [], properties: {} };
  return { id: '', name: 'a', origin: [0, 0], size: [320, 200], objects, ...empty };
}

const FIRST = 'map:light:1';
const places = (editor) => editor.getState().scene.lights.map(({ position }) => position[0]);
const addOwn = (editor, x) => editor.edit((scene) => addLights(scene, [createLight({ position: [x, 9] })]));

it('follows a new version of the map with no step, and stays saved', () => {
  const editor = createEditor(STORED, map({ 1: 10, 2: 20 }));
  const [kept] = editor.getState().scene.lights;
  editor.select([FIRST, 'map:light:2']);
  editor.rebase(map({ 1: 10, 3: 30 }));
  const state = editor.getState();
  expect(places(editor)).toEqual([10, 30]);
  expect(state.scene.lights[0]).toBe(kept);
  expect([...state.selection]).toEqual([FIRST]);
  expect([isUnsaved(state), state.past.length]).toEqual([false, 0]);
});

it('undoes and redoes on the newest map, and knows the saved step', () => {
  const editor = createEditor(STORED, map({ 1: 10 }));
  editor.edit((scene) => updateLight(scene, FIRST, { power: 3 }));
  editor.markSaved(editor.getState().scene);
  addOwn(editor, 99);
  editor.rebase(map({ 1: 11 }));
  editor.rebase(map({ 1: 12 }));
  const seen = () => [places(editor), editor.getState().scene.lights[0].power === 3, isUnsaved(editor.getState())];
  expect(seen()).toEqual([[12, 99], true, true]);
  editor.undo();
  expect(seen()).toEqual([[12], true, false]);
  editor.undo();
  expect(seen()).toEqual([[12], false, true]);
  editor.rebase(map({ 1: 13 }));
  editor.jumpTo(2);
  expect(seen()).toEqual([[13, 99], true, true]);
  const { scene, source } = editor.getState();
  expect(stripLink(scene, source).link.overrides).toEqual([{ id: FIRST, fields: { power: 3 } }]);
});

it('counts as saved a scene that the map changed under while it was being written', () => {
  const editor = createEditor(STORED, map({ 1: 10 }));
  addOwn(editor, 99);
  const written = editor.getState().scene;
  editor.rebase(map({ 1: 11 }));
  editor.markSaved(written);
  expect(isUnsaved(editor.getState())).toBe(false);
});

it('relinks as one step, which gives the first map back', () => {
  const first = map({ 1: 10 });
  const editor = createEditor(STORED, first);
  editor.relink((scene) => ({ ...scene, link: { ...scene.link, map: 'b.tmx' } }), map({ 7: 70 }));
  editor.rebase(map({ 7: 71 }));
  expect(places(editor)).toEqual([71]);
  editor.undo();
  expect([places(editor), isUnsaved(editor.getState())]).toEqual([[10], false]);
  expect(editor.getState().source).toBe(first);
  editor.redo();
  expect(places(editor)).toEqual([71]);
});

it('resolves a map that could not be read at first', () => {
  const editor = createEditor(STORED);
  addOwn(editor, 99);
  editor.rebase(map({ 1: 10 }));
  expect(places(editor)).toEqual([10, 99]);
  editor.undo();
  expect([places(editor), isUnsaved(editor.getState())]).toEqual([[10], false]);
});

it('abandons a drag when the map changes under it', () => {
  const editor = createEditor(STORED, map({ 1: 10 }));
  editor.send({ type: 'down', point: [10, 40], shift: false });
  editor.send({ type: 'move', point: [80, 40], shift: false });
  expect(places(editor)).toEqual([80]);
  editor.rebase(map({ 1: 15 }));
  editor.send({ type: 'up', point: [90, 40], shift: false });
  expect([places(editor), editor.getState().past.length]).toEqual([[15], 0]);
});
