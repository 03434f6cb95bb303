// Reading, measuring and naming files.
import { createHash } from 'node:crypto';
import { readFileSync, type Stats, statSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { relative, sep } from 'node:path';
import { LIMITS } from '../../shared/scene/limits';
import { ignoreMissing } from './failures';

/** Hears of a file before it is read. `art` is an image or a part of a model, and may turn out to be neither. */
export type OnFile = (path: string, kind?: 'art') => void;

/** Undefined if there is no such file, or it cannot be reached. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function checkSize(bytes: number, maxBytes: number): void {
  if (bytes > maxBytes) throw new Error(`it is over the limit of ${maxBytes / 2 ** 20} MiB`);
}

function checkFile(stats: Stats, maxBytes: number): void {
  if (!stats.isFile()) throw new Error('it is not a file');
  checkSize(stats.size, maxBytes);
}

/** Reads a whole regular file. One that is too large is refused before any of it is read. */
export async function readLimited(path: string, maxBytes: number = LIMITS.fileBytes): Promise<Buffer<ArrayBuffer>> {
  checkFile(await stat(path), maxBytes);
  return readFile(path);
}

/** Undefined for whatever `readLimited` would refuse. */
export function readIfAble(path: string, maxBytes: number = LIMITS.fileBytes): Buffer | undefined {
  try {
    checkFile(statSync(path), maxBytes);
    return readFileSync(path);
  } catch {
    return undefined;
  }
}

/** What is at a path where `bytes` are wanted. Only a file of their size is read. */
export async function compareFile(path: string, bytes: Uint8Array): Promise<'absent' | 'same' | 'other'> {
  const stats = await stat(path).catch(ignoreMissing);
  if (!stats) return 'absent';
  return stats.isFile() && stats.size === bytes.length && (await readFile(path)).equals(bytes) ? 'same' : 'other';
}

/** With forward slashes on every system, as in a scene file. */
export function relativePath(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
