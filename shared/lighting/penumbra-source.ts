// The glowing shape of a soft light, less what walls hide from its centre. Positions are relative to the centre.
import type { Point } from '../geometry/box';
import { visibilityOutline } from '../geometry/visibility';
import { gapSquared } from '../geometry/wedge-edges';
import type { Emitter } from './emitter';
import type { Occluder } from './primitives';

export interface Source {
  /** Of a disc that holds it. */
  readonly radius: number;
  /** Of the whole shape, hidden or not. */
  readonly area: number;
  /** The share of that area that glows. */
  readonly share: number;
  /** What glows, as clockwise x, y pairs. Undefined for a disc that no edge touches. */
  readonly outline?: Float64Array;
}

/** Where no closed form serves, a disc is a polygon of the same area with this many sides. */
const SIDES = 24;
const STEP = (2 * Math.PI) / SIDES;
const UNIT_DISC = Array.from({ length: SIDES }, (_, i): Point => {
  const reach = Math.sqrt(STEP / Math.sin(STEP));
  return [reach * Math.cos((i + 0.5) * STEP), reach * Math.sin((i + 0.5) * STEP)];
});
/** A bare line is a rectangle this many times as wide as long. */
const THINNESS = 1e-4;
const UNIT_SQUARE: readonly Point[] = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

let polygon = new Float64Array(256);
let spare = new Float64Array(256);

/** `edges` are runs of one edge. */
export function sourceOf(emitter: Emitter, edges: readonly Occluder[]): Source {
  const { sourceRadius, profile } = emitter;
  const radius = sourceRadius + (profile?.halfLength ?? 0);
  const touching = edges.filter((edge) => gapSquared(edge, 0, 0) < radius * radius);
  if (touching.length === 0 && radius === sourceRadius) return { radius, area: Math.PI * radius ** 2, share: 1 };
  const shape = shapeOf(emitter);
  const area = areaOf(shape, shape.length);
  const walls = touching.filter(({ hull }) => !hull.transmission);
  if (walls.length === 0) return { radius, area, share: 1, outline: shape };
  const rim = Array.from({ length: 2 * shape.length }, (_, i) => shape[(2 * (i >> 2) + (i & 3)) % shape.length]);
  const outline = visibilityOutline(0, 0, 2 * radius, [...walls, { edges: rim }]);
  const share = areaOf(outline, outline.length) / area;
  return share > 1 - 1e-6 ? { radius, area, share: 1, outline: shape } : { radius, area, share, outline };
}

/** The disc, drawn out along the line of a line light. */
function shapeOf({ sourceRadius, profile }: Emitter): Float64Array {
  const { axisX = 1, axisY = 0, halfLength = 0 } = profile ?? {};
  const thickness = Math.max(sourceRadius, THINNESS * halfLength);
  const unit = thickness === sourceRadius ? UNIT_DISC : UNIT_SQUARE;
  const shape = new Float64Array(2 * unit.length);
  unit.forEach(([x, y], i) => {
    const ahead = x * thickness;
    const aside = y * thickness + Math.sign(y) * halfLength;
    shape[2 * i] = ahead * axisX - aside * axisY;
    shape[2 * i + 1] = ahead * axisY + aside * axisX;
  });
  return shape;
}

/** The directions in which light from a source reaches a point, in radians from that of its centre's light. */
export function spreadAt({ radius, outline }: Source, x: number, y: number): [from: number, to: number] {
  if (!outline) {
    const half = Math.asin(Math.min(1, radius / Math.sqrt(x * x + y * y)));
    return [-half, half];
  }
  let from = 0;
  let to = 0;
  for (let i = 0; i < outline.length; i += 2) {
    const angle = Math.atan2(y * outline[i] - x * outline[i + 1], x * (x - outline[i]) + y * (y - outline[i + 1]));
    from = Math.min(from, angle);
    to = Math.max(to, angle);
  }
  return to - from < Math.PI ? [from, to] : [-Math.PI, Math.PI];
}

/**
 * The share of a source that glows behind the segment from (x1, y1) to (x2, y2), as seen from the centre. `turn` is 1
 * if the segment runs clockwise round the centre and -1 if not, which decides the side for one through the centre.
 */
export function shareBehind(source: Source, turn: number, x1: number, y1: number, x2: number, y2: number): number {
  const { radius, area, outline } = source;
  const dx = x2 - x1;
  const dy = y2 - y1;
  const cross = x1 * y2 - y1 * x2;
  const offset = Math.abs(cross) / (Math.sqrt(dx * dx + dy * dy) * radius);
  if (offset >= 1) return 0;
  // With no end in the disc, the segment either cuts right through it or stops short.
  const endsOutside = Math.min(x1 * x1 + y1 * y1, x2 * x2 + y2 * y2) >= radius * radius;
  if (endsOutside && (x1 * dx + y1 * dy >= 0 || x2 * dx + y2 * dy <= 0)) return 0;
  if (!outline) return (Math.acos(offset) - offset * Math.sqrt(1 - offset * offset)) / Math.PI;
  // Each of the three cuts can add half as many corners again.
  if (polygon.length < 4 * outline.length) {
    polygon = new Float64Array(8 * outline.length);
    spare = new Float64Array(8 * outline.length);
  }
  let length = keepSide(outline, outline.length, polygon, turn * dy, -turn * dx, -turn * cross);
  if (endsOutside) return areaOf(polygon, length) / area;
  length = keepSide(polygon, length, spare, -turn * y1, turn * x1, 0);
  length = keepSide(spare, length, polygon, turn * y2, -turn * x2, 0);
  return areaOf(polygon, length) / area;
}

/** Writes the part of a polygon where `a × x + b × y + c` is positive, and returns its length. */
function keepSide(points: Float64Array, length: number, out: Float64Array, a: number, b: number, c: number): number {
  let top = 0;
  for (let i = 0, before = length - 2; i < length; before = i, i += 2) {
    const was = a * points[before] + b * points[before + 1] + c;
    const now = a * points[i] + b * points[i + 1] + c;
    if (was > 0 !== now > 0) {
      const along = was / (was - now);
      out[top++] = points[before] + along * (points[i] - points[before]);
      out[top++] = points[before + 1] + along * (points[i + 1] - points[before + 1]);
    }
    if (now <= 0) continue;
    out[top++] = points[i];
    out[top++] = points[i + 1];
  }
  return top;
}

function areaOf(points: Float64Array, length: number): number {
  let twice = 0;
  for (let i = 0, before = length - 2; i < length; before = i, i += 2) {
    twice += points[before] * points[i + 1] - points[before + 1] * points[i];
  }
  return twice / 2;
}
