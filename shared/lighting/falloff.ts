import type { Falloff } from '../scene/schema';

export type { Falloff };

/** In the order of their numbers in the shaders. */
export const FALLOFFS: readonly Falloff[] = ['cubic', 'linear', 'quadratic', 'inverseSquare', 'flat'];

/** The default share of a light that arrives at `t = distance / radius`. The shaders have the same function. */
export function falloff(t: number): number {
  return t < 1 ? 1 - t * t * (3 - 2 * t) : 0;
}

/** `falloff(Math.sqrt(square))`, given a guess at that root. It falls short by about `3 × root × (guess − root)²`. */
export function falloffNear(square: number, guess: number): number {
  return square < 1 ? 1 - 3 * square + guess * (3 * square - guess * guess) : 0;
}

/** Every curve is 1 at the light and 0 from the radius on. */
export function falloffOf(kind: Falloff, t: number): number {
  if (t >= 1) return 0;
  switch (kind) {
    case 'cubic':
      return falloff(t);
    case 'linear':
      return 1 - t;
    case 'quadratic':
      return (1 - t) * (1 - t);
    case 'inverseSquare':
      return (1 - t * t) / (1 + 25 * t * t);
    case 'flat':
      return 1;
  }
}
