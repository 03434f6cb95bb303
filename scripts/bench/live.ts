import { runOnDisplay } from './run';
import type { LiveResult, Motion } from './trial';

export interface LiveJob {
  readonly file: string;
  readonly motion: Motion;
}

/** Times each job in a fresh page of one Chromium. */
export function timeLive(jobs: readonly LiveJob[]): LiveResult[] {
  const output = runOnDisplay([process.execPath, '--import', 'tsx', 'scripts/bench/chromium.ts', JSON.stringify(jobs)]);
  return JSON.parse(output.trim().split('\n').at(-1) ?? '') as LiveResult[];
}
