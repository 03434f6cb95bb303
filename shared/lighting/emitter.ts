import type { Box } from '../geometry/box';
import { toRgb } from '../scene/color';
import type { Light } from '../scene/schema';
import type { Falloff } from './falloff';

/** A light as the renderer and the baker see it. The box bounds all that it lights or is shaded by. */
export interface Emitter extends Box {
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

export function lowerLight({ position, radius, color, power, castsShadows, enabled }: Light): Emitter[] {
  if (!enabled || power === 0) return [];
  const [x, y] = position;
  const [red, green, blue] = toRgb(color);
  return [
    {
      minX: x - radius,
      minY: y - radius,
      maxX: x + radius,
      maxY: y + radius,
      x,
      y,
      radius,
      red: red * power,
      green: green * power,
      blue: blue * power,
      castsShadows,
      sourceRadius: 0,
      mask: 1,
      height: 0,
      group: undefined,
      profile: undefined,
    },
  ];
}
