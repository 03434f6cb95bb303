import { CommanderError } from 'commander';
import { describeError } from '../services/failures';
import type { OpenPage } from '../services/render';
import { parseArguments, type Call, type EditorCall } from './arguments';
import { printWarnings } from './warnings';

/** What the desktop app does with its own windows, where plain Node uses a browser. */
export interface Windows {
  openEditor?(call: EditorCall): Promise<void>;
  readonly openPage?: OpenPage;
  /** Gives the exit status of another process that carries the call out, or undefined to leave it to this one. */
  handOver?(call: Call): Promise<number> | undefined;
}

/** Carries out a command line. Returns its exit status, or undefined if an editor is now running. */
export async function run(args: readonly string[], windows: Windows = {}): Promise<number | undefined> {
  try {
    const call = parseArguments(args);
    return await (windows.handOver?.(call) ?? dispatch(call, windows));
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    console.error(`gloam: ${describeError(error)}`);
    return 1;
  }
}

/** Each mode loads only its own code, because start-up is much of a small bake's time. */
async function dispatch(call: Call, windows: Windows): Promise<number | undefined> {
  if (call.mode === 'bake') return (await import('./bake')).bakeInputs(call);
  if (call.mode === 'import') return (await import('./import')).importInputs(call);
  if (call.mode === 'check') return (await import('./check')).checkInputs(call);
  if (call.mode === 'map') return (await import('./map')).printMap(call);
  if (call.mode === 'render') {
    const { renderPicture } = await import('../services/render');
    printWarnings(call.file, (await renderPicture(call, windows.openPage)).warnings);
    console.log(call.out);
    return 0;
  }
  if (call.mode === 'edit' && windows.openEditor) await windows.openEditor(call);
  else await (await import('./serve')).serveEditor(call);
  return undefined;
}
