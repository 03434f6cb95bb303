import { readdir } from 'node:fs/promises';
import { extname } from 'node:path';
import { runInNewContext } from 'node:vm';
import { readMap } from '../../shared/formats/readers';
import type { MapReading } from '../../shared/formats/source-map';
import { MAP_EXTENSIONS } from '../../shared/host/paths';
import { errorCode, reasonOf } from './failures';
import { type OnFile, readLimited } from './files';
import { readImage } from './images';
import { resolveNamed } from './named-paths';

const PROJECT = '.tiled-project';

/** A map can name any path, and must not be able to show another kind of file in an error. */
const PARTS = [...MAP_EXTENSIONS, PROJECT, '.tsx', '.tsj', '.tx', '.tj', '.xml', '.ldtkl', '.aseprite', '.ase'];

const isPart = (path: string): boolean => PARTS.includes(extname(path).toLowerCase());

/**
 * Reads a map whose path, like the image paths that come back, is relative to `folder`. `onFile` hears of each file
 * and folder before it is read, whether or not it is there.
 */
export function readMapIn(folder: string, map: string, onFile?: OnFile): Promise<MapReading> {
  function locate(path: string, kind?: 'art'): string {
    const file = resolveNamed(folder, path);
    onFile?.(file, kind);
    return file;
  }
  return readMap(map, {
    async bytes(path) {
      if (!isPart(path)) throw new Error(`its name must end in one of ${PARTS.join(' ')}`);
      return readLimited(locate(path)).catch(inPlainWords);
    },
    async imageSize(path) {
      const image = await readImage(locate(path, 'art')).catch((error: Error) => inPlainWords(error.cause));
      return [image.width, image.height];
    },
    list: async (path) => (await readdir(locate(path)).catch(inPlainWords)).filter(isPart),
    limitTime,
    // Not reported: the folders above a map change for many reasons, and each would have it read again.
    projects: async (path) =>
      (await readdir(resolveNamed(folder, path)).catch(() => [])).filter((name) => extname(name) === PROJECT),
  });
}

/** Matching a folder's names takes a few milliseconds, unless the pattern backtracks without end. */
function limitTime<Result>(work: () => Result): Result {
  try {
    return runInNewContext('work()', { work }, { timeout: 1000 }) as Result;
  } catch (cause) {
    throw errorCode(cause) === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new Error('it takes too long', { cause }) : cause;
  }
}

/** The readers name the file themselves. */
function inPlainWords(cause: unknown): never {
  throw new Error(reasonOf(cause), { cause });
}
