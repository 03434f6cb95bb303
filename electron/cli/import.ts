import { describeError } from '../services/failures';
import { importMap, type MapImport } from '../services/import';
import type { ImportCall } from './arguments';
import { printWarnings } from './warnings';

type Outcome = ({ input: string; ok: true } & MapImport) | { input: string; ok: false; error: string };

/** Imports every map, going on past those that fail. Returns the exit status. */
export async function importInputs({ inputs, out, json }: ImportCall): Promise<number> {
  const results: Outcome[] = [];
  for (const input of inputs) {
    try {
      const imported = await importMap(input, out);
      results.push({ input, ok: true, ...imported });
      printWarnings(input, imported.warnings);
      if (!json) printScenes(imported);
    } catch (error) {
      const reason = describeError(error);
      const message = reason.includes(input) ? reason : `${input}: ${reason}`;
      results.push({ input, ok: false, error: message });
      console.error(`gloam: ${message}`);
    }
  }
  const ok = results.every((outcome) => outcome.ok);
  if (json) console.log(JSON.stringify({ ok, results }, null, 2));
  return ok ? 0 : 1;
}

function printScenes({ scenes }: MapImport): void {
  for (const { path, kept } of scenes) {
    console.log(path);
    if (kept) console.error('  Already linked to this map, and left as it is.');
  }
  // The levels of one project mostly get the same guesses.
  for (const guess of new Set(scenes.flatMap(({ guesses }) => guesses))) console.error(`  Guessed: ${guess}`);
}
