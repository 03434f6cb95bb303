import { expect, test } from 'vitest';
import { createFinder } from '../../shared/scene/memo';
import { seededRandom } from '../support/random-scene';

test('a finder agrees with a plain search through edits of a long list, and tests only what moved', () => {
  const random = seededRandom(3);
  const item = () => ({ wanted: random() < 0.1 });
  let tested = 0;
  const find = createFinder(({ wanted }) => (tested++, wanted));
  let list = Array.from({ length: 1200 }, item);
  for (let step = 0; step < 60; step++) {
    list = list.toSpliced(Math.floor(random() * list.length), step % 3, ...Array.from({ length: step % 4 }, item));
    expect(find(list)).toEqual(list.flatMap(({ wanted }, index) => (wanted ? [index] : [])));
  }
  tested = 0;
  expect(find(list.with(7, { wanted: true }))).toContain(7);
  expect(tested).toBe(1);
});
