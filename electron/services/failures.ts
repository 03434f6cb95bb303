// Failures of the system's calls, and how to put them to the user.
import { messageOf } from '../../shared/scene/error';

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

/** The same, starting with the input that failed. */
export function describeErrorOf(input: string, error: unknown): string {
  const message = describeError(error);
  return message.startsWith(`${input}:`) ? message : `${input}: ${message}`;
}

/** For `.catch`: a file that is not there gives undefined, and other failures go on. */
export function ignoreMissing(error: unknown): undefined {
  if (errorCode(error) !== 'ENOENT') throw error;
  return undefined;
}
