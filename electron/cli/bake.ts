import { bakeBatch, type Finished, type Report } from '../services/bake/batch';
import { identityOf, nextChanges } from '../services/bake/changes';
import { BakePool } from '../services/bake/pool';
import { countReports, describeCounts, describeExport } from '../services/bake/report';
import type { Card } from '../services/bake/sheet';
import type * as worker from '../services/bake/worker';
import { describeError } from '../services/failures';
import { findInputs, type Input } from '../services/inputs';
import type { BakeCall } from './arguments';
import { progressBar } from './progress';
import { printWarnings } from './warnings';

/** The last result of each input, by its `identityOf`. */
type Results = Map<string, Finished & Card>;

/** A target can warn of every entity in a level. */
const PRINTED_WARNINGS = 50;

/** Bakes every input, going on past those that fail. Returns the exit status; with `--watch`, it never returns. */
export async function bakeInputs(call: BakeCall): Promise<number> {
  const pool = new BakePool(call.jobs);
  const results: Results = new Map();
  // Names are settled among all the inputs first, so that two shards never write to one folder.
  const find = async (): Promise<Input[]> =>
    (await findInputs(call.inputs)).filter((_, index) => index % call.shard.count === call.shard.index - 1);
  try {
    const inputs = await find();
    const status = await bakeRound({ inputs, changed: inputs }, call, pool, results);
    if (call.watch) console.error('Watching for changes. Ctrl+C stops.');
    while (call.watch) {
      await bakeRound(await nextChanges(find, (input) => results.get(identityOf(input))?.sources), call, pool, results);
    }
    return status;
  } finally {
    await pool.close();
  }
}

async function bakeRound(
  { inputs, changed }: Record<'inputs' | 'changed', readonly Input[]>,
  call: BakeCall,
  pool: BakePool,
  results: Results,
): Promise<number> {
  const bar = progressBar(process.stderr);
  const onProgress = (input: string, done: number, total: number): void => bar.update(done, total, `pages  ${input}`);
  const finished: Finished[] = [];
  for await (const level of bakeBatch(changed, { ...call, mode: call.bakeMode, pool, onProgress })) {
    finished.push(level);
    bar.clear();
    printReport(level.report, call.json);
    if (finished.length < changed.length) bar.update(finished.length, changed.length, 'levels');
  }
  const reports = finished.map(({ report }) => report);
  const thumbnails = await Promise.all(
    reports.map((report) => (call.sheet === undefined ? undefined : thumbnailOf(report, pool))),
  );
  finished.forEach((level, i) => results.set(identityOf(changed[i]), { ...level, thumbnail: thumbnails[i] }));
  const hasSheet =
    call.sheet === undefined ||
    (await saveSheet(
      call.sheet,
      inputs.flatMap((input) => results.get(identityOf(input)) ?? []),
    ));

  const counts = countReports(reports);
  const ok = counts.failed + counts.stale === 0 && hasSheet;
  // A watcher prints a line for each round, so that a reader can tell where one ends.
  if (call.json) console.log(JSON.stringify({ ok, ...counts, results: reports }, null, call.watch ? 0 : 2));
  if (reports.length > 1) {
    if (counts.failed > 0) console.error(`gloam: ${counts.failed} of ${reports.length} inputs failed`);
    else console.error(describeCounts(reports));
  }
  return ok ? 0 : 1;
}

function printReport(report: Report, json: boolean): void {
  if (!report.ok) return console.error(`gloam: ${report.error}`);
  const warnings = report.warnings.slice(0, PRINTED_WARNINGS).map(({ message }) => message);
  const more = report.warnings.length - warnings.length;
  printWarnings(report.input, more > 0 ? [...warnings, `${more} more, which --json lists.`] : warnings);
  if (json) return;
  console.log(`${report.input} -> ${report.out} (${describeExport(report)})`);
  for (const note of report.notes) console.log(`  ${note}`);
}

async function thumbnailOf({ ok, input, out }: Report, pool: BakePool): Promise<Uint8Array | undefined> {
  if (!ok || out === undefined) return undefined;
  return pool.run<typeof worker.thumbnail>('thumbnail', out).catch((error: unknown) => {
    printWarnings(input, [`The contact sheet has no picture of it: ${describeError(error)}`]);
    return undefined;
  });
}

async function saveSheet(path: string, cards: readonly Card[]): Promise<boolean> {
  try {
    await (await import('../services/bake/sheet')).writeSheet(path, cards);
    return true;
  } catch (error) {
    console.error(`gloam: Cannot write the contact sheet: ${describeError(error)}`);
    return false;
  }
}
