// Things that wait to be made, so that a frame makes the nearest few and leaves the rest.
import type { Point } from '../geometry/box';
import { distance } from '../geometry/polygon';

export interface Wanted<Thing> {
  readonly key: string;
  readonly position: Point;
  /** A lower rank goes first, however far off. 0 if absent. */
  readonly rank?: number;
  readonly make: () => Thing;
}

/**
 * Adds what `made` lacks of `wanted`, by rank and then nearest to `eye` first, until `hasTime` says no. One thing is
 * always made, so that slow frames still get somewhere. The queue is derived anew each frame: what left the view is
 * never made. Returns how many still wait.
 */
export function makeNearest<Thing>(
  made: Map<string, Thing>,
  wanted: readonly Wanted<Thing>[],
  eye: Point,
  hasTime: () => boolean,
): number {
  const waiting = wanted.filter(({ key }) => !made.has(key));
  waiting.sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0) || distance(a.position, eye) - distance(b.position, eye));
  for (const { key, make } of waiting) {
    if (made.has(key)) continue;
    made.set(key, make());
    if (!hasTime()) break;
  }
  return new Set(waiting.map(({ key }) => key).filter((key) => !made.has(key))).size;
}
