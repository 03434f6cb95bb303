// The clipboard holds a small scene file, so that it is written, read and checked like any other.
import { translation } from '../geometry/affine';
import { boxAround, boxAt, boxCorners, type Point } from '../geometry/box';
import { goesWith, type Part } from './attachments';
import { counted } from './checks';
import { createLayer, createScene, insertAllForMerging, newId } from './create';
import { findLayer } from './entities';
import { EditError, SceneError } from './error';
import { imagePaths, mapImagePaths, rebasePath } from './images';
import { isObject, parseJson } from './json';
import { parseScene } from './parse';
import { setPreset } from './presets';
import type { Layer, Scene } from './schema';
import { serialiseScene } from './serialise';
import { spriteCorners, type ImageSizes } from './sprite';
import { transformEach } from './transform';
import { mapWorldPaths } from './world-edits';

/** The key, among the fragment's properties, of the path of the scene that it was copied from. */
const COPIED_FROM = 'gloamClipboard';

/** The entities, what is attached to them, and the presets, prefabs and groups that they use. */
export function copyToText(scene: Scene, ids: ReadonlySet<string>, scenePath?: string | null): string {
  const layers = scene.layers
    .map((layer) => ({ ...layer, tiles: undefined, sprites: layer.sprites.filter(({ id }) => ids.has(id)) }))
    .filter(({ sprites }) => sprites.length > 0);
  const usedPrefabs = new Set(layers.flatMap(({ sprites }) => sprites.map(({ prefab }) => prefab)));
  const prefabs = scene.prefabs.filter(({ id }) => usedPrefabs.has(id));
  const lights = scene.lights.filter((light) => goesWith(light, ids));
  const usedPresets = new Set([...lights, ...prefabs.flatMap((prefab) => prefab.lights)].map(({ preset }) => preset));
  const usedGroups = new Set(lights.map(({ group }) => group));
  const fragment: Scene = {
    ...createScene(),
    presets: scene.presets.filter(({ id }) => usedPresets.has(id)),
    prefabs,
    props: scene.props.filter(({ id }) => ids.has(id)),
    markers: scene.markers.filter(({ id }) => ids.has(id)),
    groups: scene.groups.filter(({ name }) => usedGroups.has(name)),
    zones: scene.zones.filter(({ id }) => ids.has(id)),
    lights,
    hulls: scene.hulls.filter((hull) => goesWith(hull, ids)),
    layers,
  };
  return serialiseScene({
    ...fragment,
    properties: { [COPIED_FROM]: scenePath ?? null, images: imagePaths(fragment) },
  });
}

/** The images that copied text names, read from its heading alone. */
export function copiedImages(text: string): string[] {
  const heading = /"properties": ([^\n]*\}),\r?\n/.exec(text);
  const properties = parseJson(heading?.[1] ?? '{}');
  const images: unknown[] = isObject(properties) && Array.isArray(properties.images) ? properties.images : [];
  return images.filter((image) => typeof image === 'string');
}

export function isClipboardText(text: string): boolean {
  return text.startsWith('{') && text.includes(`"properties": { "${COPIED_FROM}":`);
}

export interface PasteOptions {
  /** Receives the sprites whose own layer is not in this scene, or is locked or hidden. */
  readonly layerId?: string | undefined;
  readonly offset?: Point | undefined;
  /** Where the middle of what is pasted goes, in place of `offset`. */
  readonly centre?: Point | undefined;
  readonly sizes?: ImageSizes | undefined;
  /** The path of this scene's file. Images copied from another folder are renamed to suit it. */
  readonly scenePath?: string | null | undefined;
}

function readFragment(text: string, scenePath: PasteOptions['scenePath']): Scene {
  if (!isClipboardText(text)) throw new EditError('The clipboard holds nothing copied from Gloam');
  try {
    const fragment = parseScene(text);
    const from = fragment.properties?.[COPIED_FROM];
    if (typeof from !== 'string' || !scenePath || from === scenePath) return fragment;
    const rebase = (path: string): string => rebasePath(path, from, scenePath);
    return mapWorldPaths(mapImagePaths(fragment, rebase), rebase);
  } catch (error) {
    throw error instanceof SceneError ? new EditError(`The clipboard cannot be pasted: ${error.message}`) : error;
  }
}

