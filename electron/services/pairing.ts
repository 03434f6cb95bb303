import { existsSync } from 'node:fs';
import { imagePaths } from '../../shared/scene/images';
import { MAP_KINDS, pairedPath, pairedPaths, withPairedMaps } from '../../shared/scene/pairing';
import type { Scene } from '../../shared/scene/schema';
import type { OnFile } from './files';
import type { Links } from './links';
import { isNetworkPath, resolveNamed } from './named-paths';

/** Lets a document read the maps that lie beside its images, and returns the page's paths for them. */
export function allowPairedMaps(images: Links): string[] {
  return images.entries.flatMap(([image, file]) =>
    MAP_KINDS.flatMap((kind) => {
      const link = pairedPath(image, kind);
      const mapFile = images.find(link) ?? pairedPath(file, kind);
      if (!existsSync(mapFile)) return [];
      images.set(link, mapFile);
      return link;
    }),
  );
}

/** Names the normal and emissive maps that lie beside the art of a scene in `folder`. */
export function withMapsOnDisk(scene: Scene, folder: string, onFile?: OnFile): Scene {
  const candidates = pairedPaths(imagePaths(scene).filter((image) => !isNetworkPath(image)));
  for (const path of candidates) onFile?.(resolveNamed(folder, path), 'art');
  const present = candidates.filter((path) => existsSync(resolveNamed(folder, path)));
  return present.length > 0 ? withPairedMaps(scene, new Set(present)) : scene;
}
