/** The share of a light that arrives at `t = distance / radius`. The occlusion shader has the same function. */
export function falloff(t: number): number {
  return t < 1 ? 1 - t * t * (3 - 2 * t) : 0;
}
