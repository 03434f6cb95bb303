// The directions in which rays from an extended source graze a corner.
import type { Point } from './box';
import type { Sector } from './sector';
import type { Corner } from './wedge-edges';

/** Directions, in radians, over which the same edges of a corner lie on each side of the ray. */
export interface Graze<Edge> {
  readonly from: number;
  readonly to: number;
  /** Whether that end is in line with one of the edges. */
  readonly fromEdge: boolean;
  readonly toEdge: boolean;
  readonly clockwise: readonly Edge[];
  readonly anticlockwise: readonly Edge[];
}

/** In radians. A wider wedge would reach far past the light's radius. */
const WIDEST = Math.PI / 3;
const NARROWEST = 1e-6;
/** How far a wedge's side is turned off an edge that it would run along, so that no point of the edge is in it. */
const CLEARANCE = 1e-7;

/**
 * Splits the directions from `low` to `high`, which are angles from the ray that comes from the origin. That ray is
 * always a border.
 */
export function grazesOf<Edge>({ x, y, spokes }: Corner<Edge>, low: number, high: number): Graze<Edge>[] {
  const alongEdges: number[] = [];
  for (const spoke of spokes) {
    const angle = Math.atan2(x * spoke.y - y * spoke.x, x * spoke.x + y * spoke.y);
    const reverse = angle > 0 ? angle - Math.PI : angle + Math.PI;
    if (isCut(angle, low, high)) alongEdges.push(angle);
    if (isCut(reverse, low, high)) alongEdges.push(reverse);
  }
  const cuts = [low, 0, high];
  for (const cut of alongEdges) {
    const after = cuts.findIndex((other) => other > cut);
    cuts.splice(after < 0 ? cuts.length : after, 0, cut);
  }
  const centre = Math.atan2(y, x);

  const grazes: Graze<Edge>[] = [];
  for (let i = 1; i < cuts.length; i++) {
    const width = cuts[i] - cuts[i - 1];
    if (width < NARROWEST) continue;
    const start = centre + cuts[i - 1];
    const midX = Math.cos(start + width / 2);
    const midY = Math.sin(start + width / 2);
    const clockwise: Edge[] = [];
    const anticlockwise: Edge[] = [];
    for (const spoke of spokes) (midX * spoke.y > midY * spoke.x ? clockwise : anticlockwise).push(spoke.edge);
    const parts = Math.ceil(width / WIDEST);
    for (let part = 0; part < parts; part++) {
      grazes.push({
        from: start + (width * part) / parts,
        to: start + (width * (part + 1)) / parts,
        fromEdge: part === 0 && isAlong(alongEdges, cuts[i - 1]),
        toEdge: part === parts - 1 && isAlong(alongEdges, cuts[i]),
        clockwise,
        anticlockwise,
      });
    }
  }
  return grazes;
}

/** An edge in line with the origin needs no cut of its own, and its wedge's side must stay on the hard shadow's. */
function isCut(angle: number, low: number, high: number): boolean {
  return angle > low - NARROWEST && angle < high + NARROWEST && Math.abs(angle) > NARROWEST;
}

function isAlong(edges: readonly number[], cut: number): boolean {
  for (const edge of edges) if (Math.abs(edge - cut) < CLEARANCE) return true;
  return false;
}

/** The sector that looks back along a graze's rays, at least as far as `distance`. */
export function sectorBehind(graze: Graze<unknown>, opensClockwise: boolean, distance: number): Sector {
  const turn = opensClockwise ? CLEARANCE : -CLEARANCE;
  const from = graze.from + (graze.fromEdge ? turn : 0);
  const to = graze.to + (graze.toEdge ? turn : 0);
  const length = -distance / Math.cos(WIDEST / 2);
  return {
    from: [length * Math.cos(from), length * Math.sin(from)],
    to: [length * Math.cos(to), length * Math.sin(to)],
  };
}

/** The unit vector opposite a sector's ray in direction `s`. */
export function oppositeRay({ from, to }: Sector, s: number): Point {
  const x = from[0] + s * (to[0] - from[0]);
  const y = from[1] + s * (to[1] - from[1]);
  const scale = -1 / Math.sqrt(x * x + y * y);
  return [x * scale, y * scale];
}

/**
 * The sector opposite directions `start` to `end` of one that looks back from `apex`. It ends on a tangent of the
 * circle of `radius` around the origin, and is undefined if it starts beyond that.
 */
export function sectorAhead(
  behind: Sector,
  start: number,
  end: number,
  apex: Point,
  radius: number,
): Sector | undefined {
  const [ax, ay] = oppositeRay(behind, start);
  const [bx, by] = oppositeRay(behind, end);
  const cosine = Math.sqrt((1 + ax * bx + ay * by) / 2);
  const length = (radius - (apex[0] * (ax + bx) + apex[1] * (ay + by)) / (2 * cosine)) / cosine;
  return length > 0 ? { from: [ax * length, ay * length], to: [bx * length, by * length] } : undefined;
}
