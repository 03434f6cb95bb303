import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { glob } from 'tinyglobby';
import type { DroppedFile } from '../../shared/host/paths';

const SEARCHED_DEPTH = 5;
const SEARCH_MILLISECONDS = 1500;

/**
 * A browser gives a dropped file's name, size and time, but no path, and a link needs one. This looks for the file in
 * and below each folder in turn, and gives up if it finds several or takes long.
 */
export async function findDropped(file: DroppedFile, folders: readonly string[]): Promise<string | undefined> {
  const signal = AbortSignal.timeout(SEARCH_MILLISECONDS);
  const ignore = ['**/node_modules/**'];
  for (const cwd of new Set(folders)) {
    const options = { cwd, signal, ignore, deep: SEARCHED_DEPTH, absolute: true, followSymbolicLinks: false };
    const matches: string[] = [];
    for (const path of await glob('**/*', options).catch(() => [])) {
      if (basename(path).normalize() !== file.name.normalize()) continue;
      const stats = await stat(path).catch(() => undefined);
      if (stats?.size === file.size && Math.abs(stats.mtimeMs - file.lastModified) <= 1) matches.push(path);
    }
    if (matches.length > 0) return matches.length === 1 ? matches[0] : undefined;
  }
  return undefined;
}
