import type { Point } from './box';
import { distanceToSegment } from './polygon';

/**
 * Douglas-Peucker: keeps the ends, and no dropped point is further than `tolerance` from the result. Clipper's version
 * measures to infinite lines, which loses the tip of a wall that doubles back.
 */
export function simplifyLine(points: readonly Point[], tolerance: number): Point[] {
  const kept = new Set([0, points.length - 1]);
  const spans = [[0, points.length - 1]];
  for (const [from, to] of spans) {
    let furthest = -1;
    let reach = tolerance;
    for (let i = from + 1; i < to; i++) {
      const away = distanceToSegment(points[i], points[from], points[to]);
      if (away > reach) [furthest, reach] = [i, away];
    }
    if (furthest < 0) continue;
    kept.add(furthest);
    spans.push([from, furthest], [furthest, to]);
  }
  return points.filter((_, index) => kept.has(index));
}

/** As `simplifyLine`, for a closed ring. A ring that would be left without area is returned as it is. */
export function simplifyRing(ring: readonly Point[], tolerance: number): readonly Point[] {
  // The start always stays, so it has to be a true corner: the leftmost point is one.
  const start = ring.reduce((best, [x, y], i) => ((x - ring[best][0] || y - ring[best][1]) < 0 ? i : best), 0);
  const simple = simplifyLine([...ring.slice(start), ...ring.slice(0, start + 1)], tolerance).slice(0, -1);
  return simple.length >= 3 && simple.length < ring.length ? simple : ring;
}
