// Copying that keeps the identity of whatever does not change. Redrawing and "unsaved" both depend on it.

/** Replaces fields, or returns the same object if each already is that value. */
export function withFields<Value extends object>(value: Value, fields: Partial<Value>): Value {
  const same = Object.entries(fields).every(([key, field]) => Reflect.get(value, key) === field);
  return same ? value : { ...value, ...fields };
}

/** Removes an optional field. */
export function withoutField<Value extends object>(value: Value, key: keyof Value): Value {
  if (value[key] === undefined) return value;
  const rest = { ...value };
  Reflect.deleteProperty(rest, key);
  return rest;
}

/** Whether two lists hold the very same items, in the same order. */
export function sameItems(a: readonly unknown[] | undefined, b: readonly unknown[]): boolean {
  return a?.length === b.length && a.every((item, index) => item === b[index]);
}

const definedKeys = (value: object): string[] =>
  Object.keys(value).filter((key) => Reflect.get(value, key) !== undefined);

/** Deep equality. The order of keys does not count. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (a instanceof Uint32Array) {
    return b instanceof Uint32Array && a.length === b.length && a.every((cell, index) => cell === b[index]);
  }
  if (Array.isArray(a) || Array.isArray(b)) {
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((item, index) => sameValue(item, b[index]))
    );
  }
  const left = definedKeys(a);
  return (
    left.length === definedKeys(b).length &&
    left.every((key) => Object.hasOwn(b, key) && sameValue(Reflect.get(a, key), Reflect.get(b, key)))
  );
}

/** Maps a list, or returns the same list if no item changed. */
export function mapped<Item>(list: readonly Item[], change: (item: Item) => Item): readonly Item[] {
  let next: Item[] | undefined;
  list.forEach((item, index) => {
    const changed = change(item);
    if (changed !== item) (next ??= list.slice())[index] = changed;
  });
  return next ?? list;
}

export function without<Item>(list: readonly Item[], goes: (item: Item) => boolean): readonly Item[] {
  const next = list.filter((item) => !goes(item));
  return next.length < list.length ? next : list;
}

/** Replaces the item with the same id, or appends. */
export function upserted<Item extends { readonly id: string }>(list: readonly Item[], item: Item): readonly Item[] {
  if (!list.some(({ id }) => id === item.id)) return [...list, item];
  return mapped(list, (other) => (other.id === item.id && !sameValue(other, item) ? item : other));
}

/** Moves `value` from one template to the next, in each field where it does not override the first. */
export function inherited<Value extends object, Key extends keyof Value>(
  value: Value,
  before: Pick<Value, Key>,
  after: Pick<Value, Key>,
  keys: readonly Key[],
): Value {
  let result = value;
  for (const key of keys) {
    if (!sameValue(value[key], before[key]) || sameValue(value[key], after[key])) continue;
    result = after[key] === undefined ? withoutField(result, key) : { ...result, [key]: after[key] };
  }
  return result;
}
