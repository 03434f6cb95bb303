import { dirname } from 'node:path';
import type { FullScene } from './linked-scene';
import { readSceneWithProject } from './projects';
import { isMapFile } from './scenes';

/** Reads a scene as its project file and its map now have it, for baking or drawing. */
export async function readFullScene(path: string): Promise<FullScene> {
  if (await isMapFile(path)) throw new Error(`${path}: it is a map; make a scene of it with --import`);
  const scene = await readSceneWithProject(path);
  if (!scene.link) return { scene, warnings: [] };
  // The readers are slow to load, and many scenes have no map.
  return (await import('./linked-scene')).withCurrentMap(scene, scene.link, dirname(path));
}
