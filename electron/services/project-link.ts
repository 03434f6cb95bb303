import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { ProjectReading } from '../../shared/host/host';
import {
  EMPTY_PROJECT,
  mapProjectImages,
  parseProject,
  serialiseProject,
  type Project,
} from '../../shared/scene/project';
import { projectToSave } from '../../shared/scene/project-merge';
import type { Prefab, Scene } from '../../shared/scene/schema';
import { describeError } from './failures';
import type { Links } from './links';
import { resolveNamed } from './named-paths';
import { measurePrefabs, readProjectFile } from './projects';
import { replaceFile } from './writing';

/** One document's dealings with project files, whose image paths are relative to themselves. */
export class ProjectLink {
  /** Each project's text as the page last had it, by file: the base of every merge. */
  private readonly taken: Map<string, string>;

  constructor(
    private readonly projects: Links,
    private readonly images: Links,
    bases: Iterable<readonly [file: string, text: string]>,
  ) {
    this.taken = new Map(bases);
  }

  get bases(): [file: string, text: string][] {
    return [...this.taken];
  }

  async link(path: string): Promise<string> {
    if (!existsSync(path)) await replaceFile(path, serialiseProject(EMPTY_PROJECT));
    await readProjectFile(path);
    // What the scene lost while it was unlinked is not a removal from the project.
    this.taken.delete(path);
    return this.projects.add(path);
  }

  /** `own` is the scene's prefabs, if the page has not yet measured their images. */
  async read(link: string, own: readonly Prefab[]): Promise<ProjectReading> {
    try {
      const file = this.projects.allowed(link);
      const project = await this.current(file);
      const sizes = await measurePrefabs([...own, ...project.prefabs], (image) => this.images.find(image));
      const base = this.taken.get(file);
      const text = serialiseProject(project);
      this.taken.set(file, text);
      return { text, sizes, ...(base !== undefined && { base }) };
    } catch (error) {
      return { error: describeError(error) };
    }
  }

  /** Whether the file differs from what the page has. One that cannot be read does. */
  async changed(link: string): Promise<boolean> {
    const file = this.projects.allowed(link);
    return (await this.current(file).then(serialiseProject, () => '')) !== this.taken.get(file);
  }

  /** Writes the scene's own changes, and keeps those that others have made since the page last read the file. */
  async share(scene: Scene): Promise<void> {
    if (scene.project === undefined) throw new Error('The scene is not linked to a project.');
    const file = this.projects.allowed(scene.project);
    const current = await this.current(file);
    const taken = this.taken.get(file);
    if (taken === undefined) throw new Error(`${file} has not been read yet. Save again.`);
    const base = parseProject(taken);
    const merged = projectToSave(scene, base, current);
    if (serialiseProject(merged) !== serialiseProject(current)) {
      await replaceFile(
        file,
        serialiseProject(mapProjectImages(merged, (image) => this.images.from(dirname(file), image))),
      );
    }
    // The page does not have the others' changes yet, so they stay out of the base, and the watch reports them.
    this.taken.set(file, serialiseProject(projectToSave(scene, base, base)));
  }

  /** With the document's image paths. */
  private async current(file: string): Promise<Project> {
    return mapProjectImages(await readProjectFile(file), (image) =>
      this.images.add(resolveNamed(dirname(file), image)),
    );
  }
}
