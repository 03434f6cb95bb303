import type { Point } from '../geometry/box';
import type { EdgeRun } from '../geometry/visibility';

export type Segment = readonly [from: Point, to: Point];

export function segmentsOf({ edges }: EdgeRun): Segment[] {
  const segments: Segment[] = [];
  for (let i = 0; i < edges.length; i += 4) {
    segments.push([
      [edges[i], edges[i + 1]],
      [edges[i + 2], edges[i + 3]],
    ]);
  }
  return segments;
}

/** An end of the segment is returned as it is, so that it can be told by identity. */
export function nearestOn([from, to]: Segment, [x, y]: Point): Point {
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const t = ((x - from[0]) * dx + (y - from[1]) * dy) / (dx * dx + dy * dy || 1);
  return t <= 0 ? from : t >= 1 ? to : [from[0] + t * dx, from[1] + t * dy];
}

/** Undefined if the segments miss each other or are parallel. */
export function crossing([[ax, ay], [bx, by]]: Segment, [[cx, cy], [dx, dy]]: Segment): Point | undefined {
  const turn = (bx - ax) * (dy - cy) - (by - ay) * (dx - cx);
  const t = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / turn;
  const u = ((cx - ax) * (by - ay) - (cy - ay) * (bx - ax)) / turn;
  return t >= 0 && t <= 1 && u >= 0 && u <= 1 ? [ax + t * (bx - ax), ay + t * (by - ay)] : undefined;
}

/** The step of a given length in the direction from one point to another. */
export function stepAlong([[ax, ay], [bx, by]]: Segment, length: number): Point {
  const scale = length / Math.hypot(bx - ax, by - ay);
  return [(bx - ax) * scale, (by - ay) * scale];
}
