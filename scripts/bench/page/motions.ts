// What changes from one timed frame to the next.
import type { Frame } from '../../../renderer/engine/frame';
import type { Light, Scene } from '../../../shared/scene/schema';
import { setCells } from '../../../shared/scene/tile-edits';
import type { Motion } from '../trial';

export const WIDTH = 1280;
export const HEIGHT = 720;
/** World units a frame. */
const PAN_STEP = 12;

/** From the scene of the frame before, and this frame's number. */
type Advance = (scene: Scene, frame: number) => Pick<Frame, 'scene' | 'camera'>;

const moved = (light: Light, frame: number): Light => ({
  ...light,
  position: [light.position[0] + (frame % 2 === 0 ? 0.5 : -0.5), light.position[1]],
});

const fromOrigin = ({ origin }: Scene, distance = 0): Frame['camera'] => ({
  x: origin[0] + distance,
  y: origin[1] + distance,
  zoom: 1,
});

const moveAll: Advance = (scene, frame) => ({
  scene: { ...scene, lights: scene.lights.map((light) => moved(light, frame)) },
  camera: fromOrigin(scene),
});

function moveOne(start: Scene): Advance {
  const [x, y] = [start.origin[0] + start.size[0] / 2, start.origin[1] + start.size[1] / 2];
  const distance = ({ position }: Light): number => Math.hypot(position[0] - x, position[1] - y);
  const nearest = start.lights.reduce((best, light) => (distance(light) < distance(best) ? light : best));
  const index = start.lights.indexOf(nearest);
  return (scene, frame) => ({
    scene: { ...scene, lights: scene.lights.with(index, moved(scene.lights[index], frame)) },
    camera: { x: x - WIDTH / 2, y: y - HEIGHT / 2, zoom: 1 },
  });
}

const pan: Advance = (scene, frame) => ({ scene, camera: fromOrigin(scene, frame * PAN_STEP) });

function paint(start: Scene): Advance {
  const layer = start.layers.find(({ tiles }) => tiles);
  if (!layer) throw new Error('The scene has no tile layer to paint.');
  // The floor has no tile 40, so every step is a change.
  return (scene, frame) => ({ scene: setCells(scene, layer.id, [[10 + frame, 20, 40]]), camera: fromOrigin(scene) });
}

export const MOTIONS: Record<Motion, (start: Scene) => Advance> = {
  all: () => moveAll,
  one: moveOne,
  pan: () => pan,
  paint,
};
