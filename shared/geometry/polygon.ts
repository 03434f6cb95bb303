import type { Point } from './box';

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function translate([x, y]: Point, [dx, dy]: Point): Point {
  return [x + dx, y + dy];
}

function distanceToSegment([x, y]: Point, [ax, ay]: Point, [bx, by]: Point): number {
  const dx = bx - ax;
  const dy = by - ay;
  const along = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1);
  const t = Math.min(1, Math.max(0, along));
  return Math.hypot(x - ax - t * dx, y - ay - t * dy);
}

/** The distance to the nearest edge of a ring, or of a polyline if not `closed`. */
export function distanceToOutline(point: Point, ring: readonly Point[], closed: boolean): number {
  let nearest = Infinity;
  let previous = closed ? ring.at(-1) : undefined;
  for (const vertex of ring) {
    if (previous) nearest = Math.min(nearest, distanceToSegment(point, previous, vertex));
    previous = vertex;
  }
  return nearest;
}

/** Whether a point is inside a set of rings, by the even-odd rule. */
export function encloses(rings: readonly (readonly Point[])[], [x, y]: Point): boolean {
  let inside = false;
  for (const ring of rings) {
    let [ax, ay] = ring.at(-1) ?? [0, 0];
    for (const [bx, by] of ring) {
      if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
      ax = bx;
      ay = by;
    }
  }
  return inside;
}
