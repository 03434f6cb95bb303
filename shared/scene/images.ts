import { mapSprites } from './entities';
import { mapped, withFields } from './identity';
import { isObject } from './json';
import { createFinder, memoised } from './memo';
import type { Link, Scene } from './schema';

type Rename = (path: string) => string;

/** The fields that name an image, in any kind, and the lists whose items have them. */
const IMAGE_KEYS = ['image', 'normalMap', 'emissiveMap', 'cookie'] as const;
const LIST_KEYS = ['frames', 'images'] as const;

/** An entity, preset or tileset, or the fields of an override, which nothing has checked yet. */
type Pictured = object & Readonly<Partial<Record<(typeof IMAGE_KEYS | typeof LIST_KEYS)[number], unknown>>>;

function renamed<Item extends Pictured>(item: Item, rename: Rename): Item {
  let next = item;
  for (const key of IMAGE_KEYS) {
    const path = item[key];
    const name = typeof path === 'string' ? rename(path) : path;
    if (name !== path) next = { ...next, [key]: name };
  }
  for (const key of LIST_KEYS) {
    const list = item[key];
    if (!Array.isArray(list)) continue;
    const parts = mapped<unknown>(list, (part) => (isObject(part) ? renamed(part, rename) : part));
    if (parts !== list) next = { ...next, [key]: parts };
  }
  return next;
}

const renamedAll = <Item extends Pictured>(items: readonly Item[], rename: Rename): readonly Item[] =>
  mapped(items, (item) => renamed(item, rename));

function renamedLink(link: Link, rename: Rename): Link {
  const overrides = mapped(link.overrides, (override) =>
    withFields(override, { fields: override.fields && renamed(override.fields, rename) }),
  );
  return withFields(link, { overrides });
}

/** Renames the images of the presets and prefabs of a scene or a project. */
export function mapLibraryImages(
  { presets, prefabs }: Pick<Scene, 'presets' | 'prefabs'>,
  rename: Rename,
): Pick<Scene, 'presets' | 'prefabs'> {
  return {
    prefabs: mapped(prefabs, (prefab) =>
      withFields(prefab, { sprite: renamed(prefab.sprite, rename), lights: renamedAll(prefab.lights, rename) }),
    ),
    presets: renamedAll(presets, rename),
  };
}

// Reading fields by name is several times quicker than by a key from a list, and most items have none of these.
const hasMore = (item: Pictured): unknown =>
  item.normalMap ?? item.emissiveMap ?? item.cookie ?? item.frames ?? item.images;
const findPictured = createFinder((item: Pictured) => item.image ?? hasMore(item));

/** An edit replaces a few lists of a scene, so only those are read again. */
export const pathsIn = memoised((items: readonly Pictured[]): ReadonlySet<string> => {
  const paths = new Set<string>();
  const note = (path: string): string => (paths.add(path), path);
  for (const index of findPictured(items)) {
    const item = items[index];
    if (hasMore(item)) renamed(item, note);
    else if (typeof item.image === 'string') paths.add(item.image);
  }
  return paths;
});

/** Every image that the scene names, once each: art, its maps and cookies, in hidden layers, presets, prefabs and overrides too. */
export function imagePaths({ tilesets, layers, lights, presets, prefabs, link, terrain }: Scene): string[] {
  const lists: (readonly Pictured[])[] = [
    tilesets,
    ...layers.map(({ sprites }) => sprites),
    lights,
    ...prefabs.map((prefab) => [prefab.sprite, ...prefab.lights]),
    presets,
    [{ image: terrain?.materials }],
    link?.overrides.map(({ fields = {} }) => fields) ?? [],
  ];
  return [...new Set(lists.flatMap((list) => [...pathsIn(list)]))];
}

/** Renames images, calling `rename` once for each. Whatever keeps its path keeps its identity. */
export function mapImagePaths(scene: Scene, rename: Rename): Scene {
  const names = new Map(imagePaths(scene).map((path) => [path, rename(path)]));
  const lookUp = (path: string): string => names.get(path) ?? path;
  const { terrain } = scene;
  const link = scene.link && renamedLink(scene.link, lookUp);
  return withFields(scene, {
    ...(link && { link }),
    ...(terrain?.materials && { terrain: withFields(terrain, { materials: lookUp(terrain.materials) }) }),
    ...mapLibraryImages(scene, lookUp),
    layers: mapSprites(scene, (sprite) => renamed(sprite, lookUp)),
    tilesets: renamedAll(scene.tilesets, lookUp),
    lights: renamedAll(scene.lights, lookUp),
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
