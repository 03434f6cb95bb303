// Finds and replaces a few entities of a long list without reading the others.
import { mapped } from './identity';

interface Identified {
  readonly id: string;
}

/** Positions by id. A list made by `mappedWithIds` shares those of its source, so a drag builds them once. */
const positions = new WeakMap<readonly Identified[], ReadonlyMap<string, number>>();

function positionsIn(list: readonly Identified[]): ReadonlyMap<string, number> {
  const known = positions.get(list);
  if (known) return known;
  const built = new Map<string, number>();
  list.forEach(({ id }, index) => built.set(id, index));
  positions.set(list, built);
  return built;
}

/** In ascending order. */
function indicesOf(list: readonly Identified[], ids: ReadonlySet<string>): number[] {
  const indices: number[] = [];
  if (ids.size > list.length / 8) {
    list.forEach(({ id }, index) => ids.has(id) && indices.push(index));
    return indices;
  }
  for (const id of ids) {
    const index = positionsIn(list).get(id);
    if (index !== undefined) indices.push(index);
  }
  return indices.sort((a, b) => a - b);
}

/** The items with these ids, in the list's order. */
export function withIds<Item extends Identified>(list: readonly Item[], ids: ReadonlySet<string>): readonly Item[] {
  return indicesOf(list, ids).map((index) => list[index]);
}

/** Like `mapped`, but visits only the items with these ids, if any are given. `change` must keep each id. */
export function mappedWithIds<Item extends Identified>(
  list: readonly Item[],
  ids: ReadonlySet<string> | undefined,
  change: (item: Item) => Item,
): readonly Item[] {
  if (!ids) return mapped(list, change);
  let next: Item[] | undefined;
  for (const index of indicesOf(list, ids)) {
    const changed = change(list[index]);
    if (changed !== list[index]) (next ??= list.slice())[index] = changed;
  }
  const known = positions.get(list);
  if (next && known) positions.set(next, known);
  return next ?? list;
}
