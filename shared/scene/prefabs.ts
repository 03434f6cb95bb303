// An instance is an ordinary sprite with hulls and lights attached, so nothing that draws knows of prefabs.
import { translation, type Affine } from '../geometry/affine';
import type { Point } from '../geometry/box';
import { distance } from '../geometry/polygon';
import { attach, attachedParts, placedHull, placedLight, spriteMotion, type Part } from './attachments';
import { checked, counted } from './checks';
import { insertAllForMerging, newId } from './create';
import { addHulls, addLights, addSprites } from './edits';
import { findEntities, findLayer, mapSprites } from './entities';
import { EditError } from './error';
import { inherited, mapped, sameValue, upserted, withFields, without, withoutField } from './identity';
import {
  hullSchema,
  lightSchema,
  prefabSchema,
  type Hull,
  type Light,
  type Prefab,
  type Scene,
  type Sprite,
} from './schema';
import type { ImageSizes } from './sprite';

// What an instance takes from its prefab unless it overrides it: every field but those that place or shape it.
const SPRITE_FIELDS = prefabSchema.shape.sprite.omit({ scale: true, flipX: true, flipY: true }).keyof().options;
const LIGHT_FIELDS = lightSchema.omit({ id: true, attachedTo: true, position: true }).keyof().options;
const HULL_FIELDS = hullSchema
  .omit({ id: true, attachedTo: true, points: true, holes: true, open: true })
  .keyof().options;

type Template<Item extends Part> = Omit<Item, 'id' | 'attachedTo'>;

/** The prefab's sprite, upright at the origin: the frame that its hulls and lights are given in. */
export function prefabSprite(prefab: Prefab): Sprite {
  return { ...prefab.sprite, id: prefab.id, position: [0, 0], rotation: 0 };
}

function requirePrefab(scene: Scene, id: string | undefined): Prefab {
  const prefab = scene.prefabs.find((candidate) => candidate.id === id);
  if (prefab) return prefab;
  throw new EditError(id === undefined ? 'This sprite is not an instance of a prefab' : `There is no prefab "${id}"`);
}

function onlySprite(scene: Scene, ids: ReadonlySet<string>): Sprite {
  const [sprite, another] = findEntities(scene, ids).filter((entity) => entity.kind === 'sprite');
  if (!sprite || another) throw new EditError('A prefab holds one sprite: select it, with any hulls and lights');
  return sprite.value;
}

/** Reads a prefab off a sprite and its parts, as they would be at the scale and flips of `frame`. */
function captured(scene: Scene, sprite: Sprite, frame: Sprite, label: Partial<Prefab>, sizes: ImageSizes): Prefab {
  const { scale, flipX, flipY } = frame;
  const upright: Sprite = { ...sprite, scale, flipX, flipY, position: [0, 0], rotation: 0 };
  const matrix = spriteMotion(sprite, upright, sizes) ?? translation([0, 0]);
  const omit = (value: object, keys: string[]): object =>
    Object.fromEntries(Object.entries(value).filter(([key]) => !keys.includes(key)));
  const { lights, hulls } = attachedParts(scene, sprite.id);
  return checked(prefabSchema, {
    ...label,
    sprite: omit(upright, ['id', 'position', 'rotation', 'prefab']),
    hulls: hulls.map((hull) => omit(placedHull(hull, matrix), ['id', 'attachedTo'])),
    lights: lights.map((light) => omit(placedLight(light, matrix), ['id', 'attachedTo'])),
  });
}

/** Makes a prefab of the one sprite among `ids`, its parts, and the hulls and lights among `ids`. They become an instance. */
export function createPrefab(
  scene: Scene,
  ids: ReadonlySet<string>,
  sizes: ImageSizes,
  { id = newId(), name }: { id?: string; name?: string } = {},
): Scene {
  const sprite = onlySprite(scene, ids);
  const joined = attach(scene, ids, sprite.id);
  const label = { id, name: name ?? (sprite.name || sprite.image.replace(/^.*\/|\.[^./]*$/g, '')) };
  return counted({
    ...joined,
    prefabs: upserted(scene.prefabs, captured(joined, sprite, sprite, label, sizes)),
    layers: mapSprites(joined, (other) => (other.id === sprite.id ? { ...other, prefab: id } : other)),
  });
}

