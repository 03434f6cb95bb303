/** Gives a function that returns each id as it is the first time, and with a number after that. */
export function uniqueIds(): (wanted: string) => string {
  const uses = new Map<string, number>();
  return function unique(wanted): string {
    const count = (uses.get(wanted) ?? 0) + 1;
    uses.set(wanted, count);
    return count === 1 ? wanted : unique(`${wanted}~${count}`);
  };
}
