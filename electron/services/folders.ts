import { readdir, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import {
  hasExtension,
  hasMapName,
  HEIGHTMAP_EXTENSIONS,
  IMAGE_EXTENSIONS,
  MODEL_EXTENSIONS,
  SCENE_EXTENSION,
} from '../../shared/host/paths';
import type { FolderEntry, FolderListing, PathPurpose } from '../../shared/host/paths';
import { PROJECT_SUFFIX } from '../../shared/scene/project';

/** Each takes a name in lower case. */
const SHOWN: Readonly<Record<PathPurpose, (name: string) => boolean>> = {
  open: (name) => name.endsWith(SCENE_EXTENSION) || hasMapName(name),
  save: (name) => name.endsWith(SCENE_EXTENSION),
  image: (name) => hasExtension(name, IMAGE_EXTENSIONS),
  export: () => false,
  project: (name) => name.endsWith(PROJECT_SUFFIX),
  map: hasMapName,
  model: (name) => hasExtension(name, MODEL_EXTENSIONS),
  heightmap: (name) => hasExtension(name, HEIGHTMAP_EXTENSIONS),
};

const byName = new Intl.Collator('en', { numeric: true });

/** What the in-page picker shows of a folder: subfolders, and the files that suit the purpose. */
export async function listFolder(folder: string, purpose: PathPurpose): Promise<FolderListing> {
  const path = resolve(folder);
  const entries: FolderEntry[] = [];
  for (const entry of await readdir(path, { withFileTypes: true })) {
    const { name } = entry;
    if (name.startsWith('.')) continue;
    const child = join(path, name);
    // A broken link is left out.
    const target = entry.isSymbolicLink() ? await stat(child).catch(() => undefined) : entry;
    const suits = SHOWN[purpose](name.toLowerCase());
    if (target?.isDirectory()) entries.push({ name, path: child, kind: 'folder' });
    else if (target?.isFile() && suits) entries.push({ name, path: child, kind: 'file' });
  }
  const rank = (entry: FolderEntry): number => (entry.kind === 'folder' ? 0 : 1);
  entries.sort((a, b) => rank(a) - rank(b) || byName.compare(a.name, b.name));
  const parent = dirname(path);
  return { path, ...(parent !== path && { parent }), home: homedir(), entries };
}
