/** Returns a function that makes ids from keys, numbering those that it has seen before. */
export function distinctIds(): (key: string) => string {
  const seen = new Map<string, number>();
  return (key) => {
    const repeats = seen.get(key) ?? 0;
    seen.set(key, repeats + 1);
    return repeats > 0 ? `${key}~${repeats}` : key;
  };
}
