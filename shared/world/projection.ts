// How heights reach the picture: a scene's scale and tilt, and the sun's view.
import { TERRAIN_DEFAULTS } from '../scene/defaults';
import type { Scene, TerrainSettings } from '../scene/schema';
import type { Vec3 } from './mesh';
import type { Sunlight } from './sun';

const RADIANS = Math.PI / 180;

/** A scene with a sun or props but no terrain has the default scale. */
export function scaleOf({ terrain }: Pick<Scene, 'terrain'>): Pick<TerrainSettings, 'pixelsPerMetre' | 'tilt'> {
  return terrain ?? TERRAIN_DEFAULTS;
}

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
