import { expect, test } from 'vitest';
import { moveStack, removeStack, updateStack } from '../../renderer/ui/outliner/stacks';
import { detachLink } from '../../shared/formats/link/detach';
import { withoutUpperSheets } from '../../shared/formats/link/sheets';
import { createLayer, createScene } from '../../shared/scene/create';

const [WALLS, UPPER] = ['map:layer:1', 'map:layer:1+1'];
const layers = [WALLS, UPPER, 'a', 'a+1'].map((id) => createLayer({ id, name: 'Walls' }));
const scene = { ...createScene(), layers, link: { map: 'a.ldtk', overrides: [] } };
const ids = ({ layers }) => layers.map(({ id }) => id);

test('the sheets of a map’s layer are listed, changed, moved and removed as one', () => {
  expect(ids({ layers: withoutUpperSheets(layers) })).toEqual([WALLS, 'a', 'a+1']);
  expect(updateStack(scene, UPPER, { opacity: 0.5 }).layers.map(({ opacity }) => opacity)).toEqual([0.5, 0.5, 1, 1]);
  const raised = moveStack(scene, WALLS, 'over', layers[2]);
  expect(ids(raised)).toEqual(['a', WALLS, UPPER, 'a+1']);
  expect(ids(moveStack(raised, WALLS, 'under', layers[2]))).toEqual(ids(scene));
  expect(ids(moveStack(scene, 'a+1', 'over', layers[0]))).toEqual([WALLS, UPPER, 'a+1', 'a']);
  expect(ids(removeStack(scene, WALLS))).toEqual(['a', 'a+1']);
});

test('detached sheets are numbered', () => {
  expect(detachLink(scene).layers.map(({ name }) => name)).toEqual(['Walls', 'Walls 2', 'Walls', 'Walls']);
});
