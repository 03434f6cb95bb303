// Keeps the identity of what a new version of a map did not change, so that only the rest is redrawn and relit.

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** What tells the items of a list apart: an id, or the place of a chunk. */
function keyOf(item: unknown): unknown {
  if (!isObject(item)) return undefined;
  if ('id' in item) return item.id;
  return 'x' in item && 'y' in item ? `${String(item.x)},${String(item.y)}` : undefined;
}

/** Every scene of an undo history holds the same things, which are compared only once. */
const compared = new WeakMap<object, WeakMap<object, unknown>>();

function sharingList(before: readonly unknown[], after: readonly unknown[]): readonly unknown[] {
  let byKey: Map<unknown, unknown> | undefined;
  const items = after.map((item, index) => {
    const key = item === before[index] ? undefined : keyOf(item);
    if (key === undefined || key === keyOf(before[index])) return share(before[index], item);
    byKey ??= new Map(before.map((other) => [keyOf(other), other]));
    return share(byKey.get(key), item);
  });
  if (items.length === before.length && items.every((item, index) => item === before[index])) return before;
  return items.every((item, index) => item === after[index]) ? after : items;
}

function sharingFields(before: object, after: object): object {
  const entries = Object.entries(after).map(([key, value]) => [key, share(Reflect.get(before, key), value)] as const);
  const isSame =
    entries.length === Object.keys(before).length &&
    entries.every(([key, value]) => value === Reflect.get(before, key));
  return isSame ? before : Object.fromEntries(entries);
}

function share(before: unknown, after: unknown): unknown {
  if (before === after || !isObject(before) || !isObject(after)) return after;
  if (after instanceof Uint32Array) {
    return before instanceof Uint32Array && after.every((cell, index) => cell === before[index]) ? before : after;
  }
  if (Array.isArray(before) !== Array.isArray(after)) return after;
  if (Array.isArray(before) && Array.isArray(after)) return sharingList(before, after);
  const results = compared.get(after) ?? new WeakMap<object, unknown>();
  if (!results.has(before)) compared.set(after, results.set(before, sharingFields(before, after)));
  return results.get(before);
}

/** Equal to `after`, and made of the parts of `before` wherever those are equal. */
export function sharing<Value>(before: Value, after: Value): Value {
  return share(before, after) as Value;
}
