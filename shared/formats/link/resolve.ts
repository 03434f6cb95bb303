// A linked scene has two forms. The stripped one is saved; the resolved one also holds all that the map gives.
import { mapped, withoutField } from '../../scene/identity';
import type { Layer, Link, Rules, Scene } from '../../scene/schema';
import type { SourceMap } from '../source-map';
import { carried, carriersOf } from './carriers';
import { baseOf } from './claims';
import { isDerived } from './ids';
import { inOrder, savedOrder } from './layer-order';
import { HULL, LAYER, LIGHT, MARKER, overridden, overrideOf, SPRITE, TILESET } from './overrides';
import type { Item, Kind } from './overrides';
import { sharing } from './sharing';
import { anchoredTo } from './shift';

const byId = <Value extends { readonly id: string }>(list: readonly Value[]): Map<string, Value> =>
  new Map(list.map((item) => [item.id, item]));

/** Adds what the map gives under the scene's rules and overrides. Throws `SceneError` or `MapError`. */
export function resolveLink(stripped: Scene, map: SourceMap): Scene {
  if (!stripped.link) return stripped;
  const scene = anchoredTo(stripped, stripped.link, map);
  const base = baseOf(scene, map);
  const overrides = byId(scene.link.overrides);
  // A sprite that was moved to another layer is saved whole, and stands in for the map's.
  const saved = [scene.lights, scene.hulls, scene.markers, ...scene.layers.map(({ sprites }) => sprites)];
  for (const list of saved) for (const { id } of list) if (isDerived(id)) overrides.set(id, { id, removed: true });

  function edited<Value extends Item>(kind: Kind<Value>, list: readonly Value[]): readonly Value[] {
    if (overrides.size === 0) return list;
    const kept = list.filter(({ id }) => !overrides.get(id)?.removed);
    return mapped(kept, (item) => {
      const override = overrides.get(item.id);
      return override ? overridden(kind, item, override) : item;
    });
  }

  // A saved layer with the id of one of the map's holds the sprites that were placed on that one by hand.
  const ownLayers = byId(scene.layers);
  const layers = edited(LAYER, base.layers).map((layer): Layer => {
    const placed = ownLayers.get(layer.id)?.sprites ?? [];
    ownLayers.delete(layer.id);
    const sprites = edited(SPRITE, layer.sprites);
    return placed.length === 0 && sprites === layer.sprites ? layer : { ...layer, sprites: [...sprites, ...placed] };
  });
  const tilesets = byId(edited(TILESET, base.tilesets));
  const attached = carried(scene, layers, scene.link.carriers);
  return {
    ...scene,
    tilesets: [...tilesets.values(), ...scene.tilesets.filter(({ id }) => !tilesets.has(id))],
    layers: inOrder(layers, [...ownLayers.values()], scene.link.layerOrder),
    lights: edited(LIGHT, base.lights).concat(attached.lights),
    hulls: edited(HULL, base.hulls).concat(attached.hulls),
    markers: edited(MARKER, base.markers).concat(scene.markers),
  };
}

/** Takes out what the map gives, and keeps each edit of it as an override. `map` is the one that was resolved. */
export function stripLink(scene: Scene, map: SourceMap): Scene {
  const { link } = scene;
  if (!link) return scene;
  const base = baseOf(scene, map);
  // Those that nothing below replaces are orphans, and stay.
  const overrides = byId(link.overrides);

  function own<Value extends Item>(kind: Kind<Value>, derived: readonly Value[], list: readonly Value[]): Value[] {
    const unseen = byId(derived);
    const rest = list.filter((item) => {
      const original = unseen.get(item.id);
      if (!original) return true;
      unseen.delete(item.id);
      const override = overrideOf(kind, original, item);
      if (override) overrides.set(item.id, override);
      else overrides.delete(item.id);
      return false;
    });
    for (const id of unseen.keys()) overrides.set(id, { id, removed: true });
    return rest;
  }

  own(LAYER, base.layers, scene.layers);
  const baseLayers = byId(base.layers);
  const layers = scene.layers.flatMap((layer) => {
    const original = baseLayers.get(layer.id);
    if (!original) return [layer];
    const sprites = own(SPRITE, original.sprites, layer.sprites);
    return sprites.length > 0 ? [{ ...withoutField(layer, 'tiles'), sprites }] : [];
  });
  // Own layers may paint with the map's tilesets, and keep a copy in case the map drops one.
  const inUse = new Set(layers.flatMap(({ tiles }) => tiles?.tilesets.map(({ tileset }) => tileset) ?? []));
  const ownTilesets = new Set(own(TILESET, base.tilesets, scene.tilesets));
  const rest = {
    layers,
    tilesets: scene.tilesets.filter((tileset) => ownTilesets.has(tileset) || inUse.has(tileset.id)),
    lights: own(LIGHT, base.lights, scene.lights),
    hulls: own(HULL, base.hulls, scene.hulls),
    markers: own(MARKER, base.markers, scene.markers),
  };
  const layerOrder = savedOrder(scene.layers, base.layers);
  const carriers = carriersOf(rest, scene.layers, link.carriers);
  const sorted = [...overrides.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  return {
    ...scene,
    ...rest,
    link: {
      ...withoutField(withoutField(link, 'layerOrder'), 'carriers'),
      overrides: sorted,
      ...(layerOrder && { layerOrder }),
      ...(carriers.length > 0 && { carriers }),
    },
  };
}

/** Moves a resolved scene to a new version of its map. What did not change keeps its identity. */
export function rebaseLink(scene: Scene, before: SourceMap, after: SourceMap): Scene {
  return sharing(scene, resolveLink(stripLink(scene, before), after));
}

function withLinkChanged(scene: Scene, map: SourceMap, change: (link: Link) => Link): Scene {
  const stripped = stripLink(scene, map);
  return stripped.link ? sharing(scene, resolveLink({ ...stripped, link: change(stripped.link) }, map)) : scene;
}

export function withRules(scene: Scene, map: SourceMap, rules: Rules): Scene {
  return withLinkChanged(scene, map, (link) => ({ ...link, rules }));
}

/** Returns things to what the map gives, brings back deleted ones, and forgets orphans. */
export function resetOverrides(scene: Scene, map: SourceMap, ids: ReadonlySet<string>): Scene {
  return withLinkChanged(scene, map, (link) => ({
    ...link,
    overrides: link.overrides.filter(({ id }) => !ids.has(id)),
  }));
}
