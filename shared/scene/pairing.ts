// Art finds its maps by name: `crate.png` takes `crate_n.png` and `crate_e.png`, unless it names others.
import { mapSprites } from './entities';
import { mapped, withFields } from './identity';
import type { Scene } from './schema';

const SUFFIXES = { normalMap: '_n.png', emissiveMap: '_e.png' } as const;

export type MapKind = keyof typeof SUFFIXES;
export const MAP_KINDS = Object.keys(SUFFIXES) as MapKind[];

/** A sprite, a tileset, or one image of a collection. */
export type MappedArt = { readonly [Key in MapKind | 'image']?: string | undefined };

/** The images that exist. */
type Present = Pick<ReadonlySet<string>, 'has'>;

export function pairedPath(image: string, kind: MapKind): string {
  return image.replace(/\.[^./\\]*$/, '') + SUFFIXES[kind];
}

export function pairedPaths(images: readonly string[]): string[] {
  return images.flatMap((image) => MAP_KINDS.map((kind) => pairedPath(image, kind)));
}

/** The map that art names, or else the one that lies beside it. */
export function mapOf(art: MappedArt, kind: MapKind, present: Present): string | undefined {
  if (art[kind] !== undefined || art.image === undefined) return art[kind];
  const path = pairedPath(art.image, kind);
  return present.has(path) ? path : undefined;
}

/** Writes each pairing into the scene, so that it outlives the renaming of images in an export. */
export function withPairedMaps(scene: Scene, present: Present): Scene {
  const paired = <Art extends MappedArt>(art: Art): Art =>
    MAP_KINDS.reduce((next, kind) => {
      const path = mapOf(art, kind, present);
      return path === art[kind] ? next : { ...next, [kind]: path };
    }, art);
  return withFields(scene, {
    layers: mapSprites(scene, paired),
    tilesets: mapped(scene.tilesets, (tileset) =>
      withFields(paired(tileset), { images: mapped(tileset.images, paired) }),
    ),
    prefabs: mapped(scene.prefabs, (prefab) => withFields(prefab, { sprite: paired(prefab.sprite) })),
  });
}
