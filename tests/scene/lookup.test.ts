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
