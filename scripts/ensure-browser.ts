// Runs before the tests, which need a Chromium: finds one, or else installs one.
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { findBrowser } from '../electron/services/browser';

function run(program: string, ...args: string[]): void {
  execFileSync(program, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

function installWithApt(): void {
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium');
}

async function installWithPlaywright(): Promise<void> {
  run(process.execPath, 'node_modules/playwright-core/cli.js', 'install', '--no-shell', 'chromium');
  const { chromium } = await import('playwright-core');
  // npm puts this folder on the PATH of its scripts, where findBrowser looks.
  const launcher = `#!/bin/sh\nexec '${chromium.executablePath().replaceAll("'", "'\\''")}' "$@"\n`;
  writeFileSync('node_modules/.bin/chromium', launcher, { mode: 0o755 });
}

async function ensureBrowser(): Promise<string> {
  try {
    return findBrowser();
  } catch (error) {
    // A wrong GLOAM_BROWSER is for its owner to correct, and Windows cannot run the launcher above.
    if (process.env.GLOAM_BROWSER || process.platform === 'win32') throw error;
  }
  console.error('The tests need Chromium. Installing it.');
  // Ubuntu has this file too, but its chromium package is only a stub for a snap.
  const isDebian = existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');
  if (isDebian && process.getuid?.() === 0) installWithApt();
  else await installWithPlaywright();
  return findBrowser();
}

try {
  console.log(`Testing with ${await ensureBrowser()}`);
} catch (error) {
  console.error(`No browser for the tests: ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
