import { run, runOnDisplay } from './run';
import type { EditorTimes, LiveResult, Motion } from './trial';
import type { WorldResult } from './world-trial';

export interface SceneJob {
  readonly file: string;
  readonly motion: Motion;
}

/** A scene for the live renderer, or an export's folder for the runtime. */
export type LiveJob = SceneJob | { readonly folder: string };

/** Runs one of the scripts that drive a browser, and reads the JSON on its last line. */
function drive(script: string, ...args: string[]): unknown {
  const output = runOnDisplay([process.execPath, '--import', 'tsx', `scripts/bench/${script}.ts`, ...args]);
  return JSON.parse(output.trim().split('\n').at(-1) ?? '');
}

/** Builds the editor, and times it with `file` open. The file is edited and saved. */
export function timeEditor(file: string): EditorTimes {
  for (const part of ['node', 'page']) run(process.execPath, ['scripts/build.js', part]);
  return drive('editor', file) as EditorTimes;
}

/** Times each job in a page of its own in one Chromium. */
export function timeLive(jobs: readonly LiveJob[]): LiveResult[] {
  return drive('chromium', JSON.stringify(jobs)) as LiveResult[];
}

export const measureWorld = (): WorldResult => drive('world-browser') as WorldResult;
