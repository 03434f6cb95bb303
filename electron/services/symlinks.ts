// A folder from someone else can hold links to anywhere on the user's disk.
import { lstatSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { hasExtension } from '../../shared/host/paths';

/** The first link on the way from `folder` to `name`, which has forward slashes. `folder` itself may be one. */
export function linkOnTheWay(folder: string, name: string): string | undefined {
  let path = folder;
  for (const step of name.split('/')) {
    const stats = lstatSync((path = join(path, step)), { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return stats?.isSymbolicLink() ? path : undefined;
  }
  return undefined;
}

export function refuseLinks(folder: string, name: string): void {
  const link = linkOnTheWay(folder, name);
  if (link) throw new Error(`${link} is a link, which could lead out of the export`);
}

/** For kinds of file that only their name tells from any other. */
export async function refuseDisguise(path: string, extensions: readonly string[]): Promise<void> {
  if (!hasExtension(await realpath(path), extensions)) throw new Error('it is a link to another kind of file');
}
