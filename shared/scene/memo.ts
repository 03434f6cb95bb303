// Work that is done again only when its inputs differ by identity, which in immutable data is when they have changed.
import { sameItems } from './identity';

/**
 * Keeps the result of `make` for as long as its key lives, and makes it again if `given` differs from last time.
 * @__NO_SIDE_EFFECTS__
 */
export function memoised<Key extends object, Value, Given = void>(
  make: (key: Key, given: Given) => Value,
): (key: Key, given: Given) => Value {
  const results = new WeakMap<Key, { readonly given: Given; readonly value: Value }>();
  return (key, given) => {
    let result = results.get(key);
    if (!result || result.given !== given) results.set(key, (result = { given, value: make(key, given) }));
    return result.value;
  };
}

/** Returns a function that says whether a list differs from the one that it was given last. */
export function createChangeCheck(): (inputs: readonly unknown[]) => boolean {
  let last: readonly unknown[] | undefined;
  return (inputs) => {
    const isSame = sameItems(last, inputs);
    last = inputs;
    return !isSame;
  };
}

/** Makes its result again only when the inputs differ from last time. */
export type Memo<Result> = (inputs: readonly unknown[], make: () => Result) => Result;

export function createMemo<Result>(): Memo<Result> {
  let last: { readonly inputs: readonly unknown[]; readonly result: Result } | undefined;
  return (inputs, make) => {
    if (!last || !sameItems(last.inputs, inputs)) last = { inputs, result: make() };
    return last.result;
  };
}

/**
 * Returns what gives the indices of the items that pass a test. An item that stands where it did in the last long list
 * is not tested again: comparing is far quicker than reading each of ten thousand objects after an edit of one.
 * @__NO_SIDE_EFFECTS__
 */
export function createFinder<Item>(passes: (item: Item) => unknown): (items: readonly Item[]) => readonly number[] {
  // Weak, or a level's lights and sprites would outlive it.
  let last: { readonly items: WeakRef<readonly Item[]>; readonly indices: readonly number[] } | undefined;
  return memoised((items: readonly Item[]) => {
    const indices = indicesAfter(last?.items.deref() ?? [], last?.indices ?? [], items, passes);
    if (items.length >= LONG_LIST) last = { items: new WeakRef(items), indices };
    return indices;
  });
}

const LONG_LIST = 1000;

function indicesAfter<Item>(
  before: readonly Item[],
  found: readonly number[],
  items: readonly Item[],
  passes: (item: Item) => unknown,
): number[] {
  const indices = found.filter((index) => index < before.length && before[index] === items[index]);
  for (let index = 0; index < items.length; index++) {
    if ((index >= before.length || items[index] !== before[index]) && passes(items[index])) indices.push(index);
  }
  return indices.sort((a, b) => a - b);
}
