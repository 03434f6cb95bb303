import { boxAround, boxAt, type Box, type Point } from '../geometry/box';
import { distance, encloses } from '../geometry/polygon';
import type { Rgb } from '../scene/color';
import type { Hull, Light } from '../scene/schema';
import { falloff } from './falloff';
import { LightField } from './field';

/** What one light adds at a point, before the blur and the clamp to `maxLuminosity`. */
export interface Contribution {
  readonly light: Light;
  readonly rgb: Rgb;
  /** The brightest channel. */
  readonly strength: number;
}

function outlineHolds(outline: Float64Array, point: Point): boolean {
  const ring = Array.from({ length: outline.length / 2 }, (_, i): Point => [outline[2 * i], outline[2 * i + 1]]);
  return encloses([ring], point);
}

/**
 * The lights that reach a point, the strongest first. `hullsIn` must give every hull that touches a box: only those
 * between the point and the lights are indexed, so the size of the level hardly matters.
 */
export function probeLights(
  lights: readonly Light[],
  hullsIn: (box: Box) => readonly Hull[],
  point: Point,
): Contribution[] {
  const near = lights.filter(
    ({ position, radius }) => Math.abs(position[0] - point[0]) < radius && distance(position, point) < radius,
  );
  const hulls = hullsIn(boxAround([point, ...near.map((light) => light.position)]));
  const field = new LightField();
  const reaching = near.flatMap((light): Contribution[] => {
    field.sync({ lights: [light], hulls });
    return field.emittersIn(boxAt(point, [0, 0])).flatMap((emitter) => {
      const { x, y, radius, red, green, blue } = emitter;
      if (!outlineHolds(field.outline(emitter), [point[0] - x, point[1] - y])) return [];
      const share = falloff(distance([x, y], point) / radius);
      return { light, rgb: [red * share, green * share, blue * share], strength: Math.max(red, green, blue) * share };
    });
  });
  return reaching.sort((a, b) => b.strength - a.strength);
}
