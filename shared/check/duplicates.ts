import { boxAround, type Point } from '../geometry/box';
import { HULL_DEFAULTS } from '../scene/defaults';
import { sameValue } from '../scene/identity';
import type { Hull } from '../scene/schema';
import { type Problem, quoted } from './problem';
import { isGiven, maskOf } from './solids';

/** Coordinates are compared in hundredths of a unit. */
const snapped = (value: number): number => Math.round(value * 100);

/** Hulls with the same edges that do the same to light, whatever their winding and first point. */
export function duplicateHulls(hulls: readonly Hull[]): Problem[] {
  // What a map or tiles give comes first, so that the copy to delete is the user's own.
  const enabled = hulls.filter((hull) => hull.enabled);
  const ordered = [...enabled.filter(isGiven), ...enabled.filter((hull) => !isGiven(hull))];
  return groupsBy(ordered, cornerKey)
    .flatMap((group) => groupsBy(group, fullKey))
    .flatMap(([original, ...copies]) => copies.filter((copy) => !isGiven(copy)).map((copy) => report(copy, original)));
}

/** The groups of two or more. */
function groupsBy(hulls: readonly Hull[], keyOf: (hull: Hull) => unknown): Hull[][] {
  const groups = new Map<unknown, Hull[]>();
  for (const hull of hulls) {
    const key = keyOf(hull);
    const group = groups.get(key);
    if (group) group.push(hull);
    else groups.set(key, [hull]);
  }
  return [...groups.values()].filter(({ length }) => length > 1);
}

/** Cheap, and tells nearly all hulls apart. */
function cornerKey({ points }: Hull): number {
  const { minX, minY } = boxAround(points);
  return snapped(minX) * 1_000_003 + snapped(minY);
}

function fullKey(hull: Hull): string {
  const { points, holes, open, door, transmission = HULL_DEFAULTS.transmission } = hull;
  const edges = new Set([...edgeKeys(points, !open), ...holes.flatMap((hole) => edgeKeys(hole, true))]);
  return [maskOf(hull), door, transmission, ...[...edges].sort()].join(' ');
}

function edgeKeys(ring: readonly Point[], closed: boolean): string[] {
  const corners = ring.map((point) => point.map(snapped).join());
  if (closed) corners.push(corners[0]);
  return corners.slice(1).flatMap((to, i) => (to === corners[i] ? [] : [corners[i], to].sort().join('|')));
}

function report(copy: Hull, original: Hull): Problem {
  const { id, name, points, holes } = copy;
  const losesNothing =
    (copy.properties === undefined || sameValue(copy.properties, original.properties)) &&
    sameValue(
      { ...original, id, name, points, holes, properties: copy.properties },
      { ...copy, properties: copy.properties },
    );
  return {
    kind: 'duplicate-hull',
    severity: 'warning',
    ids: [id, original.id],
    position: points[0],
    box: boxAround(points),
    message: `The hull ${quoted(copy)} has the same outline as ${quoted(original)}${losesNothing ? '' : ', with other settings'}.`,
    fix: losesNothing ? { label: 'Delete the copy', remove: id } : undefined,
  };
}
