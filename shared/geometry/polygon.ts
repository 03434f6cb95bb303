import type { Point } from './box';
import { clamp } from './scalar';

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function translate([x, y]: Point, [dx, dy]: Point): Point {
  return [x + dx, y + dy];
}

/** The point of a segment that is nearest to another. An end is returned as it is, so it can be told by identity. */
export function nearestOnSegment([x, y]: Point, from: Point, to: Point): Point {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const t = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1);
  return t <= 0 ? from : t >= 1 ? to : [from[0] + t * dx, from[1] + t * dy];
}

export function distanceToSegment([x, y]: Point, [ax, ay]: Point, [bx, by]: Point): number {
  const dx = bx - ax;
  const dy = by - ay;
  const t = clamp(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.sqrt((x - ax - t * dx) ** 2 + (y - ay - t * dy) ** 2);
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

/** An outline and its holes. Inside is even-odd, so either may wind either way. */
export interface Shape {
  readonly points: readonly Point[];
  readonly holes: readonly (readonly Point[])[];
}

/** Positive if the ring runs clockwise on screen. Summed from its first point, so it holds far from the origin. */
export function signedArea(ring: readonly Point[]): number {
  let twice = 0;
  for (let i = 2; i < ring.length; i++) {
    const [x, y] = ring[0];
    twice += (ring[i - 1][0] - x) * (ring[i][1] - y) - (ring[i][0] - x) * (ring[i - 1][1] - y);
  }
  return twice / 2;
}

/** To a thousandth of a unit, which keeps files tidy. Adding 0 turns -0 into 0. */
export function rounded([x, y]: Point): Point {
  return [Math.round(x * 1000) / 1000 + 0, Math.round(y * 1000) / 1000 + 0];
}

/** 1 for a strictly convex ring that runs clockwise, -1 for one that runs the other way, and 0 for any other ring. */
export function convexWinding(ring: readonly Point[]): number {
  let turns = 0;
  let reversals = 0;
  for (let i = 0; i < ring.length; i++) {
    const a = ring[i];
    const b = ring[(i + 1) % ring.length];
    const c = ring[(i + 2) % ring.length];
    turns += Math.sign((b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]));
    if (b[0] > a[0] !== c[0] > b[0]) reversals++;
  }
  // A star turns one way too, but goes round more than once.
  return Math.abs(turns) === ring.length && reversals === 2 ? Math.sign(turns) : 0;
}
