import type { Box } from '../../shared/geometry/box';

/**
 * The bounds of each item of an immutable list. It follows whichever list it is asked about, measuring only the items
 * that the last one lacked. Flat and not a tree: a scan keeps the list's order, and moving everything rebalances nothing.
 */
export class BoundsList<Item> {
  private items: readonly Item[] = [];
  /** Left, top, right and bottom of each item. */
  private sides = new Float64Array(0);
  private readonly measure: (item: Item) => Box;

  constructor(measure: (item: Item) => Box) {
    this.measure = measure;
  }

  /** The items whose bounds touch a box, or lie within it: the first `limit` of them. */
  search(items: readonly Item[], { minX, minY, maxX, maxY }: Box, how: 'touching' | 'within' = 'touching', limit = Infinity): Item[] {
    if (items !== this.items) this.follow(items);
    const { sides } = this;
    // Touching compares each side of the box with the item's opposite side.
    const low = how === 'within' ? 0 : 2;
    const high = 2 - low;
    const found: Item[] = [];
    for (let at = 0; at < sides.length && found.length < limit; at += 4) {
      if (sides[at + low] < minX || sides[at + high] > maxX) continue;
      if (sides[at + low + 1] >= minY && sides[at + high + 1] <= maxY) found.push(items[at / 4]);
    }
    return found;
  }

  private follow(items: readonly Item[]): void {
    const { items: before, sides: known } = this;
    // After an insertion or a removal, the rest of the list has shifted by the change in length.
    const shift = before.length - items.length;
    const sides = shift === 0 ? known : new Float64Array(4 * items.length);
    if (shift !== 0) sides.set(known.subarray(0, sides.length));
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (index < before.length && before[index] === item) continue;
      const at = 4 * index;
      if (index + shift >= 0 && before[index + shift] === item) {
        for (let side = 0; side < 4; side++) sides[at + side] = known[at + 4 * shift + side];
      } else {
        const box = this.measure(item);
        sides[at] = box.minX;
        sides[at + 1] = box.minY;
        sides[at + 2] = box.maxX;
        sides[at + 3] = box.maxY;
      }
    }
    this.items = items;
    this.sides = sides;
  }
}
