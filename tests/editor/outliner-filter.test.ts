import { expect, test } from 'vitest';
import { idsBetween, outlinerRows } from '../../renderer/ui/outliner/rows';
import { createMarker, createScene } from '../../shared/scene/create';

const markers = [
  createMarker({ id: 'map:marker:1', name: 'Boris', type: 'NPC', position: [0, 0] }),
  createMarker({ id: 'map:marker:2', name: 'Old map', type: 'Item', position: [0, 0] }),
];

test.each([
  ['map', ['map:marker:2']],
  ['npc', ['map:marker:1']],
  ['map:marker:1', ['map:marker:1']],
])('the filter "%s" goes by name, type or a spelt-out id', (filter, ids) => {
  const rows = outlinerRows({ ...createScene(), markers }, () => true, filter);
  expect(idsBetween(rows, 0, rows.length - 1)).toEqual(ids);
});
