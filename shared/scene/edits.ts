// Every edit is pure. It keeps the identity of whatever it does not change, the scene itself included, and it throws
// `EditError` sooner than make a scene that the parser would refuse. New ids must come from `newId`.
import { translation, type Affine } from '../geometry/affine';
import type { Point } from '../geometry/box';
import { clamp } from '../geometry/scalar';
import { detach, goesWith, placedHull, placedLight, spriteMotion, type Part } from './attachments';
import { checked, counted, patched } from './checks';
import { insertAllForMerging } from './create';
import { findLayer, mapSpriteLists, mapSprites, type Entity } from './entities';
import { mapped, sameValue, withFields, without, withoutField } from './identity';
import { mappedWithIds } from './lookup';
import {
  hullSchema,
  layerSchema,
  lightSchema,
  markerSchema,
  sceneSchema,
  spriteSchema,
  zoneSchema,
  type Hull,
  type Layer,
  type Light,
  type Lighting,
  type Marker,
  type Prop,
  type Scene,
  type Sprite,
  type Zone,
} from './schema';
import type { ImageSizes } from './sprite';
import { transformEach } from './transform';
import { propSchema } from './world-schema';

export { EditError } from './error';

type Patch<Value> = Partial<Omit<Value, 'id' | 'sprites'>>;
export type EntityPatch = Patch<Light> | Patch<Hull> | Patch<Sprite> | Patch<Marker> | Patch<Zone> | Patch<Prop>;
type Settings = Pick<
  Scene,
  'origin' | 'size' | 'backgroundColor' | 'lighting' | 'gameCamera' | 'project' | 'shareRules' | 'link' | 'properties'
>;

function changesNothing(value: object, patch: object): boolean {
  return Object.entries(patch).every(([key, field]) => sameValue(Reflect.get(value, key), field));
}

export function addLights(scene: Scene, added: readonly Light[]): Scene {
  const lights = added.map((light) => checked(lightSchema, light));
  return counted(withFields(scene, { lights: insertAllForMerging(scene.lights, lights) }));
}

export function addHulls(scene: Scene, added: readonly Hull[]): Scene {
  const hulls = added.map((hull) => checked(hullSchema, hull));
  return counted(withFields(scene, { hulls: insertAllForMerging(scene.hulls, hulls) }));
}

export function addMarkers(scene: Scene, added: readonly Marker[]): Scene {
  const markers = added.map((marker) => checked(markerSchema, marker));
  return counted(withFields(scene, { markers: insertAllForMerging(scene.markers, markers) }));
}

export function addProps(scene: Scene, added: readonly Prop[]): Scene {
  const props = added.map((prop) => checked(propSchema, prop));
  return counted(withFields(scene, { props: insertAllForMerging(scene.props, props) }));
}

/** Puts zones on top of the others. */
export function addZones(scene: Scene, added: readonly Zone[]): Scene {
  return counted({ ...scene, zones: scene.zones.concat(added.map((zone) => checked(zoneSchema, zone))) });
}

/** Puts sprites on top of a layer. */
export function addSprites(scene: Scene, layerId: string, added: readonly Sprite[]): Scene {
  const target = findLayer(scene, layerId);
  const sprites = added.map((sprite) => checked(spriteSchema, sprite));
  const layers = mapSpriteLists(scene, (layer) => (layer === target ? layer.sprites.concat(sprites) : layer.sprites));
  return counted({ ...scene, layers });
}

/**
 * Patches each entity with the fields that `patchOf` returns; `undefined` clears an optional field. What is attached
 * to a sprite follows it, unless its own patch places it. Following a turn or a flip needs the image's size.
 */
