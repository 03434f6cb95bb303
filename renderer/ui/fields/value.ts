/** Stands for the value of a field on which the selected things disagree. */
export const MIXED = Symbol('mixed');
export type Shown<T> = T | typeof MIXED;

/** A drag previews many values, each from the scene that it began with, and ends as one undo step. */
export type Phase = 'preview' | 'commit';

/** Ties a field to one value of one or many things. */
export interface Binding<T> {
  readonly value: Shown<T>;
  /** Applies `update` to each thing's own value, or changes nothing and returns why it is refused. */
  readonly onChange: (update: (old: T) => T, phase: Phase) => string | undefined;
}

/** The value that all items share. It stops at the first disagreement. */
export function common<Item, T>(items: readonly Item[], read: (item: Item) => T): Shown<T> {
  if (items.length === 0) return MIXED;
  const first = read(items[0] as Item);
  for (let i = 1; i < items.length; i++) if (read(items[i] as Item) !== first) return MIXED;
  return first;
}
