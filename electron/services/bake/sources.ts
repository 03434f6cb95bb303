import { closeSync, openSync, readdirSync, readSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { hasExtension, hasMapName } from '../../../shared/host/paths';
import { LIMITS } from '../../../shared/scene/limits';
import { hashOf, readIfAble, statOf } from '../files';
import { imageTypeOf } from '../image-type';
import { digestFile } from './digest';

export interface Source {
  /** Null for what is missing or cannot be read. */
  readonly digest: string | null;
  /** Changes whenever the file does. It means nothing on another machine. */
  readonly stamp: string;
}

/** The files and folders that a bake asked for, present or not, by absolute path. */
export type Sources = Map<string, Source>;

/** In place of a digest, which would let a stranger's scene learn about any file by naming it as an image. */
export const NOT_ART = 'not art';

/**
 * By the ending of its name, what other art must hold, read as Latin-1. The name alone proves nothing: compilers write
 * `.obj` files too, and paint programs keep swatches in `.ase`.
 */
const MARKS: readonly (readonly [extensions: string[], mark: RegExp])[] = [
  [['.ase', '.aseprite'], /^.{4}\xe0\xa5/s],
  [['.ldtk'], /"defs"\s*:/],
  [['.obj', '.mtl'], /^(\xef\xbb\xbf)?[ \t]*(v|newmtl)\s/m],
];

/** Call it before reading the file: an edit in between then makes the bake stale, and is never missed. */
export function noteSource(sources: Sources, file: string, kind?: 'art'): Source {
  const path = resolve(file);
  const known = sources.get(path);
  if (known && (kind || known.digest !== NOT_ART)) return known;
  const source = { stamp: stampOf(path), digest: kind && isOtherThanArt(path) ? NOT_ART : digestOf(path) };
  sources.set(path, source);
  return source;
}

export function stampOf(path: string): string {
  const stats = statOf(path);
  return stats ? `${stats.mtimeMs} ${stats.ctimeMs} ${stats.size}` : '';
}

function isOtherThanArt(path: string): boolean {
  const stats = statOf(path);
  if (!stats?.isFile()) return stats !== undefined;
  let file: number | undefined;
  try {
    const mark = MARKS.find(([extensions]) => hasExtension(realpathSync(path), extensions))?.[1];
    if (mark?.test(readIfAble(path)?.toString('latin1') ?? '')) return false;
    const start = Buffer.alloc(12);
    readSync((file = openSync(path, 'r')), start);
    return imageTypeOf(start) === undefined;
  } catch {
    return true;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function digestOf(path: string): string | null {
  const stats = statOf(path);
  if (stats?.isDirectory()) return digestOfListing(path);
  if (!stats?.isFile() || stats.size > Math.max(LIMITS.fileBytes, LIMITS.imageBytes)) return null;
  return digestFile(path) ?? null;
}

/** A Tiled world can find its maps by a pattern. */
function digestOfListing(folder: string): string | null {
  try {
    return hashOf(readdirSync(folder).filter(hasMapName).sort().join('/')).slice(0, 16);
  } catch {
    return null;
  }
}
