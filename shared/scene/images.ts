import { checked } from './checks';
import { mapSprites } from './entities';
import { mapped, withFields } from './identity';
import { spriteSchema, type Prefab, type Scene } from './schema';

/** Every image that the scene names, in hidden layers and prefabs too: once each, in order of first use. */
export function imagePaths(scene: Scene): string[] {
  const paths = new Set<string>();
  for (const layer of scene.layers) for (const sprite of layer.sprites) paths.add(sprite.image);
  for (const prefab of scene.prefabs) paths.add(prefab.sprite.image);
  return [...paths];
}

export function mapPrefabImages(prefabs: readonly Prefab[], rename: (path: string) => string): readonly Prefab[] {
  return mapped(prefabs, (prefab) =>
    withFields(prefab, { sprite: withFields(prefab.sprite, { image: rename(prefab.sprite.image) }) }),
  );
}

/** Renames images, calling `rename` once for each. Whatever keeps its path keeps its identity. */
export function mapImagePaths(scene: Scene, rename: (path: string) => string): Scene {
  const renamed = new Map(imagePaths(scene).map((path) => [path, rename(path)]));
  const lookUp = (path: string): string => renamed.get(path) ?? path;
  const layers = mapSprites(scene, (sprite) => {
    const image = lookUp(sprite.image);
    return image === sprite.image ? sprite : { ...sprite, image };
  });
  return withFields(scene, { layers, prefabs: mapPrefabImages(scene.prefabs, lookUp) });
}

/** Points every use of one image at another. */
export function replaceImage(scene: Scene, from: string, to: string): Scene {
  checked(spriteSchema.pick({ image: true }), { image: to });
  return mapImagePaths(scene, (path) => (path === from ? to : path));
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
