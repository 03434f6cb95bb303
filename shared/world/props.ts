import { toRadians } from '../geometry/scalar';
import { memoised } from '../scene/memo';
import type { Hull, Prop, Scene } from '../scene/schema';
import { scaleOf } from './projection';

/** It has no height: the model itself casts the sun's shadow. An unchanged prop keeps its hull's identity. */
const footprintHull = memoised((prop: Prop, pixelsPerMetre: number): readonly Hull[] => {
  const { id, name, footprint, position, rotation, scale } = prop;
  if (!footprint) return [];

  const cos = Math.cos(toRadians(rotation)) * scale * pixelsPerMetre;
  const sin = Math.sin(toRadians(rotation)) * scale * pixelsPerMetre;
  const points = footprint.map(([x, y]) => [position[0] + x * cos - y * sin, position[1] + x * sin + y * cos] as const);
  return [{ id: `prop:${id}`, name, points, holes: [], open: false, solid: true, enabled: true }];
});

/** The hulls of the props that have a footprint, to add to a scene's own before it is lit. */
export function propHulls(scene: Pick<Scene, 'props' | 'terrain'>): Hull[] {
  return scene.props.flatMap((prop) => footprintHull(prop, scaleOf(scene).pixelsPerMetre));
}
