// Where a shadow map lies. It is an orthographic view from the sun, on a lattice that is fixed to the world.
import { vec3, type mat4 } from 'gl-matrix';
import { boxAround, grow, holds as holdsBox, type Box, type Point } from '../../shared/geometry/box';
import type { Vec3 } from '../../shared/world/mesh';
import { matrixOf, type Axes } from './cameras';
import type { WorldView } from './view';

const LARGEST_SIDE = 2048;
/** Sides are multiples of this, so that the target is seldom made anew. */
const SIDE_STEP = 128;
/** The map holds this share more than it must on each side, so that a moving camera seldom redraws it. */
const SLACK = 0.1;
/** Metres of depth on either side of what is shaded, at the least. */
const DEPTH = 1024;

/** A box of the map between two heights. */
export interface Volume extends Box {
  readonly low: number;
  readonly high: number;
}

export interface ShadowFit {
  readonly axes: Axes;
  /** The metres across a texel that were asked for. */
  readonly detail: number;
  /** Everything in here is on the map. */
  readonly holds: Volume;
  readonly size: Point;
  /** Metres a texel, along `right` and `up`. */
  readonly texel: Point;
  /** A corner of the lattice. */
  readonly anchor: Vec3;
  /** The map's first texel, counted from the anchor. */
  readonly first: Point;
}

const middleOf = ({ minX, maxX, minY, maxY, low, high }: Volume): Vec3 => [
  (minX + maxX) / 2,
  (minY + maxY) / 2,
  (low + high) / 2,
];

function isInside(inner: Volume, outer: Volume): boolean {
  return holdsBox(outer, inner) && inner.low >= outer.low && inner.high <= outer.high;
}

/** The corner of a fit's lattice that is nearest a point. */
function cornerNear({ axes, anchor, texel }: ShadowFit, point: Vec3): Vec3 {
  const offset = vec3.subtract([], point, anchor);
  const corner: [number, number, number] = [...point];
  [axes.right, axes.up].forEach((axis, i) => {
    const along = vec3.dot(offset, axis);
    vec3.scaleAndAdd(corner, corner, axis, Math.round(along / texel[i]) * texel[i] - along);
  });
  return corner;
}

/** Returns `last` while that still serves. `start` anchors the first lattice. */
export function fitShadow(
  last: ShadowFit | undefined,
  axes: Axes,
  shaded: Volume,
  detail: number,
  start: Point,
): ShadowFit {
  const isSameSun = last !== undefined && vec3.exactEquals(last.axes.forward, axes.forward);
  if (isSameSun && last.detail === detail && isInside(shaded, last.holds)) return last;

  // A moving sun turns the lattice about a corner in the middle of the view, where its texels then hold still.
  const anchor: Vec3 = !last ? [...start, 0] : isSameSun ? last.anchor : cornerNear(last, middleOf(shaded));
  const slack = SLACK * Math.max(shaded.maxX - shaded.minX, shaded.maxY - shaded.minY);
  const holds = { ...grow(shaded, slack), low: shaded.low - slack / 2, high: shaded.high + slack / 2 };
  const seen = boxAround(
    [holds.minX, holds.maxX].flatMap((x) =>
      [holds.minY, holds.maxY].flatMap((y) =>
        [holds.low, holds.high].map((z): Point => {
          const offset = vec3.subtract([], [x, y, z], anchor);
          return [vec3.dot(offset, axes.right), vec3.dot(offset, axes.up)];
        }),
      ),
    ),
  );
  const side = (from: number, to: number, finest: number): { texel: number; first: number; count: number } => {
    const texel = finest * 2 ** Math.max(0, Math.ceil(Math.log2((to - from) / (finest * (LARGEST_SIDE - 8)))));
    const count = Math.ceil(((to - from) / texel + 8) / SIDE_STEP) * SIDE_STEP;
    return { texel, first: Math.floor(from / texel) - 3, count };
  };
  const across = side(seen.minX, seen.maxX, detail);
  // A low sun stretches each texel along the ground, so they are made shorter.
  const up = side(seen.minY, seen.maxY, detail * Math.max(0.125, -axes.forward[2]));
  return {
    axes,
    detail,
    holds,
    anchor,
    size: [across.count, up.count],
    texel: [across.texel, up.texel],
    first: [across.first, up.first],
  };
}

/** From metres past `origin` to column, row and a depth from 0 to 1; and to clip space. */
export function shadowMatrices(fit: ShadowFit, origin: Point): { toMap: mat4; toClip: mat4 } {
  const { axes, anchor, texel, first, size, holds } = fit;
  const rows = [axes.right, axes.up, axes.forward];
  const depth = 2 * (DEPTH + holds.maxX - holds.minX + holds.maxY - holds.minY);
  const from = (point: Vec3, axis: Vec3): number => vec3.dot(vec3.subtract([], [...origin, 0], point), axis);
  const [x, y] = [0, 1].map((i) => from(anchor, rows[i]) / texel[i] - first[i]);
  const z = from(middleOf(holds), axes.forward) / depth;
  return {
    toMap: matrixOf(rows, [1 / texel[0], 1 / texel[1], 1 / depth], [x, y, z + 0.5]),
    toClip: matrixOf(
      rows,
      [2 / (texel[0] * size[0]), 2 / (texel[1] * size[1]), 2 / depth],
      [(2 * x) / size[0] - 1, (2 * y) / size[1] - 1, 2 * z],
    ),
  };
}

/** Holds whatever can shade the fit from no higher than `top` and no further than `limit`. */
export function casterBox({ axes: { forward }, holds }: ShadowFit, top: number, limit: number): Box {
  const way = Math.min((top - holds.low) / -forward[2], limit / Math.hypot(forward[0], forward[1]));
  const [x, y] = [-forward[0] * way, -forward[1] * way];
  return boxAround([
    [holds.minX + Math.min(0, x), holds.minY + Math.min(0, y)],
    [holds.maxX + Math.max(0, x), holds.maxY + Math.max(0, y)],
  ]);
}

export function showsInMap({ axes: { right, up }, anchor, texel, first, size }: ShadowFit): WorldView['shows'] {
  const [left, bottom] = [first[0] * texel[0], first[1] * texel[1]];
  const [width, height] = [size[0] * texel[0], size[1] * texel[1]];
  return (x, y, z, radius, tall) => {
    const [dx, dy] = [x - anchor[0], y - anchor[1]];
    const across = dx * right[0] + dy * right[1] - left;
    const along = dx * up[0] + dy * up[1] + (z - anchor[2]) * up[2] - bottom;
    return across > -radius && across < width + radius && along > -radius - tall * up[2] && along < height + radius;
  };
}
