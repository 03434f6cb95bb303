import {
  createHull,
  createLayer,
  createLight,
  createMarker,
  createScene,
  createSprite,
} from '../../shared/scene/create';
import type { Hull, Light, Scene, Sprite } from '../../shared/scene/schema';

export const SIZES = new Map([['art/post.png', [40, 20] as const]]);

export const ids = (...list: string[]): Set<string> => new Set(list);

/** A post from (100, 50) to (140, 70), with a hull and a light attached off its centre, among things that are free. */
export function yard(): Scene {
  const points = [
    [100, 50],
    [130, 50],
    [100, 60],
  ] as const;
  return createScene({
    markers: [createMarker({ id: 'gate', type: 'trigger', position: [10, 20], size: [30, 10] })],
    lights: [
      createLight({ id: 'flame', position: [105, 52], radius: 80, attachedTo: 'post' }),
      createLight({ id: 'moon', position: [7, 9] }),
    ],
    hulls: [createHull({ id: 'base', points, attachedTo: 'post' })],
    layers: [
      createLayer({
        id: 'ground',
        sprites: [createSprite({ id: 'post', image: 'art/post.png', position: [100, 50] })],
      }),
      createLayer({ id: 'hud', plane: 'foreground', space: 'screen' }),
    ],
  });
}

function found<Item>(item: Item | undefined): Item {
  if (!item) throw new Error('Not in the scene');
  return item;
}

export const sprite = (scene: Scene, id: string): Sprite =>
  found(scene.layers.flatMap(({ sprites }) => sprites).find((item) => item.id === id));
export const light = (scene: Scene, id: string): Light => found(scene.lights.find((item) => item.id === id));
export const lightOn = (scene: Scene, id: string): Light => found(scene.lights.find((item) => item.attachedTo === id));
export const hullOn = (scene: Scene, id: string): Hull => found(scene.hulls.find((item) => item.attachedTo === id));
