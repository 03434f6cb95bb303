import { withTileHulls } from '../../shared/formats/tile-hulls';
import type { Point } from '../../shared/geometry/box';
import { lightsAt } from '../../shared/lighting/animation';
import { probeLights, type Contribution } from '../../shared/lighting/probe';
import { HULL_BOUNDS } from './shapes';
import type { EditorState } from './state';

/** The lights of the scene that reach a point, the strongest first. */
export function lightsReaching({ scene, time }: Pick<EditorState, 'scene' | 'time'>, point: Point): Contribution[] {
  const { hulls } = withTileHulls(scene);
  return probeLights(lightsAt(scene.lights, time), (box) => HULL_BOUNDS.search(hulls, box), point, scene.groups);
}

export function percentOf(strength: number): string {
  const size = Math.abs(strength);
  return `${strength < 0 ? '−' : ''}${size > 0 && size < 0.01 ? '<1' : Math.round(size * 100)}%`;
}
