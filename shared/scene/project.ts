// A project file shares presets, prefabs and rules. A scene keeps its own copies, so it opens and bakes without the project.
import * as z from 'zod';
import { SceneError } from './error';
import { checkCounts, completeIds } from './ids';
import { mapLibraryImages } from './images';
import { describeIssues } from './issues';
import { checkIntegersSurvive } from './json';
import { rulesSchema } from './link-schema';
import { readVersioned } from './parse';
import { SCENE_VERSION, sceneSchema } from './schema';
import { projectChunks } from './serialise';

export const PROJECT_SUFFIX = '.gloam-project.json';

const { version, presets, prefabs } = sceneSchema.shape;
const projectSchema = z.strictObject({
  version,
  rules: rulesSchema.optional(),
  // Without these, the next scene to be saved would put back its own copy.
  removedPresets: z.array(z.string()).readonly().default([]),
  removedPrefabs: z.array(z.string()).readonly().default([]),
  presets,
  prefabs,
});

export type Project = Readonly<z.output<typeof projectSchema>>;

export const EMPTY_PROJECT: Project = projectSchema.parse({ version: SCENE_VERSION });

/** Throws `SceneError`. */
export function parseProject(text: string): Project {
  const file = readVersioned(text, 'project');
  if ('size' in file) throw new SceneError('This is a scene, not a project file');
  checkCounts(file);
  completeIds(file);
  const result = projectSchema.safeParse(file);
  if (!result.success) throw new SceneError(describeIssues(projectSchema, file, result.error.issues));
  checkIntegersSurvive(text);
  return result.data;
}

export function serialiseProject(project: Partial<Project>): string {
  return [...projectChunks({ ...EMPTY_PROJECT, ...project })].join('');
}

/** In the file, images are relative to the project; merging wants them relative to the scene. */
export function mapProjectImages(project: Project, rename: (path: string) => string): Project {
  return { ...project, ...mapLibraryImages(project, rename) };
}
