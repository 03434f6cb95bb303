import { type Box, boxNear } from '../geometry/box';
import { toRgb } from '../scene/color';
import { LIGHT_DEFAULTS } from '../scene/defaults';
import type { Falloff, Light } from '../scene/schema';

/** A light as the renderer and the baker see it. The box bounds all that it lights or is shaded by. */
export interface Emitter extends Box {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly radius: number;
  /** Colour × power; below 0 for a negative light. */
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  readonly castsShadows: boolean;
  readonly sourceRadius: number;
  readonly mask: number;
  readonly height: number;
  readonly group: string | undefined;
  /** Undefined for a round light with the cubic falloff and no cookie, whose profile is `falloff(distance / radius)`. */
  readonly profile: Profile | undefined;
}

/** How a light's strength varies with position, before shadows. */
export interface Profile {
  readonly falloff: Falloff;
  /** The unit vector of the light's direction. */
  readonly axisX: number;
  readonly axisY: number;
  /** A line light runs this far to each side of its position, across its axis. */
  readonly halfLength: number;
  /** A spot fades in between these cosines of the angle from its axis. Without a cone both are below -1. */
  readonly cosOuter: number;
  readonly cosInner: number;
  readonly cookie: string | undefined;
}

const RADIANS = Math.PI / 180;

/** Holds the light's emitter, whichever way it faces. */
export function lightBounds(light: Light): Box {
  const { position, radius, sourceRadius = LIGHT_DEFAULTS.sourceRadius, length = LIGHT_DEFAULTS.length } = light;
  return boxNear(position, Math.max(radius, sourceRadius) + length / 2);
}

export function lowerLight(light: Light): Emitter[] {
  const { id, position, radius, color, power, castsShadows, enabled, negative, group } = light;
  if (!enabled || power === 0) return [];
  const { sourceRadius = LIGHT_DEFAULTS.sourceRadius, mask = LIGHT_DEFAULTS.mask } = light;
  const { 0: x, 1: y } = position;
  const { 0: red, 1: green, 2: blue } = toRgb(color);
  const gain = negative ? -power : power;
  const profile = lowerProfile(light);
  const reach = Math.max(radius, sourceRadius);
  const reachX = profile ? reach + Math.abs(profile.axisY) * profile.halfLength : reach;
  const reachY = profile ? reach + Math.abs(profile.axisX) * profile.halfLength : reach;
  return [
    {
      minX: x - reachX,
      minY: y - reachY,
      maxX: x + reachX,
      maxY: y + reachY,
      id,
      x,
      y,
      radius,
      red: red * gain,
      green: green * gain,
      blue: blue * gain,
      castsShadows,
      sourceRadius,
      mask,
      height: light.height ?? LIGHT_DEFAULTS.height,
      group,
      profile,
    },
  ];
}

function lowerProfile(light: Light): Profile | undefined {
  const {
    falloff = LIGHT_DEFAULTS.falloff,
    cone = LIGHT_DEFAULTS.cone,
    length = LIGHT_DEFAULTS.length,
    cookie,
  } = light;
  if (falloff === 'cubic' && cone === 360 && length === 0 && cookie === undefined) return undefined;
  const { direction = LIGHT_DEFAULTS.direction, rim = LIGHT_DEFAULTS.rim } = light;
  const facing = direction * RADIANS;
  const halfCone = (cone / 2) * RADIANS;
  return {
    falloff,
    axisX: cosine(facing),
    axisY: cosine(facing - Math.PI / 2),
    halfLength: length / 2,
    cosOuter: cone < 360 ? Math.cos(halfCone) : -3,
    cosInner: cone < 360 ? Math.cos(halfCone * (1 - rim)) : -2,
    cookie,
  };
}

/** Exactly 0 at right angles, so that a line laid along a wall does not tilt through it. */
function cosine(angle: number): number {
  const value = Math.cos(angle);
  return Math.abs(value) < 1e-12 ? 0 : value;
}

/** Whether two emitters light the same regions among the same hulls. */
export function castsAlike(a: Emitter, b: Emitter): boolean {
  return (
    a.x === b.x &&
    a.y === b.y &&
    a.radius === b.radius &&
    a.castsShadows === b.castsShadows &&
    a.sourceRadius === b.sourceRadius &&
    a.mask === b.mask &&
    a.profile?.halfLength === b.profile?.halfLength &&
    a.profile?.axisX === b.profile?.axisX &&
    a.profile?.axisY === b.profile?.axisY
  );
}
