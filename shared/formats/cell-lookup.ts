/** Remembers what `find` gives for each value of a cell: a layer has a million cells, but few values. */
export function cellLookup<Value>(find: (cell: number) => Value): (cell: number) => Value {
  const known = new Map<number, { value: Value }>();
  let lastCell: number | undefined;
  let last: { value: Value } | undefined;
  return (cell) => {
    if (cell !== lastCell || !last) {
      lastCell = cell;
      // As a signed number a flipped cell stays a small integer, which a Map finds faster.
      last = known.get(cell | 0);
      if (!last) known.set(cell | 0, (last = { value: find(cell) }));
    }
    return last.value;
  };
}
