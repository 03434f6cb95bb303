import { expect, it } from 'vitest';
import { createLight } from '../../shared/scene/create';
import * as edits from '../../shared/scene/edits';
import { drive } from './driver';

const { scene } = drive().state();

it.each([
  [/radius/, () => edits.updateLight(scene, 'torch', { radius: NaN })],
  [/color/, () => edits.updateLight(scene, 'torch', { color: 'red' })],
  [/points/, () => edits.updateHull(scene, 'crate', { points: [[1, 2]] })],
  [/scale/, () => edits.updateSprite(scene, 'rug', { scale: [0, 1] })],
  [/space/, () => edits.updateLayer(scene, 'hud', { plane: 'background' })],
  [/blur/, () => edits.updateLighting(scene, { blur: 65 })],
  [/size/, () => edits.updateScene(scene, { size: [1e6, 10] })],
  [/further/, () => edits.moveEntities(scene, new Set(['crate']), [1e9, 0])],
  [/no layer/, () => edits.addSprites(scene, 'gone', [])],
])('refuses what the parser would, naming %s', (cause, edit) => {
  expect(edit).toThrow(edits.EditError);
  expect(edit).toThrow(cause);
});

it('returns the same scene when nothing changes', () => {
  expect(edits.updateLight(scene, 'torch', { position: [200, 150] })).toBe(scene);
  expect(edits.updateLayer(scene, 'hud', { visible: true })).toBe(scene);
  expect(edits.updateLighting(scene, { blur: 3 })).toBe(scene);
  expect(edits.removeEntities(scene, new Set(['gone']))).toBe(scene);
  expect(edits.moveLayer(scene, 'floor', -1)).toBe(scene);
});

it('reorders and updates layers, keeping their sprites', () => {
  const next = edits.updateLayer(edits.moveLayer(scene, 'floor', 1), 'floor', { name: 'Ground' });
  expect(next.layers.map(({ id }) => id)).toEqual(['props', 'floor', 'hud']);
  expect(next.layers[1].name).toBe('Ground');
  expect(next.layers[1].sprites).toBe(scene.layers[0].sprites);
});

it('leaves no rounding dust after a move', () => {
  const start = edits.updateLight(scene, 'torch', { position: [100.1, 1 / 3] });
  expect(edits.moveEntities(start, new Set(['torch']), [-100, 0]).lights[0].position).toEqual([0.1, 1 / 3]);
});

it('spreads new lights through the list, so that branches merge', () => {
  const light = (id) => createLight({ id, position: [0, 0] });
  const base = { ...scene, lights: Array.from({ length: 50 }, (_, n) => light(`old${n}`)) };
  const places = ['k3f9', 'zq01', 'a7mm'].map((id) =>
    edits.addLights(base, [light(id)]).lights.findIndex((other) => other.id === id),
  );
  expect(new Set(places).size).toBe(3);
});
