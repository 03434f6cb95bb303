// Finds and replaces a few entities of a long list without reading the others.
import { mapped } from './identity';

interface Identified {
  readonly id: string;
}

/** Up to this many ids are each found by a scan, which together cost less than indexing the list. */
const SCANNED = 8;

interface Positions {
  /** -1 for an id that the list is known to lack. */
  readonly byId: Map<string, number>;
  complete: boolean;
}

/** A list made by `mappedWithIds` shares those of its source, so a drag finds them once. */
const positions = new WeakMap<readonly Identified[], Positions>();

/** Positions that cover these ids, at least. */
function positionsIn(list: readonly Identified[], ids: ReadonlySet<string>): ReadonlyMap<string, number> {
  const known = positions.get(list) ?? { byId: new Map<string, number>(), complete: false };
  positions.set(list, known);
  const { byId } = known;
  const wanted = known.complete ? [] : [...ids].filter((id) => !byId.has(id));
  if (wanted.length > SCANNED) {
    list.forEach(({ id }, index) => byId.set(id, index));
    known.complete = true;
  } else {
    for (const id of wanted)
      byId.set(
        id,
        list.findIndex((item) => item.id === id),
      );
  }
  return byId;
}

/** In ascending order. */
function indicesOf(list: readonly Identified[], ids: ReadonlySet<string>): number[] {
  const indices: number[] = [];
  if (ids.size > list.length / 8) {
    list.forEach(({ id }, index) => ids.has(id) && indices.push(index));
    return indices;
  }
  const byId = positionsIn(list, ids);
  for (const id of ids) {
    const index = byId.get(id) ?? -1;
    if (index >= 0) indices.push(index);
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
