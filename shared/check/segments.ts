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
