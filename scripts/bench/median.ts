export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** Gloam's time and its peer's, taken one just after the other. */
export type Pair = readonly [gloam: number, peer: number];

/** The machine's speed drifts, so a ratio is only as good as its two times are close together. */
export const medianPair = (pairs: readonly Pair[]): Pair =>
  pairs.toSorted((a, b) => a[0] / a[1] - b[0] / b[1])[pairs.length >> 1];
