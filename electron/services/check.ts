import { dirname, resolve } from 'node:path';
import { artProblems } from '../../shared/check/art';
import { checkLighting } from '../../shared/check/check';
import { bySeverity, type Problem } from '../../shared/check/problem';
import { withTileHulls } from '../../shared/formats/tile-hulls';
import { imagePaths } from '../../shared/scene/images';
import { findArtFaults } from './art-faults';
import { relativePath } from './files';
import { readFullScene } from './full-scene';
import { resolveNamed } from './named-paths';

/** Checks a scene as a bake would read it. `warnings` are those of its linked map. */
export async function checkFile(path: string): Promise<{ problems: Problem[]; warnings: readonly string[] }> {
  const { scene: full, linked: scene = full, warnings } = await readFullScene(path);
  const folder = dirname(resolve(path));
  const faults = (await findArtFaults(imagePaths(scene), (image) => resolveNamed(folder, image), folder)).map(
    (fault) => (fault.found ? { ...fault, found: relativePath(folder, fault.found) } : fault),
  );
  return { problems: bySeverity([...artProblems(scene, faults), ...checkLighting(withTileHulls(scene))]), warnings };
}
