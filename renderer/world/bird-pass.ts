import type { Regl } from 'regl';
import { birdMesh } from '../../shared/world/bird';
import { BIRD_FLOATS, createSky, type Sky } from '../../shared/world/flock-sky';
import { MeshBatches, type Instance } from './mesh-batches';
import type { StandingPass, WorldContext } from './standing';

const WHITE = [1, 1, 1] as const;

export function createBirdPass(regl: Regl): StandingPass {
  const batches = new MeshBatches(regl, 'BIRD');
  const mesh = birdMesh();
  let sky: { readonly key: string; readonly fly: Sky } | undefined;
  let birds: Instance[] = [];

  function render(view: WorldContext, purpose: 'draw' | 'cast'): void {
    for (const bird of birds) batches.add(mesh, bird, view);
    batches.flush(view, purpose);
  }

  return {
    kind: 'moving',
    prepare(view) {
      const { terrain } = view.scene;
      birds = [];
      if (!terrain?.birds) return { finished: true, revision: undefined };
      const key = `${terrain.seed}/${terrain.birds}`;
      if (sky?.key !== key) sky = { key, fly: createSky(terrain.seed, terrain.birds) };
      const floorAt = (x: number, y: number): number => Math.max(view.heightAt(x, y), terrain.waterLevel);
      const poses = sky.fly(view.time, view.focus, floorAt);
      for (let i = 0; i < poses.length; i += BIRD_FLOATS) {
        const x = poses[i];
        const y = poses[i + 1];
        const z = floorAt(x, y);
        const lift = poses[i + 2] - z;
        birds.push({
          x,
          y,
          z,
          scale: poses[i + 6],
          heading: poses[i + 3],
          bank: poses[i + 4],
          flap: poses[i + 5],
          lift,
          tint: WHITE,
        });
      }
      return { finished: true, revision: `${key} at ${view.time} over ${view.focus.join()}` };
    },
    draw: (view) => render(view, 'draw'),
    cast: (view) => render(view, 'cast'),
  };
}
