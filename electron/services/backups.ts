import { mkdir, readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { sceneName, SCENE_EXTENSION } from '../../shared/host/paths';
import { dataFolder } from './data-folder';
import { ignoreMissing } from './failures';
import { hashOf, readLimited } from './files';
import { writeAtomic } from './writing';

const BACKUPS_KEPT = 10;

/** Copies the file that `replacement` is about to replace into the data folder, and drops the oldest copies. */
export async function backUp(path: string, replacement: string): Promise<void> {
  const bytes = await readLimited(path).catch(ignoreMissing);
  // Saving again and again without a change must not push real versions out.
  if (!bytes || bytes.toString() === replacement) return;
  const folder = join(dataFolder(), 'backups', `${sceneName(basename(path)).slice(0, 48)}-${hashOf(path).slice(0, 8)}`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeAtomic(join(folder, `${new Date().toISOString().replaceAll(':', '-')}${SCENE_EXTENSION}`), bytes);
  const names = (await readdir(folder)).filter((name) => name.endsWith(SCENE_EXTENSION)).sort();
  for (const name of names.slice(0, -BACKUPS_KEPT)) await rm(join(folder, name), { force: true });
}
