import { stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { SCENE_EXTENSION, sceneName } from '../../shared/host/paths';
import { errorCode, reasonOf } from './failures';

export interface SceneInput {
  readonly path: string;
  /** Its folder under the output folder. No two inputs share one, even ignoring case. */
  readonly name: string;
}

export interface FailedInput {
  readonly path: string;
  readonly error: string;
}

export type Input = SceneInput | FailedInput;

/** Expands files, folders and globs to scenes, each once, in the order given. */
export async function findInputs(patterns: readonly string[]): Promise<Input[]> {
  const found = new Map<string, Input>();
  for (const pattern of patterns) {
    const inputs = await expand(pattern).catch((error: unknown) => [
      { path: pattern, error: `${pattern}: ${reasonOf(error)}` },
    ]);
    for (const input of inputs) {
      if (!found.has(resolve(input.path))) found.set(resolve(input.path), input);
    }
  }
  return refuseClashes(separateNames([...found.values()]));
}

async function expand(pattern: string): Promise<SceneInput[]> {
  // A real name wins over a glob, so that `level [old].gloam.json` works.
  const stats = await stat(pattern).catch((error: unknown) => {
    if (errorCode(error) === 'EACCES' || !isGlob(pattern)) throw error;
  });
  if (stats?.isDirectory()) return search(pattern, `**/*${SCENE_EXTENSION}`);
  if (stats) return [{ path: pattern, name: sceneName(basename(pattern)) }];
  const parts = pattern.replaceAll(sep, '/').split('/');
  const fixed = parts.findIndex(isGlob);
  return search([...parts.slice(0, fixed), '.'].join('/'), parts.slice(fixed).join('/'));
}

function isGlob(text: string): boolean {
  return /[*?[{]/.test(text);
}

async function search(folder: string, pattern: string): Promise<SceneInput[]> {
  const { glob } = await import('tinyglobby');
  const matches = await glob(pattern, { cwd: resolve(folder), ignore: ['**/node_modules/**'] });
  const scenes = matches.filter((match) => match.endsWith(SCENE_EXTENSION)).sort();
  if (scenes.length === 0) throw new Error(`found no ${SCENE_EXTENSION} files`);
  return scenes.map((match) => ({ path: join(folder, match), name: nameWithin(match) }));
}

function nameWithin(relativePath: string): string {
  return join(dirname(relativePath), sceneName(basename(relativePath)));
}

/** Scenes of one name are told apart by their folders: `a/level` and `b/level`. */
function separateNames(inputs: readonly Input[]): Input[] {
  const namesakes = new Map<string, string[]>();
  for (const input of inputs) {
    if ('error' in input) continue;
    const key = input.name.toLowerCase();
    namesakes.set(key, [...(namesakes.get(key) ?? []), resolve(input.path)]);
  }
  return inputs.map((input) => {
    const paths = 'error' in input ? [] : (namesakes.get(input.name.toLowerCase()) ?? []);
    if (paths.length < 2) return input;
    const within = relative(commonFolder(paths), input.path).replace(':', '');
    return { path: input.path, name: nameWithin(within) };
  });
}

function commonFolder(paths: readonly string[]): string {
  let folder = dirname(paths[0] ?? '');
  const holdsAll = (): boolean => paths.every((path) => path.startsWith(join(folder, sep)));
  while (!holdsAll() && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

/** What folders cannot separate, such as `a.json` beside `a.gloam.json`, fails. */
function refuseClashes(inputs: readonly Input[]): Input[] {
  const owners = new Map<string, string>();
  return inputs.map((input) => {
    if ('error' in input) return input;
    const { path, name } = input;
    const owner = owners.get(name.toLowerCase());
    if (owner) return { path, error: `${path}: its bake would replace that of ${owner}; rename one` };
    owners.set(name.toLowerCase(), path);
    return input;
  });
}
