import { expect, it } from 'vitest';
import { outlinerRows } from '../../renderer/ui/outliner/rows';
import { drive } from './driver';

const { scene } = drive().state();
const lines = (rows) => Array.from({ length: rows.length }, (_, i) => rows.at(i).value?.id ?? rows.at(i).label);

it('lists each group, and finds the row of an entity in an open one', () => {
  const rows = outlinerRows(scene, (key) => key === 'lights' || key === 'layer props', '');
  expect(lines(rows).slice(0, 4)).toEqual(['Lights', 'torch', 'lamp', 'Hulls']);
  expect(lines(rows).slice(rows.indexOf('rug') - 2, rows.indexOf('rug') + 1)).toEqual(['props', 'box', 'rug']);
  expect(rows.indexOf('crate')).toBe(-1);
  expect(rows.at(rows.length)).toBeUndefined();
});

it('filters inside closed groups', () => {
  const rows = outlinerRows(scene, () => false, ' RAT');
  expect(lines(rows)).toEqual(['Hulls', 'crate']);
  expect(rows.indexOf('crate')).toBe(1);
});
