// The limits that an edit can meet, at their values and just past them.
import { expect, test } from 'vitest';
import { resolveLink } from '../../shared/formats/link/resolve';
import { cellAt } from '../../shared/scene/cells';
import { addZones } from '../../shared/scene/edits';
import { offsetHull } from '../../shared/scene/hull-edits';
import { parseScene } from '../../shared/scene/parse';
import { serialiseScene } from '../../shared/scene/serialise';
import { fillRectangle, floodFill, setCells } from '../../shared/scene/tile-edits';
import { paintGround, plantTree } from '../../shared/world/brushes';
import { drive } from '../editor/driver';
import { sceneText } from '../host/project';
import { drawn, linked } from '../link/maps';
import { SOAK } from './mutate';

const list = (length, make) => Array.from({ length }, (_, index) => make(index));
const floorOf = (size) =>
  parseScene(sceneText({ size, layers: [{ id: 'floor', tiles: { grid: { cellSize: [1, 1] } } }] }));
const chunksOf = (scene) => scene.layers[0].tiles.chunks;

// 2²² + 1 is 5 × 838,861.
test('a rectangle fills 4,194,304 cells', () => {
  const fill = (width, height) =>
    fillRectangle(floorOf([8, 8]), 'floor', { minX: 0, minY: 0, maxX: width - 1, maxY: height - 1 }, 7);
  expect(cellAt(chunksOf(fill(4096, 1024)), 4095, 1023)).toBe(7);
  expect(() => fill(5, 838_861)).toThrow('One fill covers at most 4194304 cells');
});

test.skipIf(!SOAK)('a flood fills 4,194,304 cells (needs GLOAM_SOAK=1)', () => {
  expect(cellAt(chunksOf(floodFill(floorOf([4096, 1024]), 'floor', [0, 0], 7)), 4095, 1023)).toBe(7);
  // A wall closes all but one cell of a further row.
  const walled = fillRectangle(floorOf([4096, 1025]), 'floor', { minX: 1, minY: 1024, maxX: 4095, maxY: 1024 }, 1);
  expect(() => floodFill(walled, 'floor', [0, 0], 7)).toThrow('One fill covers at most 4194304 cells');
});

test('the furthest cells can be painted and saved, and none beyond them', () => {
  const far = 2 ** 24;
  const paint = (x, y) => setCells(floorOf([8, 8]), 'floor', [[x, y, 7]]);
  expect(cellAt(chunksOf(parseScene(serialiseScene(paint(far - 1, -far)))), far - 1, -far)).toBe(7);
  expect(() => paint(far, 0)).toThrow('further than 16777216 cells');
  expect(() => paint(0, -far - 1)).toThrow('further than 16777216 cells');
});

test.skipIf(!SOAK)('painting makes up to 131,072 chunks (needs GLOAM_SOAK=1)', () => {
  const full = setCells(
    floorOf([8, 8]),
    'floor',
    list(131_072, (i) => [32 * i, 0, 7]),
  );
  expect(chunksOf(full)).toHaveLength(131_072);
  expect(() => setCells(full, 'floor', [[0, 32, 7]])).toThrow('at most 131072 chunks');
});

test('1,024 trees can be planted in a square', () => {
  const trees = list(1023, (seed) => ({ species: 'oak', position: [1, 2], seed }));
  const { terrain } = parseScene(sceneText({ terrain: { edits: [{ x: 0, y: 0, trees }] } }));
  const full = plantTree(terrain, 'oak', [3, 4]);
  expect(() => plantTree(full, 'oak', [5, 6])).toThrow('At most 1024 trees');
});

test('a boolean takes 20,000 points', () => {
  const unite = (count) => {
    const arc = list(count - 3, (i) => [1e4 * Math.cos(i / 4000), 1e4 * Math.sin(i / 4000)]);
    const hulls = [
      { id: 'arc', points: arc },
      {
        id: 'spike',
        points: [
          [0, 0],
          [2e4, 0],
          [0, 9],
        ],
      },
    ];
    const user = drive({ version: 1, size: [64, 40], hulls });
    user.editor.select(['arc', 'spike']);
    user.press('U', { shiftKey: true });
    return user.state();
  };
  expect(unite(20_000).scene.hulls).toHaveLength(1);
  expect(unite(20_001).refusal.message).toBe('Union takes up to 20000 points at once; the selection has 20001');
});

test('one drag stamps 2,500 sprites', () => {
  const stamp = (columns, rows) => {
    const user = drive({ version: 1, size: [1000, 600], layers: [{ id: 'floor' }] });
    user.editor.set({ spriteImage: 'box.png', spriteSource: [0, 0, 2, 2] });
    user.editor.setTool('sprite');
    user.send('down', [11, 11], true);
    user.send('move', [9 + 2 * columns, 9 + 2 * rows], true);
    return user.state();
  };
  expect(stamp(100, 25).scene.layers[0].sprites).toHaveLength(2500);
  expect(stamp(61, 41).refusal.message).toContain('at most 2500');
});

test('the last zone that a file can hold is added, and one more is not', () => {
  const zone = { points: list(3, (i) => [i, i * i]) };
  const scene = parseScene(sceneText({ zones: list(9999, () => zone) }));
  const full = addZones(scene, [{ ...scene.zones[0], id: 'last' }]);
  expect(parseScene(serialiseScene(full)).zones).toHaveLength(10_000);
  expect(() => addZones(full, [{ ...scene.zones[0], id: 'more' }])).toThrow('at most 10000 zones');
});

test('a hull may be outset by 100,000, and a brush may have a radius of 64 m', () => {
  const { hulls, terrain } = parseScene(sceneText({ hulls: [{ points: list(3, (i) => [i, i * i]) }], terrain: {} }));
  expect(offsetHull(hulls[0], 100_000)).toHaveLength(1);
  expect(() => offsetHull(hulls[0], 100_001)).toThrow('within 100000');
  const paint = (radius) => paintGround(terrain, { centre: [0, 0], radius, strength: 1 }, 'rock');
  expect(paint(64).edits).not.toEqual(terrain.edits);
  expect(() => paint(64.1)).toThrow('at most 64 m');
});

test.skipIf(!SOAK)("a map's rules may give 200,000 lights (needs GLOAM_SOAK=1)", () => {
  const rows = list(400, () => 't'.repeat(500));
  const lit = (more) =>
    resolveLink(linked({ lights: [{ class: 'WallTorch', preset: 'torch' }] }), drawn([...rows, more]));
  expect(lit('.').lights).toHaveLength(200_000);
  expect(() => lit('t')).toThrow('more than 200000 lights');
});
