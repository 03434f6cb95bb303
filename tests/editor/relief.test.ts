import { expect, test } from 'vitest';
import { deriveNormals } from '../../renderer/ui/assets/relief';

/** Gives the normal map's bytes at a pixel of art that is 24 by 12. */
function derived(paint, cells = [[0, 0, 24, 12]]) {
  const bytes = Array.from({ length: 24 * 12 }, (_, i) => paint(i % 24, Math.floor(i / 24))).flat();
  const art = { width: 24, height: 12, data: Uint8ClampedArray.from(bytes) };
  const map = { ...art, data: new Uint8ClampedArray(bytes.length) };
  for (const cell of cells) for (const row of [0, 8]) deriveNormals(art, map, cell, row, row + 8);
  return (x, y) => [...map.data.subarray(4 * (24 * y + x), 4 * (24 * y + x) + 3)];
}
const grey = (level, alpha = 255) => [level, level, level, alpha];
const tilt = ([red, green]) => [Math.sign(red - 128), Math.sign(green - 128)];

test('a silhouette faces outwards, with green up, and is flat inside', () => {
  const at = derived((x, y) => grey(90, x >= 3 && x < 20 && y >= 2 && y < 11 ? 255 : 0));
  expect([at(3, 6), at(19, 6), at(10, 2), at(10, 10)].map(tilt)).toEqual([
    [-1, 0],
    [1, 0],
    [0, 1],
    [0, -1],
  ]);
  expect(at(10, 6)).toEqual([128, 128, 255]);
});

test('bright is high, but a tile does not shape its neighbour in an atlas', () => {
  const halves = (x) => grey(x < 12 ? 40 : 220);
  expect(tilt(derived(halves)(11, 9))).toEqual([-1, 0]);
  const tiles = [0, 12].map((left) => [left, 0, 12, 12]);
  expect(derived(halves, tiles)(11, 9)).toEqual([128, 128, 255]);
});
