import { toRadians } from '../../shared/geometry/scalar';
import type { Terrain } from '../../shared/scene/schema';
import { PERIOD } from './view';

/** Metres from one gust to the next, and from one bend of a gust's front to the next. */
const [GUST, BEND] = [14, 31];

/** The uniforms of world-mesh-wind.glsl. */
export interface Wind {
  readonly wind: readonly number[];
  readonly gustWaves: readonly number[];
}

export function windOf(terrain: Terrain | undefined): Wind {
  const { wind = 0, windDirection = 0 } = terrain ?? {};
  const [x, y] = [Math.cos, Math.sin].map((part) => part(toRadians(windDirection)));
  const periodic = (cyclesAMetre: number): number => (2 * Math.PI * Math.round(cyclesAMetre * PERIOD)) / PERIOD;
  return { wind: [wind * x, wind * y], gustWaves: [x / GUST, y / GUST, -y / BEND, x / BEND].map(periodic) };
}
