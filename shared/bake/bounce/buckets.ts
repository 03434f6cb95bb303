import { type Box, boxAround } from '../../geometry/box';
import { sharedBytes } from '../shared-bytes';

/**
 * Edges filed in a uniform grid. A ray steps through a grid far faster than it descends a tree, and flat arrays reach
 * a worker without being copied.
 */
export interface Buckets {
  /** x1, y1, x2, y2 for each. */
  readonly edges: Float64Array;
  readonly x: number;
  readonly y: number;
  readonly side: number;
  readonly columns: number;
  readonly rows: number;
  /** Bucket `i` holds `members[starts[i]]` up to `members[starts[i + 1]]`. */
  readonly starts: Int32Array;
  readonly members: Int32Array;
}

/** An edge is also filed where it passes this near, so that rounding cannot hide it from a ray. */
const SLACK = 1e-4;
const MIN_SIDE = 4;

export function fileEdges(list: readonly number[]): Buckets {
  const edges = new Float64Array(sharedBytes(8 * list.length));
  edges.set(list);
  const count = edges.length / 4;
  const box = boxAround(Array.from({ length: 2 * count }, (_, i) => [edges[2 * i], edges[2 * i + 1]] as const));
  const width = box.maxX - box.minX + 2;
  const height = box.maxY - box.minY + 2;
  const side = Math.max(MIN_SIDE, Math.sqrt((width * height) / count));
  const columns = Math.ceil(width / side);
  const rows = Math.ceil(height / side);
  const x = box.minX - 1;
  const y = box.minY - 1;

  function eachBucket(visit: (bucket: number, edge: number) => void): void {
    for (let edge = 0; edge < count; edge++) {
      const x1 = (edges[4 * edge] - x) / side;
      const y1 = (edges[4 * edge + 1] - y) / side;
      const x2 = (edges[4 * edge + 2] - x) / side;
      const y2 = (edges[4 * edge + 3] - y) / side;
      const lastRow = Math.min(rows - 1, Math.floor(Math.max(y1, y2) + SLACK));
      for (let row = Math.max(0, Math.floor(Math.min(y1, y2) - SLACK)); row <= lastRow; row++) {
        const top = y1 === y2 ? x1 : x1 + (x2 - x1) * upTo((row - SLACK - y1) / (y2 - y1), 1);
        const bottom = y1 === y2 ? x2 : x1 + (x2 - x1) * upTo((row + 1 + SLACK - y1) / (y2 - y1), 1);
        const first = upTo(Math.floor(Math.min(top, bottom) - SLACK), columns - 1);
        const last = upTo(Math.floor(Math.max(top, bottom) + SLACK), columns - 1);
        for (let column = first; column <= last; column++) visit(row * columns + column, edge);
      }
    }
  }

  const starts = new Int32Array(sharedBytes(4 * (columns * rows + 1)));
  eachBucket((bucket) => starts[bucket]++);
  for (let i = 1; i < starts.length; i++) starts[i] += starts[i - 1];
  const members = new Int32Array(sharedBytes(4 * starts[columns * rows]));
  eachBucket((bucket, edge) => (members[--starts[bucket]] = edge));
  return { edges, x, y, side, columns, rows, starts, members };
}

/** `clamp` from 0, by comparisons: `Math.min` and `Math.max` must also order -0 and NaN, and this runs for each ray. */
export function upTo(value: number, limit: number): number {
  return value < 0 ? 0 : value > limit ? limit : value;
}

/** Every edge that touches a box, and some near it. */
export function edgesIn({ x, y, side, columns, rows, starts, members }: Buckets, box: Box): Set<number> {
  const found = new Set<number>();
  const first = upTo(Math.floor((box.minX - x) / side), columns);
  const end = upTo(Math.floor((box.maxX - x) / side) + 1, columns);
  const endRow = upTo(Math.floor((box.maxY - y) / side) + 1, rows);
  for (let row = upTo(Math.floor((box.minY - y) / side), rows); row < endRow; row++) {
    for (let i = starts[row * columns + first]; i < starts[row * columns + end]; i++) found.add(members[i]);
  }
  return found;
}

/** Whether any edge lies within `radius` of a point. Given a list, it adds them all to it. */
export function edgesNear(buckets: Buckets, px: number, py: number, radius: number, found?: number[]): boolean {
  const { edges, x, y, side, columns, rows, starts, members } = buckets;
  const first = upTo(Math.floor((px - radius - x) / side), columns) | 0;
  const end = upTo(Math.floor((px + radius - x) / side) + 1, columns) | 0;
  const endRow = upTo(Math.floor((py + radius - y) / side) + 1, rows) | 0;
  for (let row = upTo(Math.floor((py - radius - y) / side), rows) | 0; row < endRow; row++) {
    for (let i = starts[row * columns + first]; i < starts[row * columns + end]; i++) {
      const at = 4 * members[i];
      const ax = edges[at] - px;
      const ay = edges[at + 1] - py;
      const dx = edges[at + 2] - edges[at];
      const dy = edges[at + 3] - edges[at + 1];
      const along = upTo(-(ax * dx + ay * dy) / (dx * dx + dy * dy), 1);
      const offX = ax + along * dx;
      const offY = ay + along * dy;
      if (offX * offX + offY * offY > radius * radius) continue;
      if (!found) return true;
      if (!found.includes(members[i])) found.push(members[i]);
    }
  }
  return found !== undefined && found.length > 0;
}
