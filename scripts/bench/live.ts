import { run, runOnDisplay } from './run';
import type { EditorTimes, LiveResult, Motion, Timings } from './trial';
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

function buildEditor(): void {
  for (const part of ['node', 'page']) run(process.execPath, ['scripts/build.js', part]);
}

/** Times the editor with `file` open. The file is edited and saved. */
export function timeEditor(file: string): EditorTimes {
  buildEditor();
  return drive('editor', file) as EditorTimes;
}

/** Times the editor's commands on all of a scene. */
export function timeCommands(file: string): Timings {
  buildEditor();
  return drive('editor-commands', file) as Timings;
}

/** Times a game with `crowd` sprites of its own, on an export. */
export const timeGame = (folder: string, crowd: number): Timings =>
  drive('game-browser', folder, String(crowd)) as Timings;

/** Times each job in a page of its own in one Chromium. */
export function timeLive(jobs: readonly LiveJob[]): LiveResult[] {
  return drive('chromium', JSON.stringify(jobs)) as LiveResult[];
}

export const measureWorld = (): WorldResult => drive('world-browser') as WorldResult;
