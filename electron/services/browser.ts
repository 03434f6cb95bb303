import { accessSync, constants, statSync } from 'node:fs';
import path from 'node:path';
import type { Browser, LaunchOptions } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge'];

const WINDOWS_PROGRAMS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** The last flag gives WebGL to machines with no GPU. */
const FLAGS = ['--disable-background-networking', '--disable-component-update', '--enable-unsafe-swiftshader'];

/** The path of an installed Chromium, Chrome or Edge. `GLOAM_BROWSER` overrides the search. */
export function findBrowser(env: NodeJS.ProcessEnv = process.env): string {
  const chosen = env.GLOAM_BROWSER;
  if (chosen) {
    if (!isProgram(chosen)) throw new Error(`GLOAM_BROWSER is "${chosen}", which is not the path of a program.`);
    return chosen;
  }
  const found = usualPlaces(env).find(isProgram);
  if (!found) {
    throw new Error('Found no Chromium, Chrome or Edge. Install one, or set GLOAM_BROWSER to the path of one.');
  }
  return found;
}

/** Starts the installed browser, headless unless `options` says otherwise. */
export async function launchBrowser(options: LaunchOptions = {}): Promise<Browser> {
  const executablePath = findBrowser();
  // Loaded here because it is slow to load and most commands need no browser.
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath,
    // Chromium refuses to start its sandbox as root.
    chromiumSandbox: process.getuid?.() !== 0,
    ...options,
    args: [...FLAGS, ...(options.args ?? [])],
  });
}

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  const onPath = (env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  const programFolders = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap((command) => onPath.map((folder) => path.join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_PROGRAMS.flatMap((program) => programFolders.flatMap((root) => (root ? path.join(root, program) : []))),
  ];
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
