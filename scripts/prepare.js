// Builds a fresh clone. npm runs this before it packs Gloam, or installs it from a git URL.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/** Prints to standard error, leaving standard output to npm or the command. */
function step(program, args, shell = false) {
  const { status } = spawnSync(program, args, { cwd: root, shell, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// A global install brings no dev dependencies, and hands its own settings down to this npm.
if (!existsSync(new URL('../node_modules/vite', import.meta.url))) {
  step('npm ci --include=dev --ignore-scripts --global=false --location=project --prefix=. --dry-run=false', [], true);
}
step(process.execPath, ['scripts/build.js']);
