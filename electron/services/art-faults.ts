import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { ArtFault } from '../../shared/host/host';
import { findArt } from './art';
import { errorCode, reasonOf } from './failures';
import { readImage } from './images';
import { IS_ON_NETWORK, isNetworkPath } from './named-paths';

const folded = (name: string): string => name.normalize().toLowerCase();

/**
 * The images that cannot be read, or could not be on a disk that heeds letter case. Each `found` is an absolute path.
 * An image that has moved is looked for below the scene's `folder`.
 */
export async function findArtFaults(
  images: readonly string[],
  fileOf: (image: string) => string | undefined,
  folder: string | undefined,
): Promise<ArtFault[]> {
  const listings = new Map<string, string[]>();
  let art: string[] | undefined;

  /** A path as the disk spells it. The scene's own folder is taken as given, since no image names it. */
  async function spelled(path: string): Promise<string> {
    if (path === dirname(path) || `${folder}/`.replaceAll('\\', '/').startsWith(`${path}/`.replaceAll('\\', '/')))
      return path;
    const parent = await spelled(dirname(path));
    const names = listings.get(parent) ?? (await readdir(parent).catch(() => []));
    listings.set(parent, names);
    const name = basename(path);
    const match = names.includes(name) ? name : names.find((other) => folded(other) === folded(name));
    return join(parent, match ?? name);
  }

  async function faultOf(image: string): Promise<ArtFault | undefined> {
    if (isNetworkPath(image)) return { image, reason: `it ${IS_ON_NETWORK}` };
    const path = fileOf(image);
    if (path === undefined) return { image, reason: 'it is not in the opened scene and was not chosen' };
    const real = await spelled(path);
    if (real.normalize() !== path.normalize() && !(await failureOf(real))) return { image, found: real };
    const failure = await failureOf(path);
    if (!failure) return undefined;
    const reason = reasonOf(failure);
    if (errorCode(failure) !== 'ENOENT' || folder === undefined) return { image, reason };
    art ??= await findArt(folder);
    const namesakes = art.filter((other) => folded(basename(other)) === folded(basename(path)));
    return namesakes.length === 1 ? { image, reason, found: namesakes[0] } : { image, reason };
  }

  const faults: ArtFault[] = [];
  for (const image of images) {
    const fault = await faultOf(image);
    if (fault) faults.push(fault);
  }
  return faults;
}

function failureOf(path: string): Promise<unknown> {
  return readImage(path).then(
    () => undefined,
    (error: Error) => error.cause,
  );
}
