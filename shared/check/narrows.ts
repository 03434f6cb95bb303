// Finds where a corner of one wall stops just short of another.
import { boxAround, boxNear, type Point } from '../geometry/box';
import { distance, distanceToSegment, nearestOnSegment } from '../geometry/polygon';
import type { LightField } from '../lighting/field';
import type { Hull } from '../scene/schema';
import { crossing, type Segment, segmentsOf } from './segments';
import { isOpaque, maskOf } from './solids';

// In world units.
/** Anything wider is taken for an opening. */
const MAX_GAP = 4;
/** Walls nearer than this touch. */
export const TOUCH = 0.01;
/** A closed hull shorter than this is a prop, which light is meant to pass. */
const MIN_WALL = 32;
/** Narrows this close between the same two walls are one gap, as the two mouths of a crack are. */
export const SAME_PLACE = 64;

export interface Narrow {
  readonly hull: Hull;
  /** One of the hull's own points. */
  readonly corner: Point;
  /** The same hull, if an open wall nearly meets itself. */
  readonly other: Hull;
  /** The nearest point of `other`. */
  readonly foot: Point;
  readonly footIsCorner: boolean;
  readonly width: number;
}

function isWall(hull: Hull): boolean {
  const { minX, minY, maxX, maxY } = boxAround(hull.points);
  return isOpaque(hull) && Math.hypot(maxX - minX, maxY - minY) >= (hull.open ? 2 * MAX_GAP : MIN_WALL);
}

/** If a corner ends an open wall: the points from there on, until the wall leaves the corner's reach. */
function tipAt({ open, points }: Hull, corner: Point): readonly Point[] | undefined {
  if (!open || (corner !== points[0] && corner !== points.at(-1))) return undefined;
  const path = corner === points[0] ? points : points.toReversed();
  return path.slice(
    0,
    path.findIndex((point) => distance(point, corner) > MAX_GAP),
  );
}

export function findNarrows(hulls: readonly Hull[], field: LightField): Narrow[] {
  const walls = new Set(hulls.filter(isWall));
  const narrows: Narrow[] = [];
  for (const hull of walls) {
    for (const corner of hull.holes.length > 0 ? hull.points.concat(...hull.holes) : hull.points) {
      const tip = tipAt(hull, corner);
      for (const run of field.occludersIn(boxNear(corner, MAX_GAP))) {
        const other = run.hull.source;
        if ((other === hull && !tip) || !walls.has(other) || !(maskOf(other) & maskOf(hull))) continue;
        for (const edge of segmentsOf(run)) {
          const width = distanceToSegment(corner, ...edge);
          if (width <= TOUCH || width > MAX_GAP) continue;
          if (other === hull && tip?.some((point) => edge.some((end) => distance(point, end) === 0))) continue;
          const foot = nearestOnSegment(corner, ...edge);
          narrows.push({ hull, corner, other, foot, footIsCorner: edge.includes(foot), width });
        }
      }
    }
  }
  return narrows;
}

/** Whether the two hulls meet close by, which makes the narrow a dead end. */
export function meetsNearby({ hull, other, corner, width }: Narrow, field: LightField): boolean {
  if (hull === other) return false;
  const reach = SAME_PLACE * Math.max(1 / 4, width / MAX_GAP);
  const runs = field.occludersIn(boxNear(corner, reach));
  const [own, others] = [hull, other].map((wall) => runs.filter((run) => run.hull.source === wall).flatMap(segmentsOf));
  return own.some((a) => others.some((b) => contacts(a, b).some((point) => distance(point, corner) <= reach)));
}

function contacts(a: Segment, b: Segment): Point[] {
  const cross = crossing(a, b);
  const endsOn = (ends: Segment, edge: Segment): Point[] =>
    ends.filter((end) => distanceToSegment(end, ...edge) <= TOUCH);
  return cross ? [cross] : [...endsOn(a, b), ...endsOn(b, a)];
}
