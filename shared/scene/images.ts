import { mapSprites } from './entities';
import { mapped, withFields } from './identity';
import { isObject } from './json';
import { type Json, type Link, type Prefab, type Scene } from './schema';

interface Pictured {
  readonly image: string;
}

type Rename = (path: string) => string;

function renamed<Item extends Pictured>(item: Item, rename: Rename): Item {
  const image = rename(item.image);
  return image === item.image ? item : { ...item, image };
}

function renamedSprite<Item extends Prefab['sprite']>(sprite: Item, rename: Rename): Item {
  const frames = sprite.frames && mapped(sprite.frames, (frame) => renamed(frame, rename));
  return renamed(frames === sprite.frames ? sprite : { ...sprite, frames }, rename);
}

/** Renames the image among the fields of an override, and those of its frames or tiles. */
function renamedFields(fields: Record<string, Json>, rename: Rename): Record<string, Json> {
  const withImage = (item: Record<string, Json>): Record<string, Json> =>
    typeof item.image === 'string' ? withFields(item, { image: rename(item.image) }) : item;
  return ['frames', 'images'].reduce((next, key) => {
    const list = next[key];
    if (!Array.isArray(list)) return next;
    const items = mapped(list, (item) => (isObject(item) ? withImage(item) : item));
    return items === list ? next : { ...next, [key]: [...items] };
  }, withImage(fields));
}

function renamedLink(link: Link, rename: Rename): Link {
  const overrides = mapped(link.overrides, (override) =>
    withFields(override, { fields: override.fields && renamedFields(override.fields, rename) }),
  );
  return withFields(link, { overrides });
}

/** Every image that the scene names, in hidden layers, prefabs, tilesets and overrides too: once each, in order of first use. */
export function imagePaths(scene: Scene): string[] {
  const paths = new Set<string>();
  const add = (image: string | undefined, more: readonly Pictured[] | undefined): void => {
    if (image !== undefined) paths.add(image);
    if (more) for (const item of more) paths.add(item.image);
  };
  for (const { image, images } of scene.tilesets) add(image, images);
  for (const layer of scene.layers) for (const { image, frames } of layer.sprites) add(image, frames);
  for (const { sprite } of scene.prefabs) add(sprite.image, sprite.frames);
  if (scene.link) renamedLink(scene.link, (path) => (paths.add(path), path));
  return [...paths];
}

export function mapPrefabImages(prefabs: readonly Prefab[], rename: Rename): readonly Prefab[] {
  return mapped(prefabs, (prefab) => withFields(prefab, { sprite: renamedSprite(prefab.sprite, rename) }));
}

/** Renames images, calling `rename` once for each. Whatever keeps its path keeps its identity. */
export function mapImagePaths(scene: Scene, rename: Rename): Scene {
  const names = new Map(imagePaths(scene).map((path) => [path, rename(path)]));
  const lookUp = (path: string): string => names.get(path) ?? path;
  const layers = mapSprites(scene, (sprite) => renamedSprite(sprite, lookUp));
  const tilesets = mapped(scene.tilesets, (tileset) =>
    withFields(tileset, {
      ...(tileset.image !== undefined && { image: lookUp(tileset.image) }),
      images: mapped(tileset.images, (tile) => renamed(tile, lookUp)),
    }),
  );
  const link = scene.link && renamedLink(scene.link, lookUp);
  return withFields(scene, {
    ...(link && { link }),
    layers,
    tilesets,
    prefabs: mapPrefabImages(scene.prefabs, lookUp),
  });
}

function segments(path: string): string[] {
  const result: string[] = [];
  for (const segment of path.split(/[/\\]/)) {
    if (segment === '..' && result.length > 0 && result.at(-1) !== '..') result.pop();
    else if (segment !== '.' && segment !== '') result.push(segment);
  }
  return result;
}

/** Makes a path that is relative to one file relative to another. Both files are given from the same root. */
export function rebasePath(path: string, fromFile: string, toFile: string): string {
  if (/^(\/|[a-z]:)/i.test(path)) return path;
  const target = segments(`${fromFile}/../${path}`);
  const folder = segments(`${toFile}/..`);
  let shared = 0;
  while (shared < folder.length && folder[shared] === target[shared]) shared++;
  // No relative path leads from one Windows drive to another.
  if (shared === 0 && target[0]?.endsWith(':')) return target.join('/');
  return [...folder.slice(shared).map(() => '..'), ...target.slice(shared)].join('/');
}
