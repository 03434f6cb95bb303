// A line light is scaled by the share of its length that is visible.
import type { Point } from '../geometry/box';
import { clamp } from '../geometry/scalar';
import { visibilityOutline } from '../geometry/visibility';
import { allAround, eyeAt } from './cast';
import type { Emitter, Profile } from './emitter';
import { softRegions } from './penumbra';
import type { Occluder } from './primitives';
import type { Regions } from './regions';
import { sweep } from './sweep';

/** A shadow then steps by 3% at most. */
const PARTS = 32;

export function lineRegions(emitter: Emitter, profile: Profile, occluders: readonly Occluder[]): Regions {
  const { x, y, radius } = emitter;
  if (occluders.length === 0) return { outline: visibilityOutline(x, y, radius + profile.halfLength, []), extras: [] };
  const isCut = occluders.some(({ edges }) => cuts(edges, emitter, profile));
  return isCut ? partRegions(emitter, profile, occluders) : softRegions(emitter, occluders);
}

/** Whether an edge touches the line. */
function cuts(edges: readonly number[], { x, y }: Emitter, { axisX, axisY, halfLength }: Profile): boolean {
  const ahead = (i: number): number => (edges[i] - x) * axisX + (edges[i + 1] - y) * axisY;
  const aside = (i: number): number => (edges[i + 1] - y) * axisX - (edges[i] - x) * axisY;
  for (let i = 0; i < edges.length; i += 4) {
    const first = ahead(i);
    const last = ahead(i + 2);
    if (first * last > 0) continue;
    const start = aside(i);
    const run = aside(i + 2) - start;
    // An edge along the line meets it, if at all, where it is nearest the middle.
    const along = first === last ? clamp(-start / run, 0, 1) : first / (first - last);
    if (Math.abs(start + along * run) <= halfLength) return true;
  }
  return false;
}

/**
 * Wedges start from what the centre sees, which would put out all of a long tube beyond a post or wall that it passes
 * through. Such a line is a row of point sources instead, each lighting its own side.
 */
function partRegions({ x, y, radius }: Emitter, profile: Profile, occluders: readonly Occluder[]): Regions {
  const { axisX, axisY, halfLength } = profile;
  const extras = Array.from({ length: PARTS }, (_, part) => {
    const along = ((2 * part + 1) / PARTS - 1) * halfLength;
    const apex: Point = [-axisY * along, axisX * along];
    const eye = eyeAt([x + apex[0], y + apex[1]], apex, 1 / PARTS, occluders);
    return eye ? sweep(eye, allAround(radius + halfLength + Math.abs(along)), occluders) : [];
  });
  return { outline: new Float64Array(0), extras: extras.flat() };
}
