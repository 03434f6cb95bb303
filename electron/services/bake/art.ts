import { existsSync } from 'node:fs';
import { basename, parse } from 'node:path';
import { plainName } from '../../../shared/bake/manifest';
import type { ExportWarning } from '../../../shared/formats/export/exporter';
import { warnAbout } from '../../../shared/formats/export/warnings';
import { ID_MASK } from '../../../shared/scene/cells';
import { imagePaths } from '../../../shared/scene/images';
import type { Scene } from '../../../shared/scene/schema';
import type { Tileset } from '../../../shared/scene/tile-schema';
import { tileArt, tileFrames, tileOf } from '../../../shared/scene/tiles';
import { extensionOf } from '../image-type';
import { readImage } from '../images';
import { resolveNamed } from '../named-paths';
import { contentHash } from './digest';
import type { BakeFolder } from './folder';

/** Returns the name of each image's copy. */
export async function copyArt(
  scene: Scene,
  sceneFolder: string,
  folder: BakeFolder,
  signal: AbortSignal | undefined,
): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for (const path of imagePaths(scene)) {
    signal?.throwIfAborted();
    const image = await readImage(resolveNamed(sceneFolder, path));
    names.set(path, await addArt(folder, path, image.bytes, extensionOf(image.type)));
  }
  return names;
}

/** Returns the copy's name. */
export async function addArt(folder: BakeFolder, path: string, bytes: Uint8Array, extension: string): Promise<string> {
  const hash = contentHash(bytes);
  // Art that comes from an export keeps its name.
  const stem = basename(parse(path).name, `.${hash}`);
  const name = `art/${plainName(stem)}.${hash}.${extension}`;
  await folder.add(name, bytes);
  return name;
}

/** Maps often list tilesets that they never draw from. Those whose images are gone are left out, with a warning. */
export function withoutLostTiles(scene: Scene, sceneFolder: string): { scene: Scene; warnings: ExportWarning[] } {
  const imagesOf = ({ image, images }: Tileset): string[] => [...(image ? [image] : []), ...images.map((i) => i.image)];
  const lost = new Set(scene.tilesets.flatMap(imagesOf).filter((path) => !existsSync(resolveNamed(sceneFolder, path))));
  if (lost.size > 0) for (const path of drawnImages(scene)) lost.delete(path);
  if (lost.size === 0) return { scene, warnings: [] };

  const warnings = scene.tilesets.flatMap((tileset) =>
    [...new Set(imagesOf(tileset))]
      .filter((path) => lost.has(path))
      .map((path) => warnAbout('Tileset', tileset, `lacks its image ${path}, which no cell uses and is left out.`)),
  );
  const tilesets = scene.tilesets.map((tileset): Tileset => {
    const { image, normalMap, emissiveMap, ...bare } = tileset;
    const rest = image && lost.has(image) ? { ...bare, count: 0 } : tileset;
    const kept = { ...rest, images: tileset.images.filter((entry) => !lost.has(entry.image)) };
    return { ...kept, animations: kept.animations.filter(({ frames }) => frames.every((f) => tileArt(kept, f.tile))) };
  });
  return { scene: { ...scene, tilesets }, warnings };
}

function drawnImages({ layers, tilesets }: Scene): Set<string> {
  const images = new Set<string>();
  for (const { tiles } of layers) {
    if (!tiles) continue;
    const ids = new Set<number>();
    for (const { cells } of tiles.chunks) for (const cell of cells) ids.add(cell & ID_MASK);
    for (const id of ids) {
      const found = tileOf(tiles, tilesets, id);
      if (!found) continue;
      for (const { tile } of [found, ...(tileFrames(found.tileset, found.tile) ?? [])]) {
        const art = tileArt(found.tileset, tile);
        if (art) images.add(art.image);
      }
    }
  }
  return images;
}
