import { offsetShape } from '../../shared/geometry/boolean';
import type { Point } from '../../shared/geometry/box';
import { distance, signedArea } from '../../shared/geometry/polygon';
import { memoised } from '../../shared/scene/memo';
import type { Zone } from '../../shared/scene/schema';
import { bearing } from './light-shape';

/** Clipping a longer outline at each step of a drag would slow it. */
const MAX_INSET_POINTS = 200;

/** Where the feather's handle stands on: a quarter along the longest edge, clear of its midpoint. In degrees. */
export function featherFoot({ points }: Zone): { readonly at: Point; readonly inwards: number } {
  const edges = points.map((from, index) => [from, points[(index + 1) % points.length]] as const);
  const [from, to] = edges.reduce((best, edge) => (distance(...edge) > distance(...best) ? edge : best));
  return {
    at: [(3 * from[0] + to[0]) / 4, (3 * from[1] + to[1]) / 4],
    inwards: bearing(from, to) + (signedArea(points) < 0 ? -90 : 90),
  };
}

/** The rings inside which a zone is at full strength. */
export const featherRings = memoised(({ points, feather }: Zone): readonly (readonly Point[])[] => {
  if (feather === 0 || points.length > MAX_INSET_POINTS) return [];
  return offsetShape({ points, holes: [] }, -feather).flatMap((part) => [part.points, ...part.holes]);
});
