// Edges as an eye sees them between two rays. With the rays' vectors `from` and `to`, the point u × from + v × to has
// direction s = v / (u + v) and nearness w = 1 / (u + v). A straight edge stays straight in (s, w).
import type { Point } from './box';
import { Envelope } from './envelope';

/** `to` is clockwise of `from` by at most 90°. The line that joins their tips closes the sector, at nearness 1. */
export interface Sector {
  readonly from: Point;
  readonly to: Point;
}

/** An edge between two directions. */
export interface Span<Owner> {
  readonly start: number;
  readonly end: number;
  /** At `start`. */
  readonly nearness: number;
  readonly slope: number;
  readonly owner: Owner;
}

/** Directions in which one span is the nearest, with the spans that lie behind it there. */
export interface Front<Owner> {
  readonly start: number;
  readonly end: number;
  readonly span: Span<Owner>;
  readonly behind: Span<Owner>[];
}

/** A narrower range of directions is rounding error. */
const SLIVER = 1e-12;

const envelope = new Envelope();

export function spanBetween<Owner>(start: number, end: number, first: number, last: number, owner: Owner): Span<Owner> {
  return { start, end, nearness: first, slope: (last - first) / (end - start), owner };
}

export function nearnessAt(span: Span<unknown>, s: number): number {
  return span.nearness + (s - span.start) * span.slope;
}

/** Adds the part of each edge that lies in a sector around (x, y). An edge in line with the eye hides nothing. */
export function addSpans<Owner>(
  spans: Span<Owner>[],
  [x, y]: Point,
  { from: [fromX, fromY], to: [toX, toY] }: Sector,
  edges: readonly number[],
  owner: Owner,
): void {
  const area = fromX * toY - fromY * toX;
  for (let i = 0; i < edges.length; i += 4) {
    const turn = (edges[i] - x) * (edges[i + 3] - y) - (edges[i + 1] - y) * (edges[i + 2] - x);
    const first = turn > 0 ? i : i + 2;
    const last = turn > 0 ? i + 2 : i;
    // u and v are kept `area` times too large.
    const u1 = (edges[first] - x) * toY - (edges[first + 1] - y) * toX;
    const v2 = fromX * (edges[last + 1] - y) - fromY * (edges[last] - x);
    const v1 = fromX * (edges[first + 1] - y) - fromY * (edges[first] - x);
    // The edge runs clockwise, so it either starts inside or comes in over the first ray.
    if (turn === 0 || (v1 >= 0 ? u1 : v2) <= 0) continue;
    const u2 = (edges[last] - x) * toY - (edges[last + 1] - y) * toX;
    const start = v1 >= 0 ? v1 / (u1 + v1) : 0;
    const end = u2 >= 0 ? v2 / (u2 + v2) : 1;
    const atStart = v1 >= 0 ? area / (u1 + v1) : (v2 - v1) / Math.abs(turn);
    const atEnd = u2 >= 0 ? area / (u2 + v2) : (u1 - u2) / Math.abs(turn);
    if (end > start && Math.max(atStart, atEnd) > 1) spans.push(spanBetween(start, end, atStart, atEnd, owner));
  }
}

/** Splits the directions from `start` to `end` by which span is nearest. `limit` covers them all, and hides the rest. */
export function fronts<Owner>(
  spans: readonly Span<Owner>[],
  limit: Span<Owner>,
  start: number,
  end: number,
): Front<Owner>[] {
  const shown = spans.filter((span) => {
    const low = Math.max(start, span.start);
    const high = Math.min(end, span.end);
    if (high <= low) return false;
    return nearnessAt(span, low) > nearnessAt(limit, low) || nearnessAt(span, high) > nearnessAt(limit, high);
  });
  if (shown.length === 0) return [{ start, end, span: limit, behind: shown }];
  shown.push(limit);
  envelope.clear();
  for (const span of shown) {
    const low = Math.max(start, span.start);
    const high = Math.min(end, span.end);
    envelope.add(low, high, nearnessAt(span, low), nearnessAt(span, high));
  }
  const found: Front<Owner>[] = [];
  for (let i = 0, pieces = envelope.solve(), s = 0; i < pieces; s = envelope.ends[i++]) {
    if (envelope.owners[i] === 0 || envelope.ends[i] - s < SLIVER) continue;
    found.push({ start: s, end: envelope.ends[i], span: shown[envelope.owners[i] - 1], behind: [] });
  }
  for (const span of shown) {
    for (let i = firstEndingAfter(found, span.start); i < found.length && found[i].start < span.end; i++) {
      if (found[i].span !== span && span !== limit) found[i].behind.push(span);
    }
  }
  return found;
}

function firstEndingAfter(sorted: readonly Front<unknown>[], s: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >> 1;
    if (sorted[middle].end > s) high = middle;
    else low = middle + 1;
  }
  return low;
}