function offsetTo(centre: Point, fragment: Scene, sizes: ImageSizes | undefined): Point {
  const sprites = fragment.layers.flatMap(({ sprites, space }) => (space === 'world' ? sprites : []));
  const { minX, minY, maxX, maxY } = boxAround([
    ...[...fragment.lights, ...fragment.props].map(({ position }) => position),
    ...[...fragment.hulls, ...fragment.zones].flatMap(({ points }) => points),
    ...fragment.markers.flatMap(({ position, size = [0, 0] }) => boxCorners(boxAt(position, size))),
    ...sprites.flatMap((sprite) => spriteCorners(sprite, sizes?.get(sprite.image))),
  ]);
  if (minX > maxX) return [0, 0];
  // Whole units, so that art on the pixel grid stays on it.
  return [Math.round(centre[0] - (minX + maxX) / 2), Math.round(centre[1] - (minY + maxY) / 2)];
}

/** Sprites return to their own layer if they can, then to the chosen one, and else to a new one like their own. */
function withSprites(scene: Scene, sources: readonly Layer[], layerId: string | undefined): readonly Layer[] {
  const layers = new Map(scene.layers.map((layer) => [layer.id, layer]));
  const chosenId = layerId === undefined ? '' : findLayer(scene, layerId).id;
  for (const source of sources) {
    const target =
      [layers.get(source.id), layers.get(chosenId)].find(
        (layer) => layer?.space === source.space && layer.visible && !layer.locked,
      ) ?? createLayer({ ...source, id: newId(), visible: true, locked: false, sprites: [] });
    layers.set(target.id, { ...target, sprites: target.sprites.concat(source.sprites) });
  }
  return sources.length > 0 ? [...layers.values()] : scene.layers;
}

/** Adds what `copyToText` wrote, under new ids. A preset, prefab or group that the scene already has stays as it is. */
export function pasteText(scene: Scene, text: string, options: PasteOptions = {}): { scene: Scene; ids: string[] } {
  const read = readFragment(text, options.scenePath);
  const shift = translation(
    options.centre ? offsetTo(options.centre, read, options.sizes) : (options.offset ?? [0, 0]),
  );
  const stays = shift[4] === 0 && shift[5] === 0;
  const moved = stays ? read : transformEach(read, (_id, layer) => (layer?.space === 'screen' ? undefined : shift));
  const shared = scene.presets.filter(({ id }) => moved.presets.some((preset) => preset.id === id));
  const fragment = shared.reduce(setPreset, moved);

  const ids: string[] = [];
  const spriteIds = new Map<string | undefined, string>();
  const renewed = <Item extends { readonly id: string }>(item: Item): Item => {
    const id = newId();
    ids.push(id);
    return { ...item, id };
  };
  const sources = fragment.layers.map((layer) => ({
    ...layer,
    sprites: layer.sprites.map((sprite) => {
      const copy = renewed(sprite);
      spriteIds.set(sprite.id, copy.id);
      return copy;
    }),
  }));
  // What is attached follows its sprite, so it is left out of the ids to select.
  const renewedPart = <Item extends Part>(part: Item): Item =>
    part.attachedTo === undefined
      ? renewed(part)
      : { ...part, id: newId(), attachedTo: spriteIds.get(part.attachedTo) };
  const withNew = <Item extends { readonly id: string }>(
    own: readonly Item[],
    more: readonly Item[],
  ): readonly Item[] => {
    const taken = new Set(own.map(({ id }) => id));
    const added = more.filter(({ id }) => !taken.has(id));
    return added.length > 0 ? own.concat(added) : own;
  };
  const knownGroups = new Set([...scene.groups.map(({ name }) => name), ...scene.lights.map(({ group }) => group)]);
  const newGroups = fragment.groups.filter(({ name }) => !knownGroups.has(name));
  const pasted = counted({
    ...scene,
    presets: withNew(scene.presets, fragment.presets),
    prefabs: withNew(scene.prefabs, fragment.prefabs),
    props: insertAllForMerging(scene.props, fragment.props.map(renewed)),
    markers: insertAllForMerging(scene.markers, fragment.markers.map(renewed)),
    groups: newGroups.length > 0 ? scene.groups.concat(newGroups) : scene.groups,
    zones: withNew(scene.zones, fragment.zones.map(renewed)),
    lights: insertAllForMerging(scene.lights, fragment.lights.map(renewedPart)),
    hulls: insertAllForMerging(scene.hulls, fragment.hulls.map(renewedPart)),
    layers: withSprites(scene, sources, options.layerId),
  });
  return { scene: ids.length > 0 ? pasted : scene, ids };
}
