// The outline that a model stands on, for a prop's hull.
import type { Point } from '../geometry/box';
import { unionSimpleShapes } from '../geometry/boolean';
import { signedArea } from '../geometry/polygon';
import { mix } from '../geometry/scalar';
import { simplifyRing } from '../geometry/simplify';
import type { Mesh, Vec3 } from './mesh';

/** The share of the height that counts, so that eaves and crowns do not. */
const BASE = 0.35;
/** Outlines are worked out with the model this far across its radius, since models differ in scale by hundreds. */
const SIZE = 500;
/** In those units: half the thickness given to a wall, and how far the outline may stray. */
const [THICKNESS, TOLERANCE] = [1, 4];

/** Past this many triangles in the lower part, their union is too slow, and the outline is convex. */
const MAX_PIECES = 2000;

/** What lies below `top` of a triangle, seen from above. */
function below(corners: readonly Vec3[], top: number): Point[] {
  return corners.flatMap((a, i): Point[] => {
    const b = corners[(i + 1) % 3];
    const t = (top - a[2]) / (b[2] - a[2]);
    const kept: Point[] = a[2] <= top ? [[a[0], a[1]]] : [];
    return a[2] <= top === b[2] <= top ? kept : [...kept, [mix(a[0], b[0], t), mix(a[1], b[1], t)]];
  });
}

/** Andrew's monotone chain. */
function convexHull(points: readonly Point[]): Point[] {
  const sorted = points.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [sorted, sorted.toReversed()].flatMap((run) => {
    const chain: Point[] = [];
    for (const point of run) {
      while (chain.length > 1 && signedArea([...chain.slice(-2), point]) <= 0) chain.pop();
      chain.push(point);
    }
    return chain.slice(0, -1);
  });
}

/** Gives an upright wall, which has no area from above, a little. */
const thickened = (piece: readonly Point[]): Point[] =>
  convexHull(
    piece.flatMap(([x, y]): Point[] => [
      [x - THICKNESS, y],
      [x + THICKNESS, y],
      [x, y - THICKNESS],
      [x, y + THICKNESS],
    ]),
  );

/**
 * The outline of a mesh's lower part, in its own units, concave where that is. Separate pieces, such as a table's
 * legs, are wrapped in one convex outline. Undefined for a mesh with no width.
 */
export function footprintOf({ positions, indices, radius }: Mesh): Point[] | undefined {
  if (radius === 0) return undefined;
  const scale = SIZE / radius;
  const at = (i: number): Vec3 => [positions[i * 3] * scale, positions[i * 3 + 1] * scale, positions[i * 3 + 2]];
  let [low, high] = [Infinity, -Infinity];
  for (let i = 2; i < positions.length; i += 3)
    [low, high] = [Math.min(low, positions[i]), Math.max(high, positions[i])];
  const pieces: Point[][] = [];
  for (let i = 0; i < indices.length; i += 3) {
    const piece = below([at(indices[i]), at(indices[i + 1]), at(indices[i + 2])], low + BASE * (high - low));
    if (piece.length > 0) pieces.push(piece);
  }
  const shapes =
    pieces.length > MAX_PIECES
      ? []
      : unionSimpleShapes(pieces.map((piece) => ({ points: thickened(piece), holes: [] })));
  const outlines = unionSimpleShapes(shapes.map(({ points }) => ({ points, holes: [] })));
  const ring = outlines.length === 1 ? outlines[0].points : thickened(convexHull(pieces.flat()));
  const digits = Math.max(0, Math.ceil(Math.log10(scale)));
  return simplifyRing(ring, TOLERANCE).map(([x, y]) => [+(x / scale).toFixed(digits), +(y / scale).toFixed(digits)]);
}
