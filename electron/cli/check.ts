import type { Problem } from '../../shared/check/problem';
import { checkFile } from '../services/check';
import { describeErrorOf } from '../services/failures';
import { findInputs, type Input } from '../services/inputs';
import type { CheckCall } from './arguments';
import { printWarnings } from './warnings';

type Listed = Omit<Problem, 'box' | 'fix'> & { id: string; fix: string | undefined };
type Outcome = { input: string; ok: boolean; problems: Listed[] } | { input: string; ok: false; error: string };

/** Checks every input, going on past those that fail. Returns the exit status. */
export async function checkInputs({ inputs, json }: CheckCall): Promise<number> {
  const results: Outcome[] = [];
  for (const input of await findInputs(inputs)) {
    const outcome = await checkInput(input);
    results.push(outcome);
    if ('error' in outcome) console.error(`gloam: ${outcome.error}`);
    else if (!json) printProblems(outcome.input, outcome.problems);
  }
  const ok = results.every((outcome) => outcome.ok);
  if (json) console.log(JSON.stringify({ ok, results }, null, 2));
  return ok ? 0 : 1;
}

async function checkInput(input: Input): Promise<Outcome> {
  const { path } = input;
  if ('error' in input) return { input: path, ok: false, error: input.error };
  try {
    const { problems, warnings } = await checkFile(path);
    printWarnings(path, warnings);
    return { input: path, ok: problems.every(({ severity }) => severity !== 'error'), problems: problems.map(listed) };
  } catch (error) {
    return { input: path, ok: false, error: describeErrorOf(path, error) };
  }
}

function listed({ kind, severity, ids, position, message, fix }: Problem): Listed {
  return { kind, severity, id: ids[0], ids, position, message, fix: fix?.label };
}

function printProblems(input: string, problems: readonly Listed[]): void {
  if (problems.length === 0) console.log(`${input}: no problems`);
  for (const { severity, kind, id, position, message } of problems) {
    // Names are the user's own text, and must not start a line or steer the terminal.
    console.log(`${input}: ${severity} ${kind} ${id} at ${position.join(',')}: ${message}`.replace(/\p{Cc}/gu, ' '));
  }
}
