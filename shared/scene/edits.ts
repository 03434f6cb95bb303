// Every edit is pure. It keeps the identity of whatever it does not change, the scene itself included, and it throws
// `EditError` sooner than make a scene that the parser would refuse. New ids must come from `newId`.
import type * as z from 'zod';
import type { Point } from '../geometry/box';
import { insertForMerging } from './create';
import { describeIssues } from './issues';
import { LIMITS } from './limits';
import { hullSchema, layerSchema, lightSchema, sceneSchema, spriteSchema } from './schema';
import type { Hull, Layer, Light, Lighting, Scene, Sprite } from './schema';

/** An edit that was refused. The message is for the user. */
export class EditError extends Error {
  override name = 'EditError';
}

type Patch<Value> = Partial<Omit<Value, 'id' | 'sprites'>>;
type Settings = Pick<Scene, 'origin' | 'size' | 'backgroundColor' | 'lighting' | 'properties'>;

function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (!result.success) throw new EditError(describeIssues(value, result.error.issues));
  return result.data;
}

function counted(scene: Scene): Scene {
  const { lights, hulls, layers } = scene;
  const sprites = layers.reduce((sum, layer) => sum + layer.sprites.length, 0);
  const counts = [
    ['lights', lights.length],
    ['hulls', hulls.length],
    ['layers', layers.length],
    ['sprites', sprites],
  ] as const;
  for (const [kind, count] of counts) {
    if (count > LIMITS[kind]) throw new EditError(`A scene holds at most ${LIMITS[kind]} ${kind}`);
  }
  return scene;
}

/** Replaces fields, or returns the same object if each already is that value. */
function withFields<Value extends object>(value: Value, fields: Partial<Value>): Value {
  const same = Object.entries(fields).every(([key, field]) => Reflect.get(value, key) === field);
  return same ? value : { ...value, ...fields };
}

function changesNothing(value: object, patch: object): boolean {
  return Object.entries(patch).every(
    ([key, field]) => JSON.stringify(Reflect.get(value, key)) === JSON.stringify(field),
  );
}

function patched<Value extends object>(schema: z.ZodType<Value>, value: Value, patch: object): Value {
  return changesNothing(value, patch) ? value : checked(schema, { ...value, ...patch });
}

/** Maps a list, or returns the same list if no item changed. */
function mapped<Item>(list: readonly Item[], change: (item: Item) => Item): readonly Item[] {
  const next = list.map(change);
  return next.some((item, index) => item !== list[index]) ? next : list;
}

function without<Item extends { readonly id: string }>(
  list: readonly Item[],
  ids: ReadonlySet<string>,
): readonly Item[] {
  const next = list.filter((item) => !ids.has(item.id));
  return next.length < list.length ? next : list;
}

function mapSpriteLists(scene: Scene, change: (layer: Layer) => readonly Sprite[]): readonly Layer[] {
  return mapped(scene.layers, (layer) => withFields(layer, { sprites: change(layer) }));
}

export function addLights(scene: Scene, added: readonly Light[]): Scene {
  const lights = added.reduce((list, light) => insertForMerging(list, checked(lightSchema, light)), scene.lights);
  return counted(withFields(scene, { lights }));
}

export function addHulls(scene: Scene, added: readonly Hull[]): Scene {
  const hulls = added.reduce((list, hull) => insertForMerging(list, checked(hullSchema, hull)), scene.hulls);
  return counted(withFields(scene, { hulls }));
}

/** Puts sprites on top of a layer. */
export function addSprites(scene: Scene, layerId: string, added: readonly Sprite[]): Scene {
  if (!scene.layers.some((layer) => layer.id === layerId)) throw new EditError(`There is no layer "${layerId}"`);
  const sprites = added.map((sprite) => checked(spriteSchema, sprite));
  const layers = mapSpriteLists(scene, (layer) =>
    layer.id === layerId ? [...layer.sprites, ...sprites] : layer.sprites,
  );
  return counted({ ...scene, layers });
}

export function updateLight(scene: Scene, id: string, patch: Patch<Light>): Scene {
  const lights = mapped(scene.lights, (light) => (light.id === id ? patched(lightSchema, light, patch) : light));
  return withFields(scene, { lights });
}

export function updateHull(scene: Scene, id: string, patch: Patch<Hull>): Scene {
  const hulls = mapped(scene.hulls, (hull) => (hull.id === id ? patched(hullSchema, hull, patch) : hull));
  return withFields(scene, { hulls });
}

export function updateSprite(scene: Scene, id: string, patch: Patch<Sprite>): Scene {
  const layers = mapSpriteLists(scene, ({ sprites }) =>
    mapped(sprites, (sprite) => (sprite.id === id ? patched(spriteSchema, sprite, patch) : sprite)),
  );
  return withFields(scene, { layers });
}

