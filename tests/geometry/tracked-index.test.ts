import { expect, it } from 'vitest';
import { boxAt, overlaps } from '../../shared/geometry/box';
import { TrackedIndex } from '../../shared/geometry/tracked-index';

it('finds and loses the items of a large insertion', () => {
  const boxes = Array.from({ length: 9000 }, (_, i) => boxAt([(i * 37) % 1000, (i * 91) % 701], [5, 3]));
  const fewer = boxes.filter((_, i) => i % 15 > 0);
  const index = new TrackedIndex((box) => [box]);
  const query = boxAt([100, 200], [300, 150]);
  for (const list of [fewer, boxes, fewer]) {
    index.sync(list);
    const found = index.search(query).map((box) => boxes.indexOf(box));
    expect(found.sort((a, b) => a - b)).toEqual(
      list.filter((box) => overlaps(box, query)).map((box) => boxes.indexOf(box)),
    );
  }
});
