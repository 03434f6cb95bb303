/** Returns a function that says whether a list differs, by identity, from the one that it was given last. */
export function createChangeCheck(): (inputs: readonly unknown[]) => boolean {
  let last: readonly unknown[] | undefined;
  return (inputs) => {
    const isSame = last?.length === inputs.length && last.every((input, i) => input === inputs[i]);
    last = inputs;
    return !isSame;
  };
}

/** Returns a function that makes its result again only when the inputs differ. */
export function createMemo<Result>(): (inputs: readonly unknown[], make: () => Result) => Result {
  const hasChanged = createChangeCheck();
  let result: Result;
  return (inputs, make) => (hasChanged(inputs) ? (result = make()) : result);
}
