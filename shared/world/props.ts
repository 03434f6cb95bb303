import { toRadians } from '../geometry/scalar';
import type { Hull, Prop, Scene } from '../scene/schema';
import { scaleOf } from './projection';

const made = new WeakMap<Prop, { readonly pixelsPerMetre: number; readonly hull: Hull }>();

/** It has no height: the model itself casts the sun's shadow. An unchanged prop keeps its hull's identity. */
function footprintHull(prop: Prop, pixelsPerMetre: number): Hull[] {
  const { id, name, footprint, position, rotation, scale } = prop;
  if (!footprint) return [];
  const known = made.get(prop);
  if (known?.pixelsPerMetre === pixelsPerMetre) return [known.hull];
  const cos = Math.cos(toRadians(rotation)) * scale * pixelsPerMetre;
  const sin = Math.sin(toRadians(rotation)) * scale * pixelsPerMetre;
  const points = footprint.map(([x, y]) => [position[0] + x * cos - y * sin, position[1] + x * sin + y * cos] as const);
  const hull = { id: `prop:${id}`, name, points, holes: [], open: false, solid: true, enabled: true };
  made.set(prop, { pixelsPerMetre, hull });
  return [hull];
}

/** The hulls of the props that have a footprint, to add to a scene's own before it is lit. */
export function propHulls(scene: Pick<Scene, 'props' | 'terrain'>): Hull[] {
  return scene.props.flatMap((prop) => footprintHull(prop, scaleOf(scene).pixelsPerMetre));
}
