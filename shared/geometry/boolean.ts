import {
  Clipper,
  ClipType,
  EndType,
  FillRule,
  JoinType,
  PolyTree64,
  type Path64,
  type Paths64,
  type PolyPath64,
} from 'clipper2-ts';
import type { Point } from './box';
import { rounded, signedArea, translate, type Shape } from './polygon';

/** Clipper works in integers: these many to a world unit. */
const STEPS = 1000;
/** A corner that would reach further than this many times the offset is cut square. */
const MITER_LIMIT = 2;

/** Shapes are clipped relative to a whole point near them, so results are the same at 10⁹ as at 0. */
function originOf(points: readonly Point[]): Point {
  return [Math.round(points[0][0]), Math.round(points[0][1])];
}

function toPath(ring: readonly Point[], [left, top]: Point): Path64 {
  return ring.map(([x, y]) => ({ x: Math.round((x - left) * STEPS), y: Math.round((y - top) * STEPS) }));
}

/** Rewinds each shape so that outlines and holes run opposite ways; overlapping shapes then add up by winding. */
function toPaths(shapes: readonly Shape[], origin: Point): Paths64 {
  return shapes.flatMap(({ points, holes }) => {
    const rings = [points, ...holes].map((ring) => toPath(ring, origin));
    return Clipper.booleanOp(ClipType.Union, rings, null, FillRule.EvenOdd);
  });
}

const children = (node: PolyPath64): PolyPath64[] => Array.from({ length: node.count }, (_, i) => node.child(i));

/** One shape for each separate piece, the largest first. An island in a hole is a piece of its own. */
function clip(type: ClipType, subject: Paths64, cutters: Paths64 | null, origin: Point): Shape[] {
  const tree = new PolyTree64();
  Clipper.booleanOpWithPolyTree(type, subject, cutters, tree, FillRule.NonZero);
  const outlines = children(tree);
  // The loop also visits the islands that it appends.
  for (const outline of outlines) for (const island of children(outline).flatMap(children)) outlines.push(island);
  const toRing = ({ polygon }: PolyPath64): Point[] =>
    Clipper.trimCollinear(polygon ?? []).map(({ x, y }) => rounded(translate(origin, [x / STEPS, y / STEPS])));
  return outlines
    .map((outline) => ({ outline, area: Math.abs(Clipper.area(outline.polygon ?? [])) }))
    .sort((a, b) => b.area - a.area)
    .map(({ outline }) => ({
      points: toRing(outline),
      holes: children(outline)
        .map(toRing)
        .filter((hole) => hole.length >= 3),
    }))
    .filter(({ points }) => points.length >= 3);
}

export function unionShapes(shapes: readonly Shape[]): Shape[] {
  if (shapes.length === 0) return [];
  const origin = originOf(shapes[0].points);
  return clip(ClipType.Union, toPaths(shapes, origin), null, origin);
}

/** As `unionShapes`, but much faster for many shapes, given that no ring crosses itself or another of its shape. */
export function unionSimpleShapes(shapes: readonly Shape[]): Shape[] {
  if (shapes.length === 0) return [];
  const origin = originOf(shapes[0].points);
  const wound = (ring: readonly Point[], clockwise: boolean): Path64 =>
    signedArea(ring) > 0 === clockwise ? toPath(ring, origin) : toPath(ring, origin).reverse();
  const paths = shapes.flatMap(({ points, holes }) => [
    wound(points, true),
    ...holes.map((hole) => wound(hole, false)),
  ]);
  return clip(ClipType.Union, paths, null, origin);
}

export function subtractShapes(shape: Shape, cutters: readonly Shape[]): Shape[] {
  const origin = originOf(shape.points);
  return clip(ClipType.Difference, toPaths([shape], origin), toPaths(cutters, origin), origin);
}

function inflate(paths: Paths64, amount: number, ends: EndType, origin: Point): Shape[] {
  const grown = Clipper.inflatePaths(paths, amount * STEPS, JoinType.Miter, ends, MITER_LIMIT);
  return clip(ClipType.Union, grown, null, origin);
}

/** Moves every edge outwards by `amount`, or inwards if it is negative. The shape may split or vanish. */
export function offsetShape(shape: Shape, amount: number): Shape[] {
  const origin = originOf(shape.points);
  return inflate(toPaths([shape], origin), amount, EndType.Polygon, origin);
}

/** The band that reaches `amount` to each side of a polyline and ends flush with it. */
export function thickenLine(points: readonly Point[], amount: number): Shape[] {
  const origin = originOf(points);
  return inflate([toPath(points, origin)], amount, EndType.Butt, origin);
}
