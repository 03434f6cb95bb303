// One scene file to its export.
import { basename, dirname, resolve } from 'node:path';
import { pageRects } from '../../../shared/bake/pages';
import { describeErrorOf } from '../failures';
import { type OnFile, relativePath } from '../files';
import { readFullScene } from '../full-scene';
import { type BakeRequest, type BakeResult, bakeScene, settingsOf } from './bake';
import { type BakeMode, StaleError } from './folder';
import { inThisThread } from './pool';
import { digestsOf, type Level, type Provenance } from './record';
import { noteSource, type Sources } from './sources';

export interface LevelTask extends Level {
  readonly mode: BakeMode;
}

export type LevelResult = ({ ok: true } & BakeResult) | { ok: false; error: string; stale?: true };

export interface LevelOutcome {
  readonly result: LevelResult;
  /** The files that it depends on, as far as the bake got. */
  readonly sources: Sources;
}

/** A level of more places than this is shared out by the page, lest one worker be left with it at the end. */
const MOST_PLACES_FOR_ONE_THREAD = 8;

/** For a worker. Undefined if the level is too large for one. */
export async function bakeSmallLevel(task: LevelTask): Promise<LevelOutcome | undefined> {
  const sources: Sources = new Map();
  try {
    const request = await readLevel(task, sources);
    if (pageRects(request.scene).length > MOST_PLACES_FOR_ONE_THREAD) return undefined;
    return { result: { ok: true, ...(await bakeScene({ ...request, bakers: inThisThread })) }, sources };
  } catch (error) {
    return { result: failure(task, error), sources };
  }
}

/** A failure is a result too. */
export async function bakeLevel(
  task: LevelTask,
  how: Pick<BakeRequest, 'bakers' | 'onProgress'>,
): Promise<LevelOutcome> {
  const sources: Sources = new Map();
  try {
    return { result: { ok: true, ...(await bakeScene({ ...(await readLevel(task, sources)), ...how })) }, sources };
  } catch (error) {
    return { result: failure(task, error), sources };
  }
}

async function readLevel({ file, outFolder, overrides, mode }: LevelTask, sources: Sources): Promise<BakeRequest> {
  const onFile: OnFile = (path, kind) => void noteSource(sources, path, kind);
  const { scene, warnings, link } = await readFullScene(file, onFile);
  const sceneFolder = dirname(resolve(file));
  const ownSettings = settingsOf(scene);
  const settings = { ...ownSettings, ...overrides };
  const provenance = (): Provenance => ({
    name: basename(outFolder),
    ...digestsOf(sources, file),
    ownSettings,
    settings,
    // The copy of a map names the tilesets where they are.
    sceneFolder: link && settings.target === 'tiled' ? relativePath(outFolder, sceneFolder) : undefined,
  });
  const reading = { warnings: warnings.map((message) => ({ message })), onFile, provenance };
  return { scene, sceneFolder, outFolder, settings, link, mode, reading };
}

function failure({ file }: LevelTask, error: unknown): LevelResult {
  if (error instanceof StaleError)
    return { ok: false, stale: true, error: `${file}: its bake is stale: ${error.message}` };
  return { ok: false, error: describeErrorOf(file, error) };
}
