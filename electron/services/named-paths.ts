// Paths that a scene, project, map or model names, which may come from a stranger.
import { resolve } from 'node:path';

/** Windows signs in to the host of such a path as soon as it is looked at. `\??\` is another way to start one. */
export const isNetworkPath = (path: string): boolean => /^[\\/]([\\/]|\?\?[\\/])/.test(path);

/** Follows the path, or "it". */
export const IS_ON_NETWORK = 'is a network path, which Gloam does not open; use a relative path or a mapped drive';

export function refuseNetworkPath(path: string): void {
  if (isNetworkPath(path)) throw new Error(`${path} ${IS_ON_NETWORK}`);
}

/** Throws for a network path, on every system. `folder` is the user's own choice, and may be one. */
export function resolveNamed(folder: string, path: string): string {
  refuseNetworkPath(path);
  return resolve(folder, path);
}
