import { encode } from 'fast-png';
import { vec3 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { parseScene } from '../../shared/scene/parse';
import { serialiseScene } from '../../shared/scene/serialise';
import { PageBook } from '../../shared/world/book';
import { eraseTrees, paintGround, plantTree, sculpt } from '../../shared/world/brushes';
import { fillWorld } from '../../shared/world/fill';
import { readHeightmap } from '../../shared/world/heightmap';
import { createLand } from '../../shared/world/land';
import { makePage, PAGE_HEIGHTS, pageBytes } from '../../shared/world/page';
import { pageMaker, pageWorker } from '../../shared/world/page-jobs';
import { sunAxes } from '../../shared/world/projection';

const scene = parseScene('{ "version": 1, "size": [64, 32], "terrain": { "seed": 7 } }');
const plain = createLand(scene.terrain!);
const dab = { centre: [95, -3] as const, radius: 9, strength: 1 };
const raised = sculpt(plain, dab, { mode: 'raise' });
const edited = createLand(plantTree(eraseTrees(paintGround(raised, dab, 'rock'), dab), 'pine', [94, -2]));
const key = { x: 0, y: -1, level: 0 };

test('brushes change the land under them', () => {
  expect(edited.heightAt(95, -3) - plain.heightAt(95, -3)).toBeCloseTo(1, 3);
  expect(edited.weightsAt(95, -3)).toEqual([0, 0, 1, 0]);
  expect(createLand(sculpt(edited, dab, { mode: 'flatten', height: 4 })).heightAt(97, -2)).toBeCloseTo(4, 2);
  expect(createLand(sculpt(edited, dab, { mode: 'smooth' })).heightAt(95, -3)).toBeLessThan(edited.heightAt(95, -3));
  expect(sculpt(createLand(raised), dab, { mode: 'lower' }).edits).toEqual([]);
});

test('edits survive saving, in the editor and in a game', () => {
  const text = serialiseScene({ ...scene, terrain: edited.terrain });
  expect(parseScene(text).terrain).toEqual(edited.terrain);
  expect(fillWorld({ props: [], ...JSON.parse(text) }).terrain).toEqual(edited.terrain);
});

test('pages agree at an edited border', () => {
  const [left, right] = [makePage(edited, key), makePage(edited, { ...key, x: 1 })];
  for (let row = 0; row < PAGE_HEIGHTS ** 2; row += PAGE_HEIGHTS) {
    expect(left.heights.slice(row + 192, row + 195)).toEqual(right.heights.slice(row, row + 3));
  }
});

test('a book keeps to its budget, and remakes edited pages through its maker', async () => {
  const run = pageWorker();
  const expected = makePage(edited, key);
  const maxBytes = 2.5 * pageBytes(expected);
  const book = new PageBook(plain, {
    maxBytes,
    maker: pageMaker([(job) => Promise.resolve(run(structuredClone(job)))]),
  });
  for (let x = 4; x >= 0; x--) book.page({ ...key, x });
  expect(book.bytes).toBeLessThanOrEqual(maxBytes);
  book.setLand(edited);
  book.want([key], 0);
  expect(book.settled).toBe(false);
  await expect.poll(() => book.settled).toBe(true);
  expect(book.want([key], 1)).toEqual([expected]);
});

test('heightmaps are read, and a wrong size says what was expected', () => {
  const data = Uint16Array.of(1, 258, 3, 40_000, 5, 6);
  const png = encode({ width: 3, height: 2, data, depth: 16, channels: 1 });
  expect(readHeightmap(png, { file: 'a.png' }).samples).toEqual(data);
  expect(readHeightmap(new Uint8Array(data.buffer), { file: 'a.raw', samples: [3, 2] }).samples).toEqual(data);
  expect(() => readHeightmap(new Uint8Array(7), { file: 'a.raw', samples: [3, 2] })).toThrow(
    'expected 6 (8 bits) or 12',
  );
});

test('a height of 64 at 30° casts 111', () => {
  const { across, up } = sunAxes({ direction: 0, elevation: 30 });
  const [top, tip] = [
    [0, 0, 64],
    [110.85, 0, 0],
  ].map((point) => [vec3.dot(point, across), vec3.dot(point, up)]);
  // The two lie on one ray, so on one point of the shadow map.
  expect(Math.hypot(top[0] - tip[0], top[1] - tip[1])).toBeLessThan(0.0025);
});
