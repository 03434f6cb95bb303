// Where a light's parts lie in the world, for its handles and its outline.
import type { Point } from '../../shared/geometry/box';
import { toDegrees, toRadians } from '../../shared/geometry/scalar';
import { LIGHT_DEFAULTS } from '../../shared/scene/defaults';
import type { Light } from '../../shared/scene/schema';

export type LightShape = Pick<Light, 'position' | 'radius'> &
  Readonly<Record<'direction' | 'cone' | 'rim' | 'length' | 'sourceRadius', number>>;

export function lightShape(light: Light): LightShape {
  const {
    position,
    radius,
    direction = LIGHT_DEFAULTS.direction,
    cone = LIGHT_DEFAULTS.cone,
    rim = LIGHT_DEFAULTS.rim,
    length = LIGHT_DEFAULTS.length,
    sourceRadius = LIGHT_DEFAULTS.sourceRadius,
  } = light;
  return { position, radius, direction, cone, rim, length, sourceRadius };
}

export const isSpot = ({ cone = LIGHT_DEFAULTS.cone }: Pick<Light, 'cone'>): boolean => cone < 360;
export const isLine = ({ length = LIGHT_DEFAULTS.length }: Pick<Light, 'length'>): boolean => length > 0;

/** Whether its source radius changes anything. A line's shadows are softened by its length. */
export const hasDisc = (light: Light): boolean => light.castsShadows && !isLine(light);

/** Whether turning it changes anything. */
export const isAimed = (light: Light): boolean => isSpot(light) || isLine(light) || light.cookie !== undefined;

export function towards([x, y]: Point, degrees: number, reach: number): Point {
  const angle = toRadians(degrees);
  return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
}

/** In degrees. */
export function bearing(from: Point, to: Point): number {
  return toDegrees(Math.atan2(to[1] - from[1], to[0] - from[0]));
}

/** The same angle, above -180 and up to 180. */
export function halfTurn(degrees: number): number {
  return degrees - 360 * Math.ceil((degrees - 180) / 360) + 0;
}

/** A line runs across its direction. `side` is 1 for the clockwise end, and -1 for the other. */
export function lineEnd({ position, direction, length }: LightShape, side: number): Point {
  return towards(position, direction + side * 90, length / 2);
}

/** A point of the ray that leaves one end of the light at `share` of the way from its axis to the edge of its cone. */
export function conePoint(shape: LightShape, side: number, share: number, reach: number): Point {
  return towards(lineEnd(shape, side), shape.direction + (side * share * shape.cone) / 2, reach);
}
