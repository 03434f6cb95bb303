import type { Point } from '../geometry/box';
import { nearnessAt, type Sector, type Span } from '../geometry/sector';
import { oppositeRay } from '../geometry/wedge';
import type { Penumbra } from './penumbra-share';
import { shareBehind, type Source } from './penumbra-source';

/** What a corner sees when it looks back at a source, all on one side of the source's centre. */
export interface BackView {
  readonly source: Source;
  readonly apex: Point;
  readonly sector: Sector;
  readonly opensClockwise: boolean;
}

/** Directions `start` to `end` of the sector, over which one cubic gives the wedge's share. */
export interface Slice {
  readonly start: number;
  readonly end: number;
  readonly penumbra: Penumbra;
}

/** As shares of the source: how far a cubic may be off, and what is too faint to draw. */
const TOLERANCE = 0.004;
const FAINT = 0.0005;
const MAX_HALVINGS = 6;
/** Sines between those that the cubic passes through, where it strays most. */
const CHECKS = [-0.8, 0, 0.8];

/**
 * Covers directions in which `wall` is the nearest span with slices. Their share is that of the source behind the ray
 * from the apex to the wall, and is positive where that part passes clockwise of the apex.
 */
export function fitSlices(view: BackView, wall: Span<unknown>, start: number, end: number, halvings = 0): Slice[] {
  const { source, apex, sector, opensClockwise } = view;
  const [x, y] = apex;
  const [fromX, fromY] = sector.from;
  const [toX, toY] = sector.to;
  const firstRay = oppositeRay(sector, start);
  const lastRay = oppositeRay(sector, end);
  const chord = Math.sqrt((firstRay[0] + lastRay[0]) ** 2 + (firstRay[1] + lastRay[1]) ** 2);
  const midX = (firstRay[0] + lastRay[0]) / chord;
  const midY = (firstRay[1] + lastRay[1]) / chord;
  const halfSine = midX * lastRay[1] - midY * lastRay[0];
  const sign = midX * y - midY * x > 0 ? 1 : -1;

  const shareAt = (sine: number): number => {
    const across = sine * halfSine;
    const along = Math.sqrt(1 - across * across);
    const dx = along * midX - across * midY;
    const dy = along * midY + across * midX;
    const past = fromX * dy - fromY * dx;
    const s = Math.max(start, Math.min(end, past / (past + dx * toY - dy * toX)));
    const back = 1 / nearnessAt(wall, s);
    const hitX = x + back * (fromX + s * (toX - fromX));
    return sign * shareBehind(source, sign, x, y, hitX, y + back * (fromY + s * (toY - fromY)));
  };
  const first = shareAt(-1);
  const early = shareAt(-0.5);
  const late = shareAt(0.5);
  const last = shareAt(1);
  const c2 = (2 * (last + first - late - early)) / 3;
  const c3 = (2 * (last - first - 2 * (late - early))) / 3;
  const c0 = (last + first) / 2 - c2;
  const c1 = (last - first) / 2 - c3;

  const strays = (sine: number): boolean =>
    Math.abs(c0 + sine * (c1 + sine * (c2 + sine * c3)) - shareAt(sine)) > TOLERANCE;
  if (halvings < MAX_HALVINGS && CHECKS.some(strays)) {
    const half = (start + end) / 2;
    return [...fitSlices(view, wall, start, half, halvings + 1), ...fitSlices(view, wall, half, end, halvings + 1)];
  }
  if (Math.abs(c0) + Math.abs(c1) + Math.abs(c2) + Math.abs(c3) < FAINT) return [];
  return [{ start, end, penumbra: { axisX: midX / halfSine, axisY: midY / halfSine, c0, c1, c2, c3, opensClockwise } }];
}
