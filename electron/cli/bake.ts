import { dirname, join, resolve } from 'node:path';
import { type BakeResult, bakeScene } from '../services/bake/bake';
import { describeError } from '../services/files';
import { readFullScene } from '../services/full-scene';
import { findInputs, type Input } from '../services/inputs';
import type { BakeCall } from './arguments';
import { progressBar } from './progress';
import { printWarnings } from './warnings';

type Outcome = ({ input: string; ok: true; out: string } & BakeResult) | { input: string; ok: false; error: string };

/** Bakes every input, going on past those that fail. Returns the exit status. */
export async function bakeInputs(call: BakeCall): Promise<number> {
  const inputs = await findInputs(call.inputs);
  const results: Outcome[] = [];
  for (const input of inputs) {
    const place = inputs.length > 1 ? `(${results.length + 1} of ${inputs.length}) ` : '';
    const outcome = await bakeInput(input, call, place + input.path);
    results.push(outcome);
    if (!outcome.ok) console.error(`gloam: ${outcome.error}`);
    else if (!call.json) {
      const pages = `${outcome.pages} ${outcome.pages === 1 ? 'page' : 'pages'}`;
      console.log(`${outcome.input} -> ${outcome.out} (${pages}, ${formatBytes(outcome.bytes)})`);
      for (const note of outcome.notes) console.log(`  ${note}`);
    }
  }
  const failed = results.filter((outcome) => !outcome.ok).length;
  if (call.json) console.log(JSON.stringify({ ok: failed === 0, results }, null, 2));
  if (failed > 0 && results.length > 1) console.error(`gloam: ${failed} of ${results.length} inputs failed`);
  return failed > 0 ? 1 : 0;
}

async function bakeInput(input: Input, call: BakeCall, label: string): Promise<Outcome> {
  const { path } = input;
  if ('error' in input) return { input: path, ok: false, error: input.error };
  const out = join(call.out, input.name);
  const bar = progressBar(process.stderr, label);
  try {
    const { scene, warnings } = await readFullScene(path);
    printWarnings(path, warnings);
    const result = await bakeScene({
      scene,
      sceneFolder: dirname(resolve(path)),
      outFolder: resolve(out),
      jobs: call.jobs,
      onProgress: (done, total) => bar.update(done, total),
    });
    return { input: path, ok: true, out, ...result };
  } catch (error) {
    const message = describeError(error);
    return { input: path, ok: false, error: message.startsWith(`${path}:`) ? message : `${path}: ${message}` };
  } finally {
    bar.clear();
  }
}

function formatBytes(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
