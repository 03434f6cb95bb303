import { expect, test } from 'vitest';
import { mappedWithIds, withIds } from '../../shared/scene/lookup';

const list = Array.from({ length: 100 }, (_, n) => ({ id: `e${n}`, n }));

test.each([3, 60])('%i ids are found in list order and replaced in place, edit after edit', (size) => {
  const ids = new Set(['gone', ...Array.from({ length: size }, (_, k) => `e${(90 + 37 * k) % 100}`)]);
  const raise = (item) => ({ ...item, n: item.n + 1000 });
  const edited = mappedWithIds(mappedWithIds(list, ids, raise), ids, raise);

  expect(edited).toEqual(list.map((item) => (ids.has(item.id) ? raise(raise(item)) : item)));
  expect(withIds(edited, ids)).toEqual(edited.filter(({ id }) => ids.has(id)));
  expect(mappedWithIds(list, ids, (item) => item)).toBe(list);
});

test('reads no further than the item that it finds, and only once', () => {
  let reads = 0;
  const list = Array.from({ length: 400 }, (_, n) => ({
    get id() {
      reads++;
      return `item-${n}`;
    },
  }));
  for (let round = 0; round < 2; round++) expect(withIds(list, new Set(['item-4']))[0]).toBe(list[4]);
  expect(reads).toBe(5);
  const many = new Set(['gone', ...Array.from({ length: 12 }, (_, n) => `item-${30 - n}`)]);
  expect(withIds(list, many).map((item) => list.indexOf(item))).toEqual([
    19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30,
  ]);
});