/** Adds an instance with its top-left corner at `position`. */
export function placePrefab(scene: Scene, prefabId: string, layerId: string, position: Point, id = newId()): Scene {
  const prefab = requirePrefab(scene, prefabId);
  if (findLayer(scene, layerId).space === 'screen') throw new EditError('A prefab cannot go on a screen-space layer');
  const matrix = translation(position);
  const hulls = prefab.hulls.map((hull) => ({ ...placedHull(hull, matrix), id: newId(), attachedTo: id }));
  const lights = prefab.lights.map((light) => ({ ...placedLight(light, matrix), id: newId(), attachedTo: id }));
  const sprite = { ...prefabSprite(prefab), id, position, prefab: prefabId };
  return addLights(addHulls(addSprites(scene, layerId, [sprite]), hulls), lights);
}

/** How to rebuild one kind of part. */
interface Kind<Item extends Part> {
  readonly templates: (prefab: Prefab) => readonly Template<Item>[];
  readonly place: (template: Template<Item>, matrix: Affine) => Template<Item>;
  readonly anchor: (part: Template<Item>) => Point;
  readonly fields: readonly (keyof Template<Item>)[];
}

const LIGHTS: Kind<Light> = {
  templates: (prefab) => prefab.lights,
  place: placedLight,
  anchor: (light) => light.position,
  fields: LIGHT_FIELDS,
};

const HULLS: Kind<Hull> = {
  templates: (prefab) => prefab.hulls,
  place: placedHull,
  anchor: (hull) => hull.points[0] ?? [0, 0],
  fields: HULL_FIELDS,
};

/** Parts of a prefab have no ids, so they are paired with their counterparts by distance, the closest first. */
function paired<Item extends Part, Other extends Template<Item>>(
  { anchor }: Kind<Item>,
  parts: readonly Template<Item>[],
  others: readonly Other[],
): Map<Template<Item>, Other> {
  const candidates = parts
    .flatMap((part) => others.map((other) => ({ part, other, apart: distance(anchor(part), anchor(other)) })))
    .sort((a, b) => a.apart - b.apart);
  const pairs = new Map<Template<Item>, Other>();
  const taken = new Set<Other>();
  for (const { part, other } of candidates) {
    if (pairs.has(part) || taken.has(other)) continue;
    pairs.set(part, other);
    taken.add(other);
  }
  return pairs;
}

/** An instance to rebuild. Without `before`, it loses its overrides and the parts that its prefab lacks. */
interface Rebuild {
  readonly before: Prefab | undefined;
  readonly after: Prefab;
  /** From the prefab's frame to the world. */
  readonly matrix: Affine;
}

function rebuiltParts<Item extends Part>(
  kind: Kind<Item>,
  list: readonly Item[],
  instances: ReadonlyMap<string, Rebuild>,
): readonly Item[] {
  const owned = new Map<string | undefined, Item[]>([...instances.keys()].map((id) => [id, []]));
  for (const part of list) owned.get(part.attachedTo)?.push(part);
  const replaced = new Map<Item, Item>();
  const removed = new Set<Item>();
  const added: Item[] = [];
  for (const [attachedTo, { before, after, matrix }] of instances) {
    const inWorld = (prefab: Prefab): Template<Item>[] =>
      kind.templates(prefab).map((part) => kind.place(part, matrix));
    const existing = owned.get(attachedTo) ?? [];
    const olds = before ? inWorld(before) : existing;
    const news = inWorld(after);
    const oldOf = paired(kind, news, olds);
    const currentOf = paired(kind, olds, existing);
    for (const part of currentOf.values()) removed.add(part);
    for (const template of news) {
      const old = oldOf.get(template);
      const current = old && currentOf.get(old);
      const part = { ...template, id: current?.id ?? newId(), attachedTo } as Item;
      if (!current) {
        added.push(part);
        continue;
      }
      const overridden = kind.fields.filter((key) => !sameValue(current[key], old[key]));
      const next = inherited(part, part, current, overridden);
      const keys = Object.keys({ ...current, ...next }) as (keyof Item)[];
      replaced.set(current, inherited(current, current, next, keys));
      removed.delete(current);
    }
  }
  const kept = without(list, (part) => removed.has(part));
  return insertAllForMerging(
    mapped(kept, (part) => replaced.get(part) ?? part),
    added,
  );
}

