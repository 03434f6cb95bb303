import { dirname } from 'node:path';
import type { OnFile } from './files';
import type { FullScene } from './linked-scene';
import { withMapsOnDisk } from './pairing';
import { readSceneWithProject } from './projects';
import { isMapFile } from './scenes';

/**
 * Reads a scene as its project file, its map and the files beside its art now have it, for baking or drawing.
 * `onFile` hears of each file and folder before it is read, whether or not it is there.
 */
export async function readFullScene(path: string, onFile?: OnFile): Promise<FullScene> {
  onFile?.(path);
  if (await isMapFile(path)) throw new Error(`${path}: it is a map; make a scene of it with --import`);
  const scene = await readSceneWithProject(path, onFile);
  const folder = dirname(path);
  // The readers are slow to load, and many scenes have no map.
  const full = scene.link
    ? await (await import('./linked-scene')).withCurrentMap(scene, scene.link, folder, onFile)
    : { scene, warnings: [] };
  return { ...full, scene: withMapsOnDisk(full.scene, folder, onFile) };
}
