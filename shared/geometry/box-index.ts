import Flatbush from 'flatbush';
import type { Box } from './box';

/** A fixed list of things, found by their bounds. */
export interface BoxIndex<Item> {
  readonly items: readonly Item[];
  /** Those whose bounds touch the box, in no particular order. */
  search(box: Box): Item[];
}

export function indexBy<Item>(items: readonly Item[], boundsOf: (item: Item) => Box): BoxIndex<Item> {
  if (items.length === 0) return { items, search: () => [] };
  const tree = new Flatbush(items.length);
  for (let i = 0; i < items.length; i++) {
    const { minX, minY, maxX, maxY } = boundsOf(items[i]);
    tree.add(minX, minY, maxX, maxY);
  }
  tree.finish();
  return { items, search: ({ minX, minY, maxX, maxY }) => tree.search(minX, minY, maxX, maxY).map((i) => items[i]) };
}

export const indexBoxes = <Item extends Box>(boxes: readonly Item[]): BoxIndex<Item> => indexBy(boxes, (box) => box);
