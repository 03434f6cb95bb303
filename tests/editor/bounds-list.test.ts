import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BoundsList } from '../../renderer/editor/bounds-list';
import { boxAt, overlaps } from '../../shared/geometry/box';

const coordinate = fc.integer({ min: -400, max: 400 });
const extent = fc.integer({ min: 0, max: 300 });
const box = fc.tuple(coordinate, coordinate, extent, extent).map(([x, y, w, h]) => boxAt([x, y], [w, h]));
const splice = fc.tuple(fc.nat(30), fc.nat(2), fc.array(box, { maxLength: 2 }));
const within = (a, b) => a.minX >= b.minX && a.maxX <= b.maxX && a.minY >= b.minY && a.maxY <= b.maxY;

it('finds what a plain filter finds, through any edits', () => {
  const steps = fc.array(fc.tuple(splice, fc.nat(1)), { minLength: 10, maxLength: 30 });
  fc.assert(
    fc.property(fc.array(box, { minLength: 10, maxLength: 30 }), box, box, steps, (first, here, there, edits) => {
      const bounds = new BoundsList((item) => item);
      let items = first;
      for (const [[at, count, added], place] of edits) {
        const query = [here, there][place];
        items = items.toSpliced(at, count, ...added);
        expect(bounds.search(items, query)).toEqual(items.filter((item) => overlaps(item, query)));
        expect(bounds.search(items, query, 'within')).toEqual(items.filter((item) => within(item, query)));
      }
    }),
    { seed: 11, numRuns: 60 },
  );
});

it('measures only what an edit changed', () => {
  let measured = 0;
  const bounds = new BoundsList((x) => (measured++, boxAt([x, 0], [1, 1])));
  const items = Array.from({ length: 500 }, (_, x) => 10 * x);
  const query = boxAt([0, 0], [25, 5]);
  expect(bounds.search(items, query, 'touching', 2)).toEqual([0, 10]);
  expect(bounds.search(items.with(400, 5), query)).toEqual([0, 10, 20, 5]);
  expect(bounds.search(items.with(400, 5).toSpliced(1, 1), query)).toEqual([0, 20, 5]);
  expect(measured).toBe(501);
  const scattered = items.with(400, 5).toSpliced(1, 1).toSpliced(300, 0, 7).toSpliced(200, 2).toSpliced(50, 0, 9, 11);
  expect(bounds.search(scattered, query)).toEqual([0, 20, 9, 11, 7, 5]);
  expect(measured).toBe(504);
});
