import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { boxAt, overlaps, union } from '../../shared/geometry/box';
import { TrackedIndex } from '../../shared/geometry/tracked-index';

/** A row of boxes. Every seventh is long enough for a tree of its own. */
const entity = (n) =>
  Array.from({ length: n % 7 === 0 ? 50 : 1 + (n % 3) }, (_, i) => ({
    ...boxAt([((n * 37) % 1000) + 9 * i, (n * 91) % 701], [5, 3]),
    name: `${n}.${i}`,
  }));
const boundsOf = (boxes) => boxes.reduce(union);
const names = (boxes) => boxes.map(({ name }) => name).sort();

it('finds what a scan finds, and reports what changed, through any edits', () => {
  const edit = fc.record({
    at: fc.nat(600),
    cut: fc.constantFrom(0, 1, 5, 70, 500),
    add: fc.constantFrom(0, 1, 9, 400),
  });
  fc.assert(
    fc.property(fc.array(edit, { minLength: 10, maxLength: 25 }), (edits) => {
      const index = new TrackedIndex((boxes) => boxes, boundsOf);
      let list = [];
      let made = 0;
      for (const { at, cut, add } of edits) {
        const added = Array.from({ length: add }, () => entity(made++));
        const removed = list.slice(at, at + cut);
        list = list.toSpliced(at, cut, ...added);
        expect(names(index.sync(list, Infinity))).toEqual(names([...removed, ...added].flat()));
        const query = boxAt([at, 200], [300, 150]);
        expect(names(index.search(query))).toEqual(names(list.flat().filter((box) => overlaps(box, query))));
      }
    }),
    { seed: 4, numRuns: 8 },
  );
});

it('finds an entity once after it leaves and comes back', () => {
  const all = Array.from({ length: 200 }, (_, n) => entity(n));
  const index = new TrackedIndex((boxes) => boxes, boundsOf);
  for (const list of [all, all.slice(1), all]) index.sync(list);
  expect(index.search(all[0][0]).filter((box) => box === all[0][0])).toHaveLength(1);
});

it('lowers little more than what is searched for', () => {
  const lower = vi.fn((boxes) => boxes);
  const index = new TrackedIndex(lower, boundsOf);
  expect(index.sync(Array.from({ length: 5000 }, (_, n) => entity(n)))).toBeUndefined();
  expect(index.search(boxAt([400, 300], [20, 20])).length).toBeGreaterThan(0);
  expect(lower.mock.calls.length).toBeLessThan(50);
});
