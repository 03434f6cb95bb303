import { createHash } from 'node:crypto';
import { readFileSync, type Stats, statSync } from 'node:fs';
import {
  access,
  constants,
  mkdir,
  open,
  readdir,
  readFile,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { messageOf } from '../../shared/scene/error';
import { LIMITS } from '../../shared/scene/limits';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be too large',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'the name is too long',
};

/** Hears of a file before it is read. `art` is an image or a part of a model, and may turn out to be neither. */
export type OnFile = (path: string, kind?: 'art') => void;

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Why a call failed, in plain words and with no path. */
export function reasonOf(error: unknown): string {
  return REASONS[errorCode(error) ?? ''] ?? messageOf(error);
}

/** What to tell the user about any failure. */
export function describeError(error: unknown): string {
  const path = (error as NodeJS.ErrnoException | undefined)?.path;
  return typeof path === 'string' ? `${path}: ${reasonOf(error)}` : reasonOf(error);
}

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

/** For `.catch`: a file that is not there gives undefined, and other failures go on. */
export function ignoreMissing(error: unknown): undefined {
  if (errorCode(error) !== 'ENOENT') throw error;
  return undefined;
}

/** Process ids are reused, so true may be about another program. */
export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}

const swept = new Set<string>();

/** Deletes the temporary files of writers that were killed. Each folder is listed once in a launch. */
async function sweep(folder: string): Promise<void> {
  if (swept.has(folder)) return;
  swept.add(folder);
  for (const name of await readdir(folder)) {
    const pid = /^\.gloam-(\d+)-\w+\.tmp$/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) await rm(join(folder, name), { force: true });
  }
}

/**
 * Replaces a file whole or not at all, keeping its permissions and any link to it. The
 * write-file-atomic package will not do: it takes a short write, as on a full disk, for success.
 */
export async function writeAtomic(
  path: string,
  data: string | Uint8Array | AsyncIterable<Uint8Array>,
  { flush = true } = {},
): Promise<void> {
  const existing = await stat(path).catch(ignoreMissing);
  const target = existing ? await realpath(path) : path;
  const temporary = join(dirname(target), `.gloam-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`);
  // First, since they may hold the space that this write needs. Litter is no reason to fail it.
  await sweep(dirname(target)).catch(() => undefined);
  try {
    const file = await open(temporary, 'wx');
    try {
      if (existing) await file.chmod(existing.mode);
      await writeFile(file, data);
      if (flush) await file.sync();
    } finally {
      await file.close();
    }
    await rename(temporary, target);
  } catch (error) {
    // On a read-only disk this fails too, and would hide the first error.
    await rm(temporary, { force: true }).catch(() => undefined);
    // A system error should name the file that the user knows.
    throw (error as NodeJS.ErrnoException).syscall ? Object.assign(error as Error, { path }) : error;
  }
}

/** Writes one of the user's own files. `beforehand` runs once the file is known not to be read-only. */
export async function replaceFile(path: string, text: string, beforehand?: () => Promise<void>): Promise<void> {
  // A rename would replace even a read-only file.
  await access(path, constants.W_OK).catch(ignoreMissing);
  await mkdir(dirname(path), { recursive: true });
  await beforehand?.();
  await writeAtomic(path, text);
}

/** With forward slashes on every system, as in a scene file. */
export function relativePath(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, '/');
}

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}
