// A line light is scaled by the share of its length that is visible.
import type { Point } from '../geometry/box';
import { visibilityOutline } from '../geometry/visibility';
import { allAround, eyeAt } from './cast';
import type { Emitter, Profile } from './emitter';
import type { Occluder } from './primitives';
import type { Regions } from './regions';
import { sweep } from './sweep';

/** The line is cut into equal parts of at most this length, in world units, and each is seen or hidden as a whole. */
const PART_LENGTH = 2;
const MAX_PARTS = 32;

export function lineRegions({ x, y, radius }: Emitter, profile: Profile, occluders: readonly Occluder[]): Regions {
  const { axisX, axisY, halfLength } = profile;
  if (occluders.length === 0) return { outline: visibilityOutline(x, y, radius + halfLength, []), extras: [] };
  const parts = Math.min(MAX_PARTS, Math.ceil((2 * halfLength) / PART_LENGTH));
  const extras = Array.from({ length: parts }, (_, part) => {
    const along = ((2 * part + 1) / parts - 1) * halfLength;
    const apex: Point = [-axisY * along, axisX * along];
    const eye = eyeAt([x + apex[0], y + apex[1]], apex, 1 / parts, occluders);
    return eye ? sweep(eye, allAround(radius + halfLength + Math.abs(along)), occluders) : [];
  });
  return { outline: new Float64Array(0), extras: extras.flat() };
}
