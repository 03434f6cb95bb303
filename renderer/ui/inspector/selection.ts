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

// An edit replaces few of a scene's lists, so the others need not be searched again.
const searched = new WeakMap<readonly object[], { ids: ReadonlySet<string>; found: readonly object[] }>();

function among<Item extends { readonly id: string }>(list: readonly Item[], ids: ReadonlySet<string>): readonly Item[] {
  const known = searched.get(list);
  if (known?.ids === ids) return known.found as readonly Item[];
  const found = ids.size === 0 ? [] : list.filter(({ id }) => ids.has(id));
  searched.set(list, { ids, found });
  return found;
}

export function selectedByKind(scene: Scene, ids: ReadonlySet<string>): Selected {
  return {
    light: among(scene.lights, ids),
    hull: among(scene.hulls, ids),
    marker: among(scene.markers, ids),
    sprite: ([] as Sprite[]).concat(...scene.layers.map(({ sprites }) => among(sprites, ids))),
    layers: scene.layers.filter(({ sprites }) => among(sprites, ids).length > 0),
  };
}
