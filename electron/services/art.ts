import { mkdir } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { glob } from 'tinyglobby';
import { hasExtension, HEIGHTMAP_EXTENSIONS, IMAGE_EXTENSIONS, safeName } from '../../shared/host/paths';
import { reasonOf } from './failures';
import { compareFile } from './files';
import { checkImage } from './images';
import { writeAtomic } from './writing';

/** A scene saved in a home folder must not set off a walk of the whole disk. */
const SEARCH = { deep: 4, ignore: ['**/node_modules/**'], followSymbolicLinks: false };
const WATCHED_FOLDERS = 200;
const LISTED_IMAGES = 5000;

/** Writes to `wanted`, or to a numbered name if a different file is there. Returns the path used. */
export async function writeWithoutReplacing(wanted: string, bytes: Uint8Array): Promise<string> {
  const { dir, name, ext } = parse(wanted);
  await mkdir(dir, { recursive: true });
  for (let attempt = 1; ; attempt++) {
    const path = attempt === 1 ? wanted : join(dir, `${name}-${attempt}${ext}`);
    const there = await compareFile(path, bytes);
    if (there === 'absent') await writeAtomic(path, bytes);
    if (there !== 'other') return path;
  }
}

/** Puts a dropped image in the `art` folder of `folder`, under a name that suits any system and its content. */
export async function importArt(folder: string, name: string, bytes: Buffer<ArrayBuffer>): Promise<string> {
  try {
    const extension = checkImage(bytes).type.replace('image/', '.').replace('jpeg', 'jpg');
    const stem = safeName(parse(name).name) || 'image';
    return await writeWithoutReplacing(join(folder, 'art', stem + extension), bytes);
  } catch (cause) {
    throw new Error(`Cannot import ${name}: ${reasonOf(cause)}`, { cause });
  }
}

/** Puts a dropped heightmap there too. Its size is checked when it is read, against what the scene then says. */
export async function importHeightmap(folder: string, name: string, bytes: Uint8Array): Promise<string> {
  if (!hasExtension(name, HEIGHTMAP_EXTENSIONS)) throw new Error(`Cannot import ${name}: it is no model or heightmap`);
  const { name: stem, ext } = parse(name);
  return writeWithoutReplacing(join(folder, 'art', (safeName(stem) || 'heights') + ext), bytes);
}

/** A folder and the nearest of those below it that `findArt` looks in. Adding a file changes its folder's time. */
export async function artFolders(folder: string): Promise<string[]> {
  const below = await glob('**', { ...SEARCH, cwd: folder, onlyDirectories: true });
  const depth = (path: string): number => path.split('/').length;
  const nearest = below.sort((a, b) => depth(a) - depth(b)).slice(0, WATCHED_FOLDERS);
  return [folder, ...nearest.map((path) => join(folder, path))];
}

/** The images in and below a folder, leaving out hidden folders, links and what exports wrote. */
export async function findArt(folder: string): Promise<string[]> {
  const found = await glob([...IMAGE_EXTENSIONS.map((extension) => `**/*${extension}`), '**/lightmap.json'], {
    ...SEARCH,
    cwd: folder,
    caseSensitiveMatch: false,
  });
  const exports = found.flatMap((path) => /^(.+\/)lightmap\.json$/.exec(path)?.[1] ?? []);
  return found
    .filter((path) => !/\.json$/i.test(path) && !exports.some((prefix) => path.startsWith(prefix)))
    .sort()
    .slice(0, LISTED_IMAGES)
    .map((path) => join(folder, path));
}
