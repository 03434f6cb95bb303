import { grow, holds, overlaps, type Box } from '../../shared/geometry/box';

type Match = 'touching' | 'within';

/** In world units. */
const MARGIN = 64;
const CROWDED = 4096;
/** How many replaced or removed items in a row are stepped over to find the rest of a list again. */
const LOOKAHEAD = 8;

const span = ({ minX, minY, maxX, maxY }: Box): number => Math.max(maxX - minX, maxY - minY, 0);

function matches(sides: Float64Array, index: number, box: Box, how: Match): boolean {
  // Touching compares each side of the box with the item's opposite side.
  const low = 4 * index + (how === 'within' ? 0 : 2);
  const high = 4 * index + (how === 'within' ? 2 : 0);
  return sides[low] >= box.minX && sides[high] <= box.maxX && sides[low + 1] >= box.minY && sides[high + 1] <= box.maxY;
}

/** The index of an item that is at or just after `near`, or else at `other`; -1 if it is at neither. */
function placeOf<Item>(list: readonly Item[], item: Item, near: number, other: number): number {
  const end = Math.min(list.length, near + LOOKAHEAD + 1);
  for (let index = near; index < end; index++) if (list[index] === item) return index;
  return other >= 0 && list[other] === item ? other : -1;
}

/**
 * The bounds of each item of an immutable list. It follows whichever list it is asked about, measuring only the items
 * that the last one lacked. Flat and not a tree: a scan keeps the list's order, and moving everything rebalances nothing.
 */
export class BoundsList<Item> {
  private items: readonly Item[] = [];
  /** Left, top, right and bottom of each item. */
  private sides = new Float64Array(0);
  /** The items that touch a region around a recent search. Most searches are in the view, and scan only these. */
  private near: { readonly region: Box; readonly indices: readonly number[] } | undefined;
  private readonly measure: (item: Item) => Box;

  constructor(measure: (item: Item) => Box) {
    this.measure = measure;
  }

  /** The items whose bounds touch a box, or lie within it: the first `limit` of them. */
  search(items: readonly Item[], box: Box, how: Match = 'touching', limit = Infinity): Item[] {
    if (items !== this.items) this.follow(items);
    const found: Item[] = [];
    for (const index of this.candidates(box)) {
      if (found.length >= limit) break;
      if (matches(this.sides, index, box, how)) found.push(items[index]);
    }
    return found;
  }

  private candidates(box: Box): readonly number[] {
    const { near, sides } = this;
    // A crowded region is worth narrowing once the searches have become much smaller than it.
    if (
      near &&
      holds(near.region, box) &&
      (near.indices.length < CROWDED || span(near.region) <= 8 * (span(box) + MARGIN))
    ) {
      return near.indices;
    }
    const region = grow(box, span(box) / 4 + MARGIN);
    const indices: number[] = [];
    for (let index = 0; index < this.items.length; index++)
      if (matches(sides, index, region, 'touching')) indices.push(index);
    this.near = { region, indices };
    return indices;
  }

  private follow(items: readonly Item[]): void {
    const { items: before, sides: known } = this;
    // After an insertion or a removal, the rest of the list has shifted by the change in length.
    const shift = before.length - items.length;
    const sides = shift === 0 ? known : new Float64Array(4 * items.length);
    if (shift !== 0) {
      sides.set(known.subarray(0, sides.length));
      this.near = undefined;
    }
    // Where the old list is expected to go on. Insertions may be scattered all through it.
    let next = 0;
    for (let index = 0; index < items.length; index++) {
      const item = items[index];
      if (index < before.length && before[index] === item) {
        next = index + 1;
        continue;
      }
      const at = 4 * index;
      const from = shift === 0 ? -1 : placeOf(before, item, next, index + shift);
      if (from >= 0) {
        for (let side = 0; side < 4; side++) sides[at + side] = known[4 * from + side];
        next = from + 1;
      } else {
        const box = this.measure(item);
        const region = this.near?.region;
        if (region && overlaps(box, region) && !matches(sides, index, region, 'touching')) this.near = undefined;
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
