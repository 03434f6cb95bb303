// What a game does to a level, as functions from scene to scene. What they leave alone keeps its identity, which is
// how the renderer knows what to redraw.
import { SUN_GROUP } from '../../shared/bake/manifest';
import { groupNames, groupState } from '../../shared/lighting/groups';
import { splitByMode } from '../../shared/lighting/modes';
import { sameValue } from '../../shared/scene/identity';
import type { Group, Hull, Light, Scene, Sprite } from '../../shared/scene/schema';
import { checkedCopy } from './checks';
import { fillHull, fillLight } from './fill';

export type LightFields = Partial<Omit<Light, 'id' | 'mode'>>;
export type HullFields = Partial<Omit<Hull, 'id'>>;
export type SpriteFields = Partial<Omit<Sprite, 'id'>>;
export type GroupFields = Partial<Omit<Group, 'name'>>;

/** Fixes each light's mode as the bake found it, or a door that a game adds would draw a baked light a second time. */
export function withFixedModes(scene: Scene): Scene {
  const { baked, live } = splitByMode(scene);
  const fixed = (lights: readonly Light[], mode: Light['mode']): Light[] => lights.map((light) => ({ ...light, mode }));
  return { ...scene, lights: [...fixed(baked, 'baked'), ...fixed(live, 'live')] };
}

/** What a game moves is mostly what it added, which is last. */
const indexOf = (list: readonly { readonly id: string }[], id: string): number =>
  list.findLastIndex((item) => item.id === id);

/** Replaces an item, or appends it at index -1. Setting what is already so changes nothing. */
function put<Item>(list: readonly Item[], index: number, item: Item): readonly Item[] {
  if (index < 0) return [...list, item];
  return sameValue(list[index], item) ? list : list.with(index, item);
}

function refuseBaked(light: Light | undefined): void {
  if (light?.mode !== 'baked') return;
  throw new Error(`The light "${light.id}" is baked. Set its mode to "live" in the editor, or switch its group.`);
}

export function setLight(scene: Scene, id: string, fields: LightFields): Scene {
  const index = indexOf(scene.lights, id);
  const old = index < 0 ? undefined : scene.lights[index];
  refuseBaked(old);
  const { position = old?.position, ...rest } = checkedCopy(`light "${id}"`, fields);
  if (!position) throw new Error(`There is no light "${id}" yet, so it needs a position.`);
  return { ...scene, lights: put(scene.lights, index, fillLight({ ...old, ...rest, id, position, mode: 'live' })) };
}

export function removeLight(scene: Scene, id: string): Scene {
  const index = indexOf(scene.lights, id);
  if (index < 0) return scene;
  refuseBaked(scene.lights[index]);
  return { ...scene, lights: scene.lights.toSpliced(index, 1) };
}

export function setHull(scene: Scene, id: string, fields: HullFields): Scene {
  const index = indexOf(scene.hulls, id);
  const old = index < 0 ? undefined : scene.hulls[index];
  const { points = old?.points ?? [], ...rest } = checkedCopy(`hull "${id}"`, fields);
  if (points.length < 2) throw new Error(`The hull "${id}" needs at least two points.`);
  return { ...scene, hulls: put(scene.hulls, index, fillHull({ ...old, ...rest, id, points })) };
}

export function removeHull(scene: Scene, id: string): Scene {
  const index = indexOf(scene.hulls, id);
  return index < 0 ? scene : { ...scene, hulls: scene.hulls.toSpliced(index, 1) };
}

export function setDoor(scene: Scene, id: string, door: NonNullable<Hull['door']>): Scene {
  if (!scene.hulls[indexOf(scene.hulls, id)]?.door) throw new Error(`The level has no door "${id}".`);
  if (door !== 'open' && door !== 'closed') throw new Error(`A door is "open" or "closed", not ${String(door)}.`);
  return setHull(scene, id, { door });
}

export function setGroup(scene: Scene, name: string, fields: GroupFields): Scene {
  const index = scene.groups.findIndex((group) => group.name === name);
  const names = [...new Set([...groupNames(scene), ...(scene.sun ? [SUN_GROUP] : [])])];
  if (index < 0 && !names.includes(name)) {
    throw new Error(`The level has no group "${name}". It has: ${names.join(', ') || 'none'}.`);
  }
  const group = { ...groupState(scene.groups, name), ...checkedCopy(`group "${name}"`, fields), name };
  return { ...scene, groups: put(scene.groups, index, group) };
}

export function setSprite(scene: Scene, id: string, fields: SpriteFields): Scene {
  for (const [at, layer] of scene.layers.entries()) {
    const index = indexOf(layer.sprites, id);
    if (index < 0) continue;
    const sprite = { ...layer.sprites[index], ...checkedCopy(`sprite "${id}"`, fields), id };
    const sprites = put(layer.sprites, index, sprite);
    return sprites === layer.sprites ? scene : { ...scene, layers: scene.layers.with(at, { ...layer, sprites }) };
  }
  throw new Error(`The level has no sprite "${id}".`);
}