function rebuilt(
  scene: Scene,
  changeOf: (sprite: Sprite) => Omit<Rebuild, 'matrix'> | undefined,
  sizes: ImageSizes,
): Scene {
  const instances = new Map<string, Rebuild>();
  const layers = mapSprites(scene, (sprite, layer) => {
    const change = sprite.prefab === undefined ? undefined : changeOf(sprite);
    if (!change) return sprite;
    const next = inherited(sprite, change.before?.sprite ?? sprite, change.after.sprite, SPRITE_FIELDS);
    const matrix = spriteMotion(prefabSprite(change.after), next, sizes) ?? translation([0, 0]);
    if (layer.space === 'world') instances.set(sprite.id, { ...change, matrix });
    return next;
  });
  const lights = rebuiltParts(LIGHTS, scene.lights, instances);
  return counted(withFields(scene, { layers, lights, hulls: rebuiltParts(HULLS, scene.hulls, instances) }));
}

/** Adds or replaces a prefab, and updates its instances, except the one whose id is `sourceId`. */
export function setPrefab(scene: Scene, after: Prefab, sizes: ImageSizes, sourceId?: string): Scene {
  const before = scene.prefabs.find(({ id }) => id === after.id);
  const next = counted(withFields(scene, { prefabs: upserted(scene.prefabs, after) }));
  if (!before || next === scene) return next;
  return rebuilt(
    next,
    ({ id, prefab }) => (prefab === after.id && id !== sourceId ? { before, after } : undefined),
    sizes,
  );
}

/** Makes the prefab like this instance, and updates the other instances. */
export function applyToPrefab(scene: Scene, spriteId: string, sizes: ImageSizes): Scene {
  const sprite = onlySprite(scene, new Set([spriteId]));
  const prefab = requirePrefab(scene, sprite.prefab);
  return setPrefab(scene, captured(scene, sprite, prefabSprite(prefab), prefab, sizes), sizes, spriteId);
}

/** Makes instances like their prefabs again, where they stand. */
export function revertToPrefab(scene: Scene, ids: ReadonlySet<string>, sizes: ImageSizes): Scene {
  return rebuilt(
    scene,
    ({ id, prefab }) => (ids.has(id) ? { before: undefined, after: requirePrefab(scene, prefab) } : undefined),
    sizes,
  );
}

/** Makes instances ordinary sprites. Their hulls and lights stay attached. */
export function unlinkPrefab(scene: Scene, ids: ReadonlySet<string>): Scene {
  const layers = mapSprites(scene, (sprite) => (ids.has(sprite.id) ? withoutField(sprite, 'prefab') : sprite));
  return withFields(scene, { layers });
}

export function renamePrefab(scene: Scene, id: string, name: string): Scene {
  return withFields(scene, { prefabs: upserted(scene.prefabs, { ...requirePrefab(scene, id), name }) });
}

/** Its instances stay, unlinked. */
export function removePrefab(scene: Scene, id: string): Scene {
  return withFields(scene, {
    prefabs: without(scene.prefabs, (prefab) => prefab.id === id),
    layers: mapSprites(scene, (sprite) => (sprite.prefab === id ? withoutField(sprite, 'prefab') : sprite)),
  });
}