export function updateEntities(
  scene: Scene,
  ids: ReadonlySet<string>,
  patchOf: (entity: Entity) => EntityPatch | undefined,
  sizes: ImageSizes = new Map(),
): Scene {
  const motions = new Map<string | undefined, Affine>();
  const layers = mapSprites(scene, (value, layer) => {
    if (!ids.has(value.id)) return value;
    const next = patched(spriteSchema, value, patchOf({ kind: 'sprite', value, layer }));
    const motion = spriteMotion(value, next, sizes);
    if (motion) motions.set(value.id, motion);
    return next;
  });
  const motionOf = (part: Part): Affine | undefined => (motions.size > 0 ? motions.get(part.attachedTo) : undefined);
  const affected = motions.size === 0 ? ids : undefined;
  return withFields(scene, {
    layers,
    lights: mappedWithIds(scene.lights, affected, (value) => {
      const next = ids.has(value.id) ? patched(lightSchema, value, patchOf({ kind: 'light', value })) : value;
      const motion = motionOf(next);
      return motion && next.position === value.position ? placedLight(next, motion) : next;
    }),
    hulls: mappedWithIds(scene.hulls, affected, (value) => {
      const next = ids.has(value.id) ? patched(hullSchema, value, patchOf({ kind: 'hull', value })) : value;
      const motion = motionOf(next);
      return motion && next.points === value.points ? placedHull(next, motion) : next;
    }),
    zones: mapped(scene.zones, (value) =>
      ids.has(value.id) ? patched(zoneSchema, value, patchOf({ kind: 'zone', value })) : value,
    ),
    props: mappedWithIds(scene.props, ids, (value) => patched(propSchema, value, patchOf({ kind: 'prop', value }))),
    markers: mapped(scene.markers, (value) =>
      ids.has(value.id) ? patched(markerSchema, value, patchOf({ kind: 'marker', value })) : value,
    ),
  });
}

export function updateLight(scene: Scene, id: string, patch: Patch<Light>): Scene {
  const lights = mapped(scene.lights, (light) => (light.id === id ? patched(lightSchema, light, patch) : light));
  return withFields(scene, { lights });
}

export function updateHull(scene: Scene, id: string, patch: Patch<Hull>): Scene {
  const hulls = mapped(scene.hulls, (hull) => (hull.id === id ? patched(hullSchema, hull, patch) : hull));
  return withFields(scene, { hulls });
}

export function updateZone(scene: Scene, id: string, patch: Patch<Zone>): Scene {
  const zones = mapped(scene.zones, (zone) => (zone.id === id ? patched(zoneSchema, zone, patch) : zone));
  return withFields(scene, { zones });
}

export function updateSprite(scene: Scene, id: string, patch: Patch<Sprite>, sizes?: ImageSizes): Scene {
  return updateEntities(scene, new Set([id]), ({ kind }) => (kind === 'sprite' ? patch : undefined), sizes);
}

/** Ring 0 is the `points` of a hull or zone, and ring n is a hull's hole n - 1. */
export function moveVertex(scene: Scene, id: string, vertex: { ring: number; index: number }, to: Point): Scene {
  const move = (points: readonly Point[], ring: number): readonly Point[] =>
    ring === vertex.ring ? points.map((point, index) => (index === vertex.index ? to : point)) : points;
  const zone = scene.zones.find((candidate) => candidate.id === id);
  if (zone) return updateZone(scene, id, { points: move(zone.points, 0) });
  const hull = scene.hulls.find((candidate) => candidate.id === id);
  if (!hull) return scene;
  return updateHull(scene, id, { points: move(hull.points, 0), holes: hull.holes.map((hole, n) => move(hole, n + 1)) });
}

/** Removes entities, and what is attached to them. */
export function removeEntities(scene: Scene, ids: ReadonlySet<string>): Scene {
  return withFields(scene, {
    lights: without(scene.lights, (light) => goesWith(light, ids)),
    hulls: without(scene.hulls, (hull) => goesWith(hull, ids)),
    zones: without(scene.zones, ({ id }) => ids.has(id)),
    props: without(scene.props, ({ id }) => ids.has(id)),
    markers: without(scene.markers, ({ id }) => ids.has(id)),
    layers: mapSpriteLists(scene, (layer) => without(layer.sprites, ({ id }) => ids.has(id))),
  });
}

/** Moves entities by `delta`, and those in screen-space layers by `screenDelta`. */
export function moveEntities(scene: Scene, ids: ReadonlySet<string>, delta: Point, screenDelta = delta): Scene {
  if (delta[0] === 0 && delta[1] === 0) return scene;
  const matrices = { world: translation(delta), screen: translation(screenDelta) };
  return transformEach(
    scene,
    (id, layer) => (ids.has(id) ? matrices[layer?.space ?? 'world'] : undefined),
    undefined,
    ids,
  );
}

