import type { Regl } from 'regl';
import { toRadians } from '../../shared/geometry/scalar';
import { createChangeCheck } from '../../shared/scene/memo';
import type { Prop } from '../../shared/scene/schema';
import type { Mesh } from '../../shared/world/mesh';
import { makeNearest, type Wanted } from '../../shared/world/queue';
import { frameBudget, MeshBatches } from './mesh-batches';
import type { StandingPass, WorldContext } from './standing';

const WHITE = [1, 1, 1] as const;

export function createPropPass(regl: Regl): StandingPass {
  const batches = new MeshBatches(regl, 'PROP');
  /** The models that are on the GPU, by path. */
  const made = new Map<string, Mesh>();
  const hasChanged = createChangeCheck();
  let waiting = 0;
  let revision = 0;

  function forgetStale(view: WorldContext): void {
    const used = new Set(view.scene.props.map(({ model }) => model));
    for (const [path, mesh] of made) if (!used.has(path) || view.assets.models.get(path) !== mesh) made.delete(path);
    batches.keep(made.values(), view);
  }

  function queue(view: WorldContext): number {
    const wanted = view.scene.props.flatMap(({ model: key, position: [x, y] }): Wanted<Mesh>[] => {
      const mesh = made.has(key) ? undefined : view.assets.models.get(key);
      const position = [x / view.pixelsPerMetre, y / view.pixelsPerMetre] as const;
      return mesh ? [{ key, position, make: () => batches.warm(mesh, view) }] : [];
    });
    return makeNearest(made, wanted, view.focus, frameBudget(view));
  }

  function add({ model, position, rotation, scale, lift }: Prop, view: WorldContext): void {
    const mesh = made.get(model);
    if (!mesh) return;
    const { box, pixelsPerMetre } = view;
    const x = position[0] / pixelsPerMetre;
    const y = position[1] / pixelsPerMetre;
    const radius = mesh.radius * scale;
    const height = mesh.height * scale + Math.max(lift, 0);
    // The box allows for things of a tree's size, and a tower or a long wall shows from further off.
    const reach = radius + 2 * height;
    if (x < box.minX - reach || x > box.maxX + reach || y < box.minY - reach || y > box.maxY + reach) return;
    const z = Math.max(view.heightAt(x, y), view.scene.terrain?.waterLevel ?? 0);
    if (!view.shows(x, y, z, radius, height)) return;
    batches.add(mesh, { x, y, z, scale, heading: toRadians(rotation), bank: 0, flap: 0, lift, tint: WHITE }, view);
  }

  function render(view: WorldContext, purpose: 'draw' | 'cast'): void {
    for (const prop of view.scene.props) add(prop, view);
    batches.flush(view, purpose);
  }

  return {
    kind: 'still',
    prepare(view) {
      const changed = hasChanged([view.scene.props, view.assets.models, view.images]);
      if (changed) forgetStale(view);
      if (changed || waiting > 0) {
        waiting = queue(view);
        if (made.size > 0 || view.scene.props.length > 0) revision++;
      }
      return { finished: waiting === 0, revision };
    },
    draw: (view) => render(view, 'draw'),
    cast: (view) => render(view, 'cast'),
  };
}
