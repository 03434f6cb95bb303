// npm start: installs and builds, then opens the desktop app, or else serves the editor to a browser.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const args = process.argv.slice(2);

/** Time for Electron to download its binary, which it does on first use. */
const DOWNLOAD_MS = 300_000;

/** Importing `electron` from Node downloads the binary if need be, and gives its path. */
function findElectron() {
  const options = { cwd: root, encoding: 'utf8', timeout: DOWNLOAD_MS };
  const { stdout } = spawnSync(process.execPath, ['-p', 'require("electron")'], options);
  const path = stdout.trim().split('\n').at(-1);
  return existsSync(path) ? path : undefined;
}

function chooseProgram() {
  const command = [process.execPath, join(root, 'dist/node/cli.js')];
  if (args.some((flag) => /^(--(serve|bake|import|check|map|render|help|version)|-[hv])$/.test(flag))) return command;
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  const hasDisplay = process.platform !== 'linux' || DISPLAY || WAYLAND_DISPLAY;
  const electron = hasDisplay && findElectron();
  if (electron) return [electron, root];
  const reason = hasDisplay ? "Electron's binary is not available" : 'Electron has no display here';
  console.error(`${reason}, so the editor is served to a browser instead.`);
  return command;
}

await import('./prepare.js');

const [program, entry] = chooseProgram();
const child = spawn(program, [entry, ...args], {
  // npm runs scripts in the package's folder; paths are meant from where the user stood.
  cwd: process.env.INIT_CWD,
  // Terminals inside Electron apps can pass this on, and it would turn Electron into Node.
  env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  stdio: 'inherit',
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
const [status] = await once(child, 'exit');
if (program !== process.execPath && status !== 0 && !child.killed) {
  console.error('Electron failed. `npm start -- --serve` runs the same editor in a browser.');
}
process.exitCode = status ?? 1;
