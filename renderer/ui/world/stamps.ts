import { memoised } from '../../../shared/scene/memo';
import type { Prop, Scene } from '../../../shared/scene/schema';
import type { Mesh } from '../../../shared/world/mesh';
import { footprintOf } from '../../../shared/world/mesh-footprint';
import type { PropStamp } from '../../editor/state';

/** Metres. A model outside this range was not made in metres, and is brought to the last size. */
const [SMALLEST, LARGEST, FITTED] = [0.1, 40, 4];

const knownFootprint = memoised(footprintOf);

export const footprintFor = (mesh: Mesh | undefined): Prop['footprint'] => mesh && knownFootprint(mesh);

/** How to place a model: as the scene's others are, or else on the ground at a sensible size, blocking lamps. */
export function stampFor({ props }: Scene, model: string, mesh: Mesh | undefined): PropStamp {
  const placed = props.find((prop) => prop.model === model);
  if (placed) return { model, scale: placed.scale, lift: placed.lift, footprint: placed.footprint };
  if (!mesh) return { model };
  const foot = mesh.positions.reduce((low, value, i) => (i % 3 === 2 ? Math.min(low, value) : low), 0);
  const size = Math.max(2 * mesh.radius, mesh.height - foot);
  const scale = size === 0 || (size >= SMALLEST && size <= LARGEST) ? 1 : Number((FITTED / size).toPrecision(2));
  // A little below the origin is a foundation. More is a model that was centred on it.
  const lift = -foot > mesh.height / 3 ? Number((-foot * scale).toFixed(2)) : 0;
  return { model, scale, lift, footprint: footprintFor(mesh) };
}
