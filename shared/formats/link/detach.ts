import { mapped, withoutField } from '../../scene/identity';
import type { Layer, Scene } from '../../scene/schema';
import { DERIVED_PREFIX } from '../../scene/links';
import { isDerived } from './ids';
import { sheetName } from './sheets';

/** Makes all that a resolved scene took from its map the scene's own, and drops the link. */
export function detachLink(scene: Scene): Scene {
  if (!scene.link) return scene;
  const lists = [scene.tilesets, scene.layers, scene.lights, scene.hulls, scene.markers];
  const ids = [...lists, ...scene.layers.map(({ sprites }) => sprites)].flatMap((list) => list.map(({ id }) => id));
  // An earlier map may have been detached into the same scene.
  let prefix = '';
  const own = new Set(ids.filter((id) => !isDerived(id)));
  const renamed = (id: string): string => (isDerived(id) ? prefix + id.slice(DERIVED_PREFIX.length) : id);
  while (ids.some((id) => isDerived(id) && own.has(renamed(id)))) prefix += '_';

  function owned<Item extends { readonly id: string; readonly attachedTo?: string }>(item: Item): Item {
    const { id, attachedTo = '' } = item;
    if (!isDerived(id) && !isDerived(attachedTo)) return item;
    return { ...item, id: renamed(id), ...(attachedTo && { attachedTo: renamed(attachedTo) }) };
  }
  function ownedLayer(layer: Layer): Layer {
    const { tiles } = layer;
    return {
      ...owned(layer),
      name: sheetName(layer),
      locked: layer.locked && !isDerived(layer.id),
      sprites: mapped(layer.sprites, owned),
      ...(tiles && {
        tiles: { ...tiles, tilesets: tiles.tilesets.map((use) => ({ ...use, tileset: renamed(use.tileset) })) },
      }),
    };
  }
  return {
    ...withoutField(scene, 'link'),
    tilesets: mapped(scene.tilesets, owned),
    layers: scene.layers.map(ownedLayer),
    lights: mapped(scene.lights, owned),
    hulls: mapped(scene.hulls, owned),
    markers: mapped(scene.markers, owned),
  };
}
