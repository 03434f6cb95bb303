import { mapParts } from './attachments';
import { mapSprites } from './entities';
import { SceneError } from './error';
import { mapped, withFields, withoutField } from './identity';
import { availablePresets } from './presets';
import type { Light, Scene } from './schema';

/** Starts the id of whatever a linked map gives. Those things are not in the file. */
export const DERIVED_PREFIX = 'map:';

const comesFromMap = (scene: Scene, id: string): boolean => scene.link !== undefined && id.startsWith(DERIVED_PREFIX);

/** Tiles hold no values of their own, so without their tileset they could only vanish. Throws `SceneError`. */
export function checkTilesets(scene: Scene): void {
  const known = new Set(scene.tilesets.map(({ id }) => id));
  scene.layers.forEach(({ id, tiles }, index) => {
    const missing = tiles?.tilesets.find(({ tileset }) => !known.has(tileset) && !comesFromMap(scene, tileset));
    if (missing) {
      throw new SceneError(
        `layer "${id}" (layers[${index}]), tiles.tilesets: there is no tileset "${missing.tileset}"`,
      );
    }
  });
}

/**
 * Drops each `attachedTo`, `preset` and `prefab` that names nothing, as after a merge in which one branch deleted what
 * the other used. Entities hold their own values, so the scene looks the same.
 */
export function withoutDanglingLinks(scene: Scene): Scene {
  // A map's rules use the built-in presets without copying them in, and so does a copy of a light that they give.
  const presets = new Set(availablePresets(scene).map(({ id }) => id));
  const prefabs = new Set(scene.prefabs.map(({ id }) => id));
  const missing = new Set<string | undefined>();
  for (const parts of [scene.lights, scene.hulls]) {
    for (const { attachedTo } of parts)
      if (attachedTo !== undefined && !comesFromMap(scene, attachedTo)) missing.add(attachedTo);
  }
  const layers = mapSprites(scene, (sprite, { space }) => {
    if (missing.size > 0 && space === 'world') missing.delete(sprite.id);
    return sprite.prefab === undefined || prefabs.has(sprite.prefab) ? sprite : withoutField(sprite, 'prefab');
  });
  const linked = <Item extends Pick<Light, 'preset'>>(light: Item): Item =>
    light.preset === undefined || presets.has(light.preset) ? light : withoutField(light, 'preset');
  const next = withFields(scene, {
    layers,
    lights: mapped(scene.lights, linked),
    prefabs: mapped(scene.prefabs, (prefab) => withFields(prefab, { lights: mapped(prefab.lights, linked) })),
  });
  if (missing.size === 0) return next;
  return mapParts(next, (part) => (missing.has(part.attachedTo) ? withoutField(part, 'attachedTo') : part));
}
