import { boxAround, grow, type Point } from '../geometry/box';
import { distance, distanceToSegment } from '../geometry/polygon';
import type { Hull } from '../scene/schema';
import { type Fix, type Problem, quoted } from './problem';
import type { Segment } from './segments';

/** In world units. Anything thinner has no width. */
const HAIR = 0.005;

/** Hulls that are a point, closed ones that are a line, and holes that are either. */
export function degenerateHulls(hulls: readonly Hull[]): Problem[] {
  return hulls.flatMap((hull): Problem[] => {
    const fault = hull.enabled && faultOf(hull);
    if (!fault) return [];
    const { ring, words, fix } = fault;
    const message = `The hull ${quoted(hull)} ${words}.`;
    const box = grow(boxAround(ring), 4);
    return [{ kind: 'degenerate-hull', severity: 'warning', ids: [hull.id], position: ring[0], box, message, fix }];
  });
}

function faultOf({ id, points, holes, open }: Hull): { ring: readonly Point[]; words: string; fix: Fix } | undefined {
  const line = holes.length === 0 && lineThrough(points);
  if (line && distance(...line) < HAIR) {
    return { ring: points, words: 'is a single point', fix: { label: 'Delete the hull', remove: id } };
  }
  if (line && !open) {
    const patch = { points: line, open: true, solid: false };
    const fix: Fix = { label: 'Make it an open wall', patches: [[id, patch]] };
    return { ring: points, words: 'is closed but has no area', fix };
  }
  const flat = holes.find(lineThrough);
  if (!flat) return undefined;
  const patch = { holes: holes.filter((hole) => !lineThrough(hole)) };
  return { ring: flat, words: 'has a hole with no area', fix: { label: 'Delete the hole', patches: [[id, patch]] } };
}

/** The segment that holds every point, if one does. The signed area would not do: that of a bow tie can be 0 too. */
function lineThrough(points: readonly Point[]): Segment | undefined {
  const farthest = (from: Point): Point =>
    points.reduce((best, point) => (distance(from, point) > distance(from, best) ? point : best));
  const to = farthest(points[0]);
  const from = farthest(to);
  return points.every((point) => distanceToSegment(point, from, to) < HAIR) ? [from, to] : undefined;
}
