import { boxAround, boxNear, grow, overlaps, type Box, type Point } from '../geometry/box';
import { outlineHolds } from '../geometry/visibility';
import type { Rgb } from '../scene/color';
import type { Group, Hull, Light } from '../scene/schema';
import { type Emitter, lowerLight } from './emitter';
import { LightField } from './field';
import { groupFactor } from './groups';
import { profileShare } from './profile';
import { type Regions, regionShare } from './regions';

/** What one light adds at a point, before its cookie, the blur and the clamp to `maxLuminosity`. */
export interface Contribution {
  readonly light: Light;
  readonly rgb: Rgb;
  /** The channel that is farthest from 0. It is below 0 for a negative light. */
  readonly strength: number;
}

/** Signed regions that cancel leave no more than this. */
const ROUNDING = 1e-9;

/** The share of a light that hulls let through to a point, which is relative to the light. */
export function passedShare({ outline, extras }: Regions, x: number, y: number): Rgb {
  const hard = outlineHolds(outline, x, y) ? 1 : 0;
  const sum: [number, number, number] = [hard, hard, hard];
  for (const region of extras) {
    const share = regionShare(region, x - region.x, y - region.y);
    for (let channel = 0; channel < 3; channel++) sum[channel] += region.weight[channel] * share;
  }
  for (let channel = 0; channel < 3; channel++) if (sum[channel] < ROUNDING) sum[channel] = 0;
  return sum;
}

/** What an emitter adds at a point in the world, before its cookie and its group. */
export function emitterLight(field: LightField, emitter: Emitter, [x, y]: Point): Rgb {
  const share = profileShare(emitter, x - emitter.x, y - emitter.y);
  if (share === 0) return [0, 0, 0];
  const [red, green, blue] = passedShare(field.regions(emitter), x - emitter.x, y - emitter.y);
  return [emitter.red * red * share, emitter.green * green * share, emitter.blue * blue * share];
}

/**
 * The lights that reach a point, the strongest first. `hullsIn` must give every hull that touches a box: only those
 * between the point and the lights are indexed, so the size of the level hardly matters.
 */
export function probeLights(
  lights: readonly Light[],
  hullsIn: (box: Box) => readonly Hull[],
  point: Point,
  groups: readonly Group[] = [],
): Contribution[] {
  const spot = boxNear(point);
  const near = lights.filter(
    (light) =>
      Math.abs(light.position[0] - point[0]) < light.radius + sourceExtent(light) &&
      lowerLight(light).some((emitter) => overlaps(emitter, spot)),
  );
  const margin = near.reduce((widest, light) => Math.max(widest, sourceExtent(light)), 0);
  const hulls = hullsIn(grow(boxAround([point, ...near.map((light) => light.position)]), margin));
  const field = new LightField();
  const reaching = near.flatMap((light): Contribution[] => {
    field.sync({ lights: [light], hulls });
    const own = emitterLight(field, field.emittersIn(spot)[0], point);
    const factor = groupFactor(groups, light.group);
    const rgb: Rgb = [own[0] * factor[0], own[1] * factor[1], own[2] * factor[2]];
    const strength = light.negative ? Math.min(...rgb) : Math.max(...rgb);
    return strength !== 0 ? [{ light, rgb, strength }] : [];
  });
  return reaching.sort((a, b) => Math.abs(b.strength) - Math.abs(a.strength));
}

/** How far from its position a light glows. */
function sourceExtent({ sourceRadius = 0, length = 0 }: Light): number {
  return sourceRadius + length / 2;
}
