// How heights reach the picture: the sun's view, and the lean of standing things.
import type { Point } from '../geometry/box';
import { TERRAIN_DEFAULTS } from '../scene/defaults';
import type { Scene, TerrainSettings } from '../scene/schema';
import type { Vec3 } from './mesh';
import type { Sunlight } from './sun';

const RADIANS = Math.PI / 180;

/** A scene with a sun or props but no terrain has the default scale. */
export function scaleOf({ terrain }: Pick<Scene, 'terrain'>): Pick<TerrainSettings, 'pixelsPerMetre' | 'tilt'> {
  return terrain ?? TERRAIN_DEFAULTS;
}

/** Where a point is drawn that lies this far above the foot of its thing. */
export const leaned = ([x, y]: Point, aboveFoot: number, tilt: number): Point => [x, y - tilt * aboveFoot];

/** Unit axes of the sun's orthographic view. */
export interface SunAxes {
  /** Level, and square to the light. */
  readonly across: Vec3;
  readonly up: Vec3;
  /** Where the light travels: depth grows this way. */
  readonly along: Vec3;
}

export function sunAxes({ direction, elevation }: Pick<Sunlight, 'direction' | 'elevation'>): SunAxes {
  const [x, y] = [Math.cos(direction * RADIANS), Math.sin(direction * RADIANS)];
  const [level, rise] = [Math.cos(elevation * RADIANS), Math.sin(elevation * RADIANS)];
  return { across: [-y, x, 0], up: [x * rise, y * rise, level], along: [x * level, y * level, -rise] };
}

/** A point's place on the shadow map and its depth. Doubles, so that a map can snap to texels anywhere in the world. */
export function toSun({ across, up, along }: SunAxes, [x, y, z]: Vec3): Vec3 {
  const on = (axis: Vec3): number => axis[0] * x + axis[1] * y + axis[2] * z;
  return [on(across), on(up), on(along)];
}

/** From the foot of something this high to the tip of its shadow, on level ground. The sun must be up. */
export function shadowOffset({ along }: SunAxes, height: number): Point {
  return [(along[0] * height) / -along[2], (along[1] * height) / -along[2]];
}
