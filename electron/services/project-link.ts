import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ProjectReading } from '../../shared/host/host';
import { mapPrefabImages } from '../../shared/scene/images';
import { mapProjectImages, projectOf, serialiseProject } from '../../shared/scene/project';
import { SCENE_VERSION, type Prefab, type Scene } from '../../shared/scene/schema';
import { describeError, replaceFile } from './files';
import type { Links } from './links';
import { measurePrefabs, readProjectFile } from './projects';

/** One document's dealings with project files, whose image paths are relative to themselves. */
export class ProjectLink {
  /** Each project as the page last had it, by file. */
  private readonly seen = new Map<string, string>();

  constructor(
    private readonly projects: Links,
    private readonly images: Links,
  ) {}

  async link(path: string): Promise<string> {
    if (!existsSync(path))
      await replaceFile(path, serialiseProject({ version: SCENE_VERSION, presets: [], prefabs: [] }));
    await readProjectFile(path);
    return this.projects.add(path);
  }

  /** `own` is the scene's prefabs, if the page has not yet measured their images. */
  async read(link: string, own: readonly Prefab[]): Promise<ProjectReading> {
    try {
      const file = this.projects.allowed(link);
      const project = await readProjectFile(file);
      this.seen.set(file, serialiseProject(project));
      const rebased = mapProjectImages(project, (image) => this.images.add(resolve(dirname(file), image)));
      const sizes = await measurePrefabs([...own, ...rebased.prefabs], (image) => this.images.find(image));
      return { text: serialiseProject(rebased), sizes };
    } catch (error) {
      return { error: describeError(error) };
    }
  }

  /** Whether the file differs from what was last read or shared. One that cannot be read does. */
  async changed(link: string): Promise<boolean> {
    const file = this.projects.allowed(link);
    const text = await readProjectFile(file).then(serialiseProject, () => undefined);
    return text !== this.seen.get(file);
  }

  async share(scene: Scene): Promise<void> {
    if (scene.project === undefined) throw new Error('The scene is not linked to a project.');
    const file = this.projects.allowed(scene.project);
    const before = await readProjectFile(file);
    const seen = this.seen.get(file);
    if (serialiseProject(before) !== seen) throw new Error(`${file} has changed since it was read. Save again.`);
    const prefabs = mapPrefabImages(scene.prefabs, (image) => this.images.from(dirname(file), image));
    const text = serialiseProject(projectOf({ ...scene, prefabs }, before));
    if (text !== seen) await replaceFile(file, text);
    this.seen.set(file, text);
  }
}