/**
 * Copies entities in place; `newIds` maps each original's id to its copy's. Sprites go on top of their layer, with
 * copies of what is attached to them; a part copied without its sprite is free. The rest go before their originals,
 * which spreads them through the file as `insertAllForMerging` does.
 */
export function copyEntities(scene: Scene, newIds: ReadonlyMap<string, string>): Scene {
  const copy = <Item extends Marker | Prop | Sprite | Zone>(item: Item): Item | undefined => {
    const id = newIds.get(item.id);
    return id === undefined ? undefined : { ...item, id };
  };
  let unnamed = 0;
  const copyPart = <Item extends Part>(part: Item): Item | undefined => {
    const id = newIds.get(part.id);
    const attachedTo = part.attachedTo === undefined ? undefined : newIds.get(part.attachedTo);
    // A derived id, not a random one, so that every step of a drag makes the same copy.
    if (attachedTo !== undefined) return { ...part, id: id ?? `${attachedTo}-${unnamed++}`, attachedTo };
    return id === undefined ? undefined : withoutField({ ...part, id }, 'attachedTo');
  };
  const beside = <Item>(list: readonly Item[], copyOf: (item: Item) => Item | undefined): readonly Item[] => {
    const next: Item[] = [];
    for (const item of list) {
      const twin = copyOf(item);
      if (twin) next.push(twin);
      next.push(item);
    }
    return next.length > list.length ? next : list;
  };
  return counted(
    withFields(scene, {
      lights: beside(scene.lights, copyPart),
      hulls: beside(scene.hulls, copyPart),
      zones: beside(scene.zones, copy),
      props: beside(scene.props, copy),
      markers: beside(scene.markers, copy),
      layers: mapSpriteLists(scene, ({ sprites }) => {
        const copies = sprites.map(copy).filter((sprite) => sprite !== undefined);
        return copies.length > 0 ? sprites.concat(copies) : sprites;
      }),
    }),
  );
}

/** Puts a layer on top of its plane. */
export function addLayer(scene: Scene, layer: Layer): Scene {
  return counted({ ...scene, layers: [...scene.layers, checked(layerSchema, layer)] });
}

function spriteIds(scene: Scene, layerId: string): Set<string> {
  return new Set(scene.layers.find(({ id }) => id === layerId)?.sprites.map(({ id }) => id));
}

/** A layer that goes into screen space lets go of its sprites' hulls and lights. */
export function updateLayer(scene: Scene, id: string, patch: Patch<Layer>): Scene {
  const layers = mapped(scene.layers, (layer) => {
    if (layer.id !== id || changesNothing(layer, patch)) return layer;
    // What the patch leaves alone is not checked again, and so keeps its identity.
    const next = checked(layerSchema, { ...layer, tiles: undefined, ...patch, sprites: [] });
    const tiles = 'tiles' in patch ? next.tiles : layer.tiles;
    return { ...next, tiles, sprites: layer.sprites };
  });
  const next = withFields(scene, { layers });
  return patch.space === 'screen' ? detach(next, spriteIds(scene, id)) : next;
}

/** Removes a layer with its sprites and what is attached to them. */
export function removeLayer(scene: Scene, id: string): Scene {
  return withFields(removeEntities(scene, spriteIds(scene, id)), {
    layers: without(scene.layers, (layer) => layer.id === id),
  });
}

export function moveLayer(scene: Scene, id: string, toIndex: number): Scene {
  const layer = scene.layers.find((candidate) => candidate.id === id);
  const index = clamp(toIndex, 0, scene.layers.length - 1);
  if (!layer || scene.layers[index] === layer) return scene;
  const layers = scene.layers.filter((other) => other !== layer);
  layers.splice(index, 0, layer);
  return { ...scene, layers };
}

export function updateScene(scene: Scene, patch: Partial<Settings>): Scene {
  if (changesNothing(scene, patch)) return scene;
  const next = { ...scene, ...patch };
  checked(sceneSchema, {
    ...next,
    tilesets: [],
    prefabs: [],
    terrain: undefined,
    props: [],
    markers: [],
    zones: [],
    lights: [],
    hulls: [],
    layers: [],
  });
  return next;
}

export function updateLighting(scene: Scene, patch: Partial<Lighting>): Scene {
  return updateScene(scene, { lighting: { ...scene.lighting, ...patch } });
}
