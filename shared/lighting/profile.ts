// A light's strength before shadows. Points are relative to the light, in world units.
import type { Point } from '../geometry/box';
import type { Emitter, Profile } from './emitter';
import { falloff, falloffOf } from './falloff';

/** The share of a spot at a cosine of the angle from its axis: GLSL's `smoothstep(cosOuter, cosInner, cosine)`. */
function spotShare({ cosOuter, cosInner }: Profile, cosine: number): number {
  if (cosine >= cosInner) return 1;
  if (cosine <= cosOuter) return 0;
  const t = (cosine - cosOuter) / (cosInner - cosOuter);
  return t * t * (3 - 2 * t);
}

/** Falloff × spot. A line light measures both from its nearest point. */
export function profileShare({ profile, radius }: Emitter, x: number, y: number): number {
  if (!profile) return falloff(Math.sqrt(x * x + y * y) / radius);
  const ahead = x * profile.axisX + y * profile.axisY;
  const aside = Math.max(0, Math.abs(y * profile.axisX - x * profile.axisY) - profile.halfLength);
  const distance = Math.sqrt(ahead * ahead + aside * aside);
  return falloffOf(profile.falloff, distance / radius) * spotShare(profile, distance > 0 ? ahead / distance : 1);
}

/**
 * Where a point lies in the cookie, from (0, 0) at its top left to (1, 1). The image is stretched over the light's
 * reach and turns with its direction. It is sampled bilinearly with clamped edges, and multiplies by RGB × alpha.
 */
export function cookiePoint({ axisX, axisY, halfLength }: Profile, radius: number, x: number, y: number): Point {
  return [0.5 + (x * axisX + y * axisY) / (2 * radius), 0.5 + (y * axisX - x * axisY) / (2 * (radius + halfLength))];
}
