import { mkdir, readdir, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { Recovery } from '../../shared/host/host';
import { dataFolder } from './data-folder';
import { ignoreMissing } from './failures';
import { readData } from './preferences';
import { readSceneFile, type SceneFile } from './scenes';
import { isRunning, writeAtomic } from './writing';

const links = z.array(z.tuple([z.string(), z.string()]));
const stateSchema = z.object({
  name: z.string(),
  /** The file that Save writes, and a hash of what was last read from it or written to it. */
  file: z.object({ path: z.string(), hash: z.string() }).optional(),
  base: z.string(),
  template: z.string().optional(),
  images: links,
  projects: links,
  maps: links,
  /** Each project file's text as the scene last took it. */
  projectBases: links,
});
const recordSchema = stateSchema.extend({ pid: z.number().int().positive() });

/** All that is needed, beside the scene, to carry on with a document in another launch. */
export type DocumentState = z.output<typeof stateSchema>;

const RECORD = 'document.json';
const SCENE = 'scene.json';
const HEARTBEAT_MILLISECONDS = 10_000;

/** The documents that a page of this process is showing. */
const attended = new Set<string>();

const folderOf = (id: string): string => join(dataFolder(), 'recovery', id);

/** Where images dropped into a scene wait until it has a folder of its own. */
export const importFolder = (id: string): string => join(folderOf(id), 'imports');

export async function writeRecovery(id: string, state: DocumentState, text: string): Promise<void> {
  await mkdir(folderOf(id), { recursive: true, mode: 0o700 });
  await writeAtomic(join(folderOf(id), RECORD), JSON.stringify({ ...state, pid: process.pid }));
  await writeAtomic(join(folderOf(id), SCENE), text);
}

/** Keeps the imported images, which redo may still want. */
export async function clearRecovery(id: string): Promise<void> {
  for (const name of [SCENE, RECORD]) await rm(join(folderOf(id), name), { force: true });
}

export function removeRecovery(id: string): Promise<void> {
  return rm(folderOf(id), { recursive: true, force: true });
}

/** Keeps a document from being offered for recovery, here or in another launch, until the result is called. */
export function attend(id: string): () => void {
  attended.add(id);
  const touch = (): void => void utimes(join(folderOf(id), RECORD), new Date(), new Date()).catch(() => undefined);
  const timer = setInterval(touch, HEARTBEAT_MILLISECONDS).unref();
  return () => {
    attended.delete(id);
    clearInterval(timer);
  };
}

async function isInUse(id: string, pid: number): Promise<boolean> {
  if (pid === process.pid) return attended.has(id);
  if (!isRunning(pid)) return false;
  // Process ids are reused, so a live one proves nothing without a heartbeat.
  return Date.now() - (await stat(join(folderOf(id), RECORD))).mtimeMs < 3 * HEARTBEAT_MILLISECONDS;
}

const readRecord = (id: string): Promise<z.output<typeof recordSchema> | undefined> =>
  readData(join('recovery', id, RECORD), recordSchema);

export async function listRecoveries(): Promise<Recovery[]> {
  const found: Recovery[] = [];
  for (const id of (await readdir(join(dataFolder(), 'recovery')).catch(ignoreMissing)) ?? []) {
    const record = await readRecord(id);
    const scene = record && (await stat(join(folderOf(id), SCENE)).catch(ignoreMissing));
    if (!record || !scene || (await isInUse(id, record.pid))) continue;
    found.push({ id, name: record.name, time: scene.mtimeMs, ...(record.file && { path: record.file.path }) });
  }
  return found.sort((a, b) => b.time - a.time);
}

/** Refuses any id that is not on offer, so the page cannot name another folder or another window's work. */
export async function checkOffered(id: string): Promise<void> {
  if (!(await listRecoveries()).some((recovery) => recovery.id === id)) {
    throw new Error('That work was already recovered or discarded.');
  }
}

export async function readRecovery(id: string): Promise<SceneFile & { readonly state: DocumentState }> {
  await checkOffered(id);
  const state = await readRecord(id);
  if (!state) throw new Error('The recovery file is damaged.');
  return { state, ...(await readSceneFile(join(folderOf(id), SCENE))) };
}
