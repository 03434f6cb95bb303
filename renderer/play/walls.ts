// The player is a disc, and every hull that blocks or tints light stops it.
import { boxAround, hullBox, boxNear, overlaps, type Point } from '../../shared/geometry/box';
import { distance, encloses, nearestOnSegment } from '../../shared/geometry/polygon';
import { mix } from '../../shared/geometry/scalar';
import { TrackedIndex } from '../../shared/geometry/tracked-index';
import { lowerHull } from '../../shared/lighting/primitives';
import type { Hull } from '../../shared/scene/schema';

/** In world units. Small enough for the corridors of a map of 16-unit tiles. */
export const PLAYER_RADIUS = 6;

/** A step and the pushes that follow it together stay under the radius, so the centre never jumps a wall. */
const STEPS_A_RADIUS = 3;
/** How many places are tried, on a spiral, for one to stand in. */
const TRIES = 4000;

export class Walls {
  private readonly index = new TrackedIndex(lowerHull, hullBox);
  private readonly radius: number;

  constructor(radius = PLAYER_RADIUS) {
    this.radius = radius;
  }

  sync(hulls: readonly Hull[]): void {
    this.index.sync(hulls);
  }

  /** Where a move ends, after sliding along whatever is in its way. */
  walk(from: Point, [dx, dy]: Point): Point {
    const steps = Math.ceil(Math.hypot(dx, dy) / (this.radius / STEPS_A_RADIUS));
    let at = from;
    for (let step = 0; step < steps; step++) {
      const next = this.pushedOut([at[0] + dx / steps, at[1] + dy / steps]);
      if (!next || distance(at, next) >= this.radius) break;
      at = next;
    }
    return at;
  }

  /** A place near `wanted` that touches no wall and lies in no solid hull; `wanted` if there is none. */
  placeNear(wanted: Point, hulls: readonly Hull[]): Point {
    const reach = boxNear(wanted, this.radius * Math.sqrt(TRIES));
    const solids = hulls
      .filter(({ solid, open, enabled, door }) => solid && !open && enabled && door !== 'open')
      .filter(({ points }) => overlaps(boxAround(points), reach));
    for (let i = 0; i < TRIES; i++) {
      // The golden angle spreads the tries evenly.
      const [away, angle] = [this.radius * Math.sqrt(i), i * 2.39996];
      const place: Point = [wanted[0] + away * Math.cos(angle), wanted[1] + away * Math.sin(angle)];
      if (!this.touched(place) && !solids.some(({ points, holes }) => encloses([points, ...holes], place)))
        return place;
    }
    return wanted;
  }

  /** Undefined where the disc does not fit, as deep in a corner. */
  private pushedOut(point: Point): Point | undefined {
    for (let push = 0; push < 4; push++) {
      const wall = this.touched(point);
      if (!wall) return point;
      const scale = (this.radius + 1e-3) / distance(point, wall);
      if (!Number.isFinite(scale)) return undefined;
      point = [mix(wall[0], point[0], scale), mix(wall[1], point[1], scale)];
    }
    return undefined;
  }

  /** The nearest point of a wall within the disc. */
  private touched(centre: Point): Point | undefined {
    let nearest: Point | undefined;
    for (const { edges } of this.index.search(boxNear(centre, this.radius))) {
      for (let i = 0; i < edges.length; i += 4) {
        const point = nearestOnSegment(centre, [edges[i], edges[i + 1]], [edges[i + 2], edges[i + 3]]);
        if (distance(centre, point) < (nearest ? distance(centre, nearest) : this.radius)) nearest = point;
      }
    }
    return nearest;
  }
}
