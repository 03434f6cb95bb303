import type { Light } from '../../shared/scene/schema';
import { conePoint, hasDisc, isAimed, isSpot, lightShape, lineEnd, towards } from './light-shape';
import type { Handle } from './state';

// In CSS pixels.
/** Handles nearer than this to a light's centre would cover its icon. */
const CLEAR_OF_ICON = 20;
export const PIXELS_PER_POWER = 24;
/** Below this radius the handles that aim and open a light would cover each other. */
const MIN_SHAPED = 48;

/** Down and to the left, in degrees: off the power's stem, and off the axes that spots most often follow. */
export const SOURCE_BEARING = 135;
/** Shares of the radius. */
const AIM_AT = 0.6;
const RIM_AT = 0.8;
const SIDES = [-1, 1] as const;

export function lightHandles(light: Light, zoom: number): Handle[] {
  const { id, power } = light;
  const shape = lightShape(light);
  const { position, radius, direction, rim, length, sourceRadius } = shape;
  const found: Handle[] = [];
  if (length * zoom > 2 * CLEAR_OF_ICON) {
    for (const side of SIDES) found.push({ at: lineEnd(shape, side), target: { part: 'end', id, side } });
  }
  if (radius * zoom <= CLEAR_OF_ICON) return found;
  found.push(
    { at: towards(position, isAimed(light) ? direction : 0, radius), target: { part: 'radius', id } },
    {
      at: [position[0], position[1] - (CLEAR_OF_ICON + power * PIXELS_PER_POWER) / zoom],
      target: { part: 'power', id },
    },
  );
  if (radius * zoom < MIN_SHAPED) return found;
  if (hasDisc(light)) {
    const at = towards(position, SOURCE_BEARING, sourceRadius + CLEAR_OF_ICON / zoom);
    found.push({ at, target: { part: 'source', id } });
  }
  if (isAimed(light)) found.push({ at: towards(position, direction, AIM_AT * radius), target: { part: 'aim', id } });
  if (isSpot(light)) {
    for (const side of SIDES) found.push({ at: conePoint(shape, side, 1, radius), target: { part: 'cone', id, side } });
    found.push({ at: conePoint(shape, 1, 1 - rim, RIM_AT * radius), target: { part: 'rim', id, side: 1 } });
  }
  return found;
}
