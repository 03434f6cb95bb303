// The packaged app's `gloam` wrapper always starts Electron as plain Node, which needs no display.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import type { Call } from './arguments';
import { run } from './run';
import { withoutChromiumSwitches } from './switches';

/** Carries out a command line, passing those that want a window on to the program `app`. */
export function runPackaged(app: string, args: readonly string[]): Promise<number | undefined> {
  // Neither may reach the app, or a browser that we start.
  delete process.env.ELECTRON_RUN_AS_NODE;
  delete process.env.GLOAM_APP;
  return run(withoutChromiumSwitches(args), {
    handOver: (call) => (wantsWindow(call) ? startApp(app, args) : undefined),
  });
}

/** On Linux, Electron crashes without a display, even if it opens no window. A browser then stands in. */
function wantsWindow({ mode }: Call): boolean {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  const hasDisplay = process.platform !== 'linux' || Boolean(DISPLAY || WAYLAND_DISPLAY);
  return hasDisplay && (mode === 'edit' || mode === 'render');
}

async function startApp(app: string, args: readonly string[]): Promise<number> {
  const child = spawn(app, args, { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [status, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
  return status ?? 128 + constants.signals[signal];
}