/** Ring 0 is the hull's `points`, and ring n is its hole n - 1. */
export function moveVertex(scene: Scene, id: string, vertex: { ring: number; index: number }, to: Point): Scene {
  const hull = scene.hulls.find((candidate) => candidate.id === id);
  if (!hull) return scene;
  const move = (points: readonly Point[], ring: number): readonly Point[] =>
    ring === vertex.ring ? points.map((point, index) => (index === vertex.index ? to : point)) : points;
  return updateHull(scene, id, { points: move(hull.points, 0), holes: hull.holes.map((hole, n) => move(hole, n + 1)) });
}

export function removeEntities(scene: Scene, ids: ReadonlySet<string>): Scene {
  return withFields(scene, {
    lights: without(scene.lights, ids),
    hulls: without(scene.hulls, ids),
    layers: mapSpriteLists(scene, (layer) => without(layer.sprites, ids)),
  });
}

// A drag may move thousands of entities a frame, so it checks the one rule that it can break, without zod.
function shifted(coordinate: number, by: number): number {
  if (by === 0) return coordinate;
  // To a millionth, or 100.1 - 100 would be saved as 0.09999999999999432.
  const result = Math.round((coordinate + by) * 1e6) / 1e6 + 0;
  if (Math.abs(result) <= LIMITS.coordinate) return result;
  throw new EditError(`Nothing can lie further than ${LIMITS.coordinate} from the origin`);
}

/** Moves entities by `delta`, and those in screen-space layers by `screenDelta`. */
export function moveEntities(scene: Scene, ids: ReadonlySet<string>, delta: Point, screenDelta = delta): Scene {
  if (delta[0] === 0 && delta[1] === 0) return scene;
  const shift = ([x, y]: Point, [dx, dy]: Point): Point => [shifted(x, dx), shifted(y, dy)];
  const shiftRing = (ring: readonly Point[]): Point[] => ring.map((point) => shift(point, delta));
  const shiftAll = <Item extends Light | Sprite>(list: readonly Item[], by: Point): readonly Item[] =>
    mapped(list, (item) => (ids.has(item.id) ? { ...item, position: shift(item.position, by) } : item));
  return withFields(scene, {
    lights: shiftAll(scene.lights, delta),
    hulls: mapped(scene.hulls, (hull) =>
      ids.has(hull.id) ? { ...hull, points: shiftRing(hull.points), holes: hull.holes.map(shiftRing) } : hull,
    ),
    layers: mapSpriteLists(scene, ({ sprites, space }) => shiftAll(sprites, space === 'screen' ? screenDelta : delta)),
  });
}

/**
 * Copies entities in place; `newIds` maps each original's id to its copy's. Sprites go on top of their layer. Lights
 * and hulls go before their originals, which spreads them through the file as `insertForMerging` does, in one pass.
 */
export function copyEntities(scene: Scene, newIds: ReadonlyMap<string, string>): Scene {
  const copy = <Item extends Light | Hull | Sprite>(item: Item): Item[] => {
    const id = newIds.get(item.id);
    return id === undefined ? [] : [{ ...item, id }];
  };
  const ifLonger = <Item>(list: readonly Item[], next: Item[]): readonly Item[] =>
    next.length > list.length ? next : list;
  const beside = <Item extends Light | Hull>(list: readonly Item[]): readonly Item[] =>
    ifLonger(
      list,
      list.flatMap((item) => [...copy(item), item]),
    );
  const layers = mapSpriteLists(scene, ({ sprites }) => ifLonger(sprites, [...sprites, ...sprites.flatMap(copy)]));
  return counted(withFields(scene, { lights: beside(scene.lights), hulls: beside(scene.hulls), layers }));
}

/** Puts a layer on top of its plane. */
export function addLayer(scene: Scene, layer: Layer): Scene {
  return counted({ ...scene, layers: [...scene.layers, checked(layerSchema, layer)] });
}

export function updateLayer(scene: Scene, id: string, patch: Patch<Layer>): Scene {
  const layers = mapped(scene.layers, (layer) => {
    if (layer.id !== id || changesNothing(layer, patch)) return layer;
    return { ...checked(layerSchema, { ...layer, ...patch, sprites: [] }), sprites: layer.sprites };
  });
  return withFields(scene, { layers });
}

/** Removes a layer with its sprites. */
export function removeLayer(scene: Scene, id: string): Scene {
  return withFields(scene, { layers: without(scene.layers, new Set([id])) });
}

export function moveLayer(scene: Scene, id: string, toIndex: number): Scene {
  const layer = scene.layers.find((candidate) => candidate.id === id);
  const index = Math.max(0, Math.min(scene.layers.length - 1, toIndex));
  if (!layer || scene.layers[index] === layer) return scene;
  const layers = scene.layers.filter((other) => other !== layer);
  layers.splice(index, 0, layer);
  return { ...scene, layers };
}

export function updateScene(scene: Scene, patch: Partial<Settings>): Scene {
  if (changesNothing(scene, patch)) return scene;
  const next = { ...scene, ...patch };
  checked(sceneSchema, { ...next, lights: [], hulls: [], layers: [] });
  return next;
}

export function updateLighting(scene: Scene, patch: Partial<Lighting>): Scene {
  return updateScene(scene, { lighting: { ...scene.lighting, ...patch } });
}
