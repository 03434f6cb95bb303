import { withTileHulls } from '../../shared/formats/tile-hulls';
import type { Point } from '../../shared/geometry/box';
import { probeLights, type Contribution } from '../../shared/lighting/probe';
import { HULL_BOUNDS } from './shapes';
import type { EditorState } from './state';

/** The lights of the scene that reach a point, the strongest first. */
export function lightsReaching({ scene }: Pick<EditorState, 'scene'>, point: Point): Contribution[] {
  const { hulls } = withTileHulls(scene);
  return probeLights(scene.lights, (box) => HULL_BOUNDS.search(hulls, box), point);
}

export function percentOf(strength: number): string {
  return `${strength > 0 && strength < 0.01 ? '<1' : Math.round(strength * 100)}%`;
}
