import { EditError } from './error';
import { mapped, withFields } from './identity';
import { withIds } from './lookup';
import type { Hull, Layer, Light, Marker, Prop, Scene, Sprite, Zone } from './schema';

/** Something in a scene that can be selected. */
export type Entity =
  | { readonly kind: 'light'; readonly value: Light }
  | { readonly kind: 'hull'; readonly value: Hull }
  | { readonly kind: 'marker'; readonly value: Marker }
  | { readonly kind: 'prop'; readonly value: Prop }
  | { readonly kind: 'zone'; readonly value: Zone }
  | { readonly kind: 'sprite'; readonly value: Sprite; readonly layer: Layer };

/** The entities with these ids, in file order. Unknown ids are skipped. */
export function findEntities(scene: Scene, ids: ReadonlySet<string>): Entity[] {
  const found: Entity[] = [];
  if (ids.size === 0) return found;
  for (const value of withIds(scene.props, ids)) found.push({ kind: 'prop', value });
  for (const value of withIds(scene.markers, ids)) found.push({ kind: 'marker', value });
  for (const value of withIds(scene.zones, ids)) found.push({ kind: 'zone', value });
  for (const value of withIds(scene.lights, ids)) found.push({ kind: 'light', value });
  for (const value of withIds(scene.hulls, ids)) found.push({ kind: 'hull', value });
  for (const layer of scene.layers) {
    for (const value of withIds(layer.sprites, ids)) found.push({ kind: 'sprite', value, layer });
  }
  return found;
}

export function findLayer(scene: Scene, id: string): Layer {
  const layer = scene.layers.find((candidate) => candidate.id === id);
  if (!layer) throw new EditError(`There is no layer "${id}"`);
  return layer;
}

export function mapSpriteLists(scene: Scene, change: (layer: Layer) => readonly Sprite[]): readonly Layer[] {
  return mapped(scene.layers, (layer) => withFields(layer, { sprites: change(layer) }));
}

/** Maps the lights of the scene and of its prefabs. */
export function mapAllLights(scene: Scene, change: <Item extends Omit<Light, 'id'>>(light: Item) => Item): Scene {
  return withFields(scene, {
    lights: mapped(scene.lights, change),
    prefabs: mapped(scene.prefabs, (prefab) => withFields(prefab, { lights: mapped(prefab.lights, change) })),
  });
}

export function mapSprites(scene: Scene, change: (sprite: Sprite, layer: Layer) => Sprite): readonly Layer[] {
  return mapSpriteLists(scene, (layer) => mapped(layer.sprites, (sprite) => change(sprite, layer)));
}
