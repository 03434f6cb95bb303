import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { Preferences } from '../../shared/host/host';
import type { Json } from '../../shared/scene/schema';
import { dataFolder } from './data-folder';
import { takeTurns } from './turns';
import { writeAtomic } from './writing';

const RECENT_FILES = 10;
const PREFERENCES = 'preferences.json';
/** Apart from the preferences, which the page can write: being listed here lets a file be opened. */
const RECENT = 'recent.json';
/** Not in the scene file, or one from a stranger could choose where an export writes. */
const EXPORTS = 'exports.json';
const REMEMBERED_EXPORTS = 500;
const CLIPBOARD = 'clipboard.json';

const inTurn = takeTurns();

/** A missing or damaged file gives undefined, so that it never stops the editor from starting. */
export async function readData<Value>(name: string, schema: z.ZodType<Value>): Promise<Value | undefined> {
  try {
    return schema.parse(JSON.parse(await readFile(join(dataFolder(), name), 'utf8')));
  } catch {
    return undefined;
  }
}

/** `compute` reads the file afresh, to keep what another window has written. */
function update(name: string, compute: () => Promise<Json>): Promise<void> {
  return inTurn(async () => {
    await mkdir(dataFolder(), { recursive: true, mode: 0o700 });
    await writeAtomic(join(dataFolder(), name), `${JSON.stringify(await compute(), null, 2)}\n`, { flush: false });
  });
}

export async function readPreferences(): Promise<Preferences> {
  return (await readData(PREFERENCES, z.record(z.string(), z.json()))) ?? {};
}

export function setPreference(name: string, value: Json): Promise<void> {
  return update(PREFERENCES, async () => ({ ...(await readPreferences()), [name]: value }));
}

export async function recentFiles(): Promise<string[]> {
  return ((await readData(RECENT, z.array(z.string()))) ?? []).filter((path) => existsSync(path));
}

/** Never fails: the list is not worth failing an open or a save for. */
export function noteRecentFile(path: string): Promise<void> {
  return update(RECENT, async () => [...new Set([path, ...(await recentFiles())])].slice(0, RECENT_FILES)).catch(
    () => undefined,
  );
}

const readPairs = async (name: string): Promise<[string, string][]> =>
  (await readData(name, z.array(z.tuple([z.string(), z.string()])))) ?? [];

export async function exportFolderOf(scene: string): Promise<string | undefined> {
  return new Map(await inTurn(() => readPairs(EXPORTS))).get(scene);
}

/** Never fails, like `noteRecentFile`. */
export function noteExportFolder(scene: string, folder: string): Promise<void> {
  return update(EXPORTS, async () => {
    const others = (await readPairs(EXPORTS)).filter(([path]) => path !== scene);
    return [[scene, folder], ...others].slice(0, REMEMBERED_EXPORTS);
  }).catch(() => undefined);
}

/** The clipboard's text has only the page's paths. The files go through here, so the page never names one. */
export function noteCopiedImages(files: [image: string, path: string][]): Promise<void> {
  return update(CLIPBOARD, async () => files);
}

export async function copiedImages(): Promise<ReadonlyMap<string, string>> {
  return new Map(await inTurn(() => readPairs(CLIPBOARD)));
}
