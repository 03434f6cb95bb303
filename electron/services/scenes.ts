import { access } from 'node:fs/promises';
import { hasMapName } from '../../shared/host/paths';
import { parseScene } from '../../shared/scene/parse';
import type { Scene } from '../../shared/scene/schema';
import { reasonOf } from './failures';
import { readLimited } from './files';

export interface SceneFile {
  readonly text: string;
  readonly scene: Scene;
}

/** What `checkOpens` read. The editor opens that file next, and need not parse it again unless it has changed. */
let checked: SceneFile | undefined;

/** Reads and checks a scene. Every error begins with the path. */
export async function readSceneFile(path: string): Promise<SceneFile> {
  try {
    const text = await readText(path);
    const earlier = checked;
    checked = undefined;
    return earlier?.text === text ? earlier : { text, scene: parseScene(text) };
  } catch (cause) {
    throw new Error(`${path}: ${reasonOf(cause)}`, { cause });
  }
}

/** Scenes and Tiled maps may both end in `.json`; only a map has a tile size. The search spares most scenes a parse. */
export async function isMapFile(path: string): Promise<boolean> {
  if (!hasMapName(path)) return false;
  if (!/\.json$/i.test(path)) return true;
  return readText(path)
    .then((text) => text.includes('"tilewidth"') && 'tilewidth' in JSON.parse(text))
    .catch(() => false);
}

/** Rejects unless the editor can start on the file. A map's faults are for the editor to show. */
export async function checkOpens(path: string): Promise<void> {
  if (await isMapFile(path)) await access(path);
  else checked = await readSceneFile(path);
}

export async function readScene(path: string): Promise<Scene> {
  return (await readSceneFile(path)).scene;
}

/** Strict, because a lenient reading would lose the user's accents at the next save. */
export async function readText(path: string): Promise<string> {
  const bytes = await readLimited(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error('it is not UTF-8 text', { cause });
  }
}
