// Writing a file whole or not at all.
import { access, constants, mkdir, open, readdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { errorCode, ignoreMissing } from './failures';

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
