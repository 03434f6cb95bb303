import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const NEEDS = "The benchmark needs Debian's chromium, godot3, xvfb, xauth, libgl1-mesa-dri and time.";

/** Runs a program in the project's folder, and returns its standard output if it ends with `status`. */
export function run(program: string, args: readonly string[], env: NodeJS.ProcessEnv = {}, status = 0): string {
  // Where this is set, Node reads a whole store of certificates before it runs any program.
  const { NODE_EXTRA_CA_CERTS, ...inherited } = process.env;
  const result = spawnSync(program, args, {
    cwd: ROOT,
    env: { ...inherited, ...env },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (result.error) throw new Error(`Could not run ${program}: ${result.error.message}. ${NEEDS}`);
  if (result.status === status) return result.stdout;
  const cause = (result.stderr + result.stdout).trim() || `${program} failed.`;
  // 127 is a wrapper's status for a program that it cannot find.
  throw new Error(result.status === 127 ? `${cause}\n${NEEDS}` : cause);
}

/** As `run`, on a virtual display. */
export const runOnDisplay = (command: readonly string[], env?: NodeJS.ProcessEnv): string =>
  run('xvfb-run', ['-a', '-s', '-screen 0 1920x1080x24', ...command], env);

/** The end of a script that `live.ts` runs: its result as a line of JSON, or its failure. */
export async function printResult(measure: () => Promise<unknown>): Promise<void> {
  try {
    console.log(JSON.stringify(await measure()));
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}
