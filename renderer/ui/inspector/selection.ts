import { withIds } from '../../../shared/scene/lookup';
import type { Entity } from '../../../shared/scene/entities';
import type { Hull, Layer, Light, Marker, Scene, Sprite } from '../../../shared/scene/schema';

export interface ValueOf {
  light: Light;
  hull: Hull;
  sprite: Sprite;
  marker: Marker;
}

export type Selected = { readonly [Kind in Entity['kind']]: readonly ValueOf[Kind][] } & {
  /** The layers that hold a selected sprite. */
  readonly layers: readonly Layer[];
};

export function selectedByKind(scene: Scene, ids: ReadonlySet<string>): Selected {
  return {
    light: withIds(scene.lights, ids),
    hull: withIds(scene.hulls, ids),
    marker: withIds(scene.markers, ids),
    sprite: ([] as Sprite[]).concat(...scene.layers.map(({ sprites }) => withIds(sprites, ids))),
    layers: scene.layers.filter(({ sprites }) => withIds(sprites, ids).length > 0),
  };
}
