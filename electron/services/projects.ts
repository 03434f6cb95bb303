import { dirname } from 'node:path';
import type { Point } from '../../shared/geometry/box';
import { mapProjectImages, parseProject, PROJECT_SUFFIX, type Project } from '../../shared/scene/project';
import { syncProject } from '../../shared/scene/project-merge';
import type { Prefab, Scene } from '../../shared/scene/schema';
import { reasonOf } from './failures';
import { type OnFile, relativePath } from './files';
import { readImage } from './images';
import { resolveNamed } from './named-paths';
import { readScene, readText } from './scenes';

export async function readProjectFile(path: string): Promise<Project> {
  try {
    // A scene can name any path, and must not be able to show or overwrite another kind of file.
    if (!path.toLowerCase().endsWith(PROJECT_SUFFIX)) throw new Error(`its name must end in ${PROJECT_SUFFIX}`);
    return parseProject(await readText(path));
  } catch (cause) {
    throw new Error(`Cannot read the project ${path}: ${reasonOf(cause)}`, { cause });
  }
}

/** Instances turn about their centres, so updating them needs these. An image that cannot be read is left out. */
export async function measurePrefabs(
  prefabs: readonly Prefab[],
  fileOf: (image: string) => string | undefined,
): Promise<[string, Point][]> {
  const sizes: [string, Point][] = [];
  for (const image of new Set(prefabs.map(({ sprite }) => sprite.image))) {
    const file = fileOf(image);
    const read = file && (await readImage(file).catch(() => undefined));
    if (read) sizes.push([image, [read.width, read.height]]);
  }
  return sizes;
}

/** Reads a scene and brings it up to date with its project file. */
export async function readSceneWithProject(path: string, onFile?: OnFile): Promise<Scene> {
  const scene = await readScene(path);
  if (scene.project === undefined) return scene;
  const folder = dirname(path);
  const file = resolveNamed(folder, scene.project);
  onFile?.(file);
  const project = mapProjectImages(await readProjectFile(file), (image) =>
    relativePath(folder, resolveNamed(dirname(file), image)),
  );
  const sizes = await measurePrefabs([...scene.prefabs, ...project.prefabs], (image) => {
    onFile?.(resolveNamed(folder, image), 'art');
    return resolveNamed(folder, image);
  });
  return syncProject(scene, undefined, project, new Map(sizes));
}
