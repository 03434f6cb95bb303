import type { Hull, Layer, Light, Scene, Sprite } from './schema';

/** Something in a scene that can be selected. */
export type Entity =
  | { readonly kind: 'light'; readonly value: Light }
  | { readonly kind: 'hull'; readonly value: Hull }
  | { readonly kind: 'sprite'; readonly value: Sprite; readonly layer: Layer };

/** The entities with these ids, in file order. Unknown ids are skipped. */
export function findEntities(scene: Scene, ids: ReadonlySet<string>): Entity[] {
  const found: Entity[] = [];
  if (ids.size === 0) return found;
  for (const value of scene.lights) if (ids.has(value.id)) found.push({ kind: 'light', value });
  for (const value of scene.hulls) if (ids.has(value.id)) found.push({ kind: 'hull', value });
  for (const layer of scene.layers) {
    for (const value of layer.sprites) if (ids.has(value.id)) found.push({ kind: 'sprite', value, layer });
  }
  return found;
}
