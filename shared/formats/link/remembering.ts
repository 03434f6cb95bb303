/** Enough for the scene's own rules and a few steps of undo. */
const KEPT = 4;

/** Keeps the latest few results of `make` for as long as their owner lives. The other arguments count by value. */
export function remembering<Owner extends object, Rest extends readonly unknown[], Value>(
  make: (owner: Owner, ...rest: Rest) => Value,
): (owner: Owner, ...rest: Rest) => Value {
  const byOwner = new WeakMap<Owner, Map<string, { value: Value }>>();
  return (owner, ...rest) => {
    const results = byOwner.get(owner) ?? new Map<string, { value: Value }>();
    const key = JSON.stringify(rest);
    const result = results.get(key) ?? { value: make(owner, ...rest) };
    results.delete(key);
    byOwner.set(owner, results.set(key, result));
    for (const oldest of results.keys()) if (results.size > KEPT) results.delete(oldest);
    return result.value;
  };
}
