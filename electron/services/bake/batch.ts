import { join, resolve } from 'node:path';
import type { ExportSettings } from '../../../shared/scene/schema';
import { reasonOf } from '../failures';
import { statOf } from '../files';
import type { Input } from '../inputs';
import { takeTurns } from '../turns';
import type { BakeMode } from './folder';
import { PENDING } from './journal';
import type { LevelOutcome, LevelResult, LevelTask } from './level';
import type { BakePool } from './pool';
import { findCurrent } from './record';
import type { Sources } from './sources';
import type * as worker from './worker';

export interface Batch {
  readonly out: string;
  readonly overrides: Partial<ExportSettings>;
  readonly mode: BakeMode;
  readonly pool: BakePool;
  /** For a level that is shared out by the page. */
  readonly onProgress: (input: string, done: number, total: number) => void;
}

/** One line of a report. An input that is no scene has no `out`. */
export type Report = { readonly input: string; readonly out?: string } & LevelResult;

export interface Finished {
  readonly report: Report;
  readonly sources: Sources;
}

/** This many levels are baked in less time than workers take to load the scene parser. */
const FEW_LEVELS = 2;
/** A scene file of more bytes than this is sure to need the whole pool, and takes a while to parse. */
const LARGE_FILE = 2 ** 20;
/** Enough for one lamp at a corner of four pages. */
const EARLY_WORKERS = 4;

/**
 * Bakes what is out of date, going on past failures, and yields every input in the order given. Small levels go to the
 * workers whole. Large ones are read by this thread, one at a time, and their pages go to the same workers.
 */
export async function* bakeBatch(inputs: readonly Input[], batch: Batch): AsyncIterable<Finished> {
  const { out, overrides, mode, pool, onProgress } = batch;
  const seen: Sources = new Map();
  const levels = inputs.map((input): LevelOutcome | LevelTask => {
    if ('error' in input) return failed(input.error);
    const task = { file: input.path, outFolder: resolve(out, input.name), overrides, mode };
    return (mode === 'update' && current(task, seen)) || task;
  });
  const toBake = levels.filter((level) => 'file' in level).length;
  const inTurn = takeTurns();

  async function bake(task: LevelTask): Promise<LevelOutcome> {
    const isLarge = (statOf(task.file)?.size ?? 0) > LARGE_FILE;
    if (isLarge || toBake > FEW_LEVELS) await pool.start(Math.max(toBake, EARLY_WORKERS));
    const whole = !isLarge && toBake > FEW_LEVELS ? await pool.run<typeof worker.level>('level', task) : undefined;
    if (whole) return whole;
    const { bakeLevel } = await import('./level');
    return inTurn(() => bakeLevel(task, { bakers: pool.bakers, onProgress: (...at) => onProgress(task.file, ...at) }));
  }

  const outcomes = levels.map(
    // A worker that runs out of memory takes only its own levels with it.
    (level) => ('file' in level ? bake(level).catch((error) => failed(`${level.file}: ${reasonOf(error)}`)) : level),
  );
  for (const [index, input] of inputs.entries()) {
    const { result, sources } = await outcomes[index];
    yield { report: { input: input.path, ...('name' in input && { out: join(out, input.name) }), ...result }, sources };
  }
}

function current(task: LevelTask, seen: Sources): LevelOutcome | undefined {
  // An interrupted bake has left files to clear up.
  const found = statOf(join(task.outFolder, PENDING)) ? undefined : findCurrent(task, seen);
  if (!found) return undefined;
  const { summary, sources } = found;
  return { result: { ok: true, ...summary, reused: summary.pages, unchanged: true }, sources };
}

function failed(error: string): LevelOutcome {
  return { result: { ok: false, error }, sources: new Map() };
}
