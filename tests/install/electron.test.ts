// Runs the real Electron app: the one that GLOAM_PACKAGED_APP names, or else the checkout.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { decode } from 'fast-png';
import { _electron } from 'playwright-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { project, sceneText } from '../host/project';
import { expectBakes } from './command';

/** Importing `electron` would download a missing binary, so this reads what its installer leaves behind. */
function installedBinary() {
  const note = 'node_modules/electron/path.txt';
  return existsSync(note) ? resolve('node_modules/electron/dist', readFileSync(note, 'utf8')) : '';
}

const { GLOAM_PACKAGED_APP: packaged, GLOAM_NEEDS_ELECTRON: isRequired, DISPLAY, WAYLAND_DISPLAY } = process.env;
const binary = packaged ? resolve(packaged) : installedBinary();
const canRun = existsSync(binary) && (process.platform !== 'linux' || DISPLAY || WAYLAND_DISPLAY);
// Chromium refuses to start its sandbox as root.
const start = [...(packaged ? [] : [resolve('.')]), ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
// Terminals inside Electron apps can pass this on.
delete process.env.ELECTRON_RUN_AS_NODE;

const poll = (read) => expect.poll(read, { timeout: 60_000 });
const launchIn = (folder, ...args) => spawnSync(binary, [...start, ...args], { cwd: folder.root, timeout: 120_000 });

describe.skipIf(!canRun && !isRequired)('Electron (skipped without its binary and a display)', () => {
  test('opens a scene in a sandbox, saves from its menu, and takes a second launch’s file', async () => {
    const folder = project({ 'a.gloam.json': sceneText(), 'second.gloam.json': sceneText() });
    const app = await _electron.launch({ executablePath: binary, args: [...start, 'a.gloam.json'], cwd: folder.root });
    onTestFinished(() => app.close());
    const page = await app.firstWindow();
    await page.locator('.viewport').focus();
    expect(await page.evaluate('[typeof require, typeof gloamChooseDropped]')).toEqual(['undefined', 'function']);

    await page.keyboard.press('ControlOrMeta+A');
    await page.keyboard.press('Delete');
    await page.getByLabel('Unsaved changes').first().waitFor();
    // Only macOS can be asked for a window's menu, so this catches the next one to be built.
    await app.evaluate(({ Menu }) => {
      const build = Menu.buildFromTemplate;
      Menu.buildFromTemplate = (template) => {
        globalThis.save =
          template.find(({ label }) => label === 'File')?.submenu.find(({ label }) => label === 'Save') ??
          globalThis.save;
        return build.call(Menu, template);
      };
    });
    await page.keyboard.press('G');
    await poll(() => app.evaluate(() => Boolean(globalThis.save))).toBe(true);
    await app.evaluate(() => globalThis.save.click());
    await poll(() => folder.json('a.gloam.json').lights ?? []).toEqual([]);
    await poll(() => page.getByLabel('Unsaved changes').count()).toBe(0);

    const opened = app.waitForEvent('window');
    expect(launchIn(folder, 'second.gloam.json').status).toBe(0);
    const second = await opened;
    await poll(() => second.title()).toContain('second');
  });

  test('bakes on workers, and gives its exit status', () => {
    expectBakes(binary, ...start);
    expect(launchIn(project(), '--bake', 'missing.gloam.json', '--out', 'out').status).toBe(1);
  });

  test('renders in a hidden window', () => {
    const folder = project({ 'a.gloam.json': sceneText() });
    expect(launchIn(folder, '--render', 'a.gloam.json', '--out', 'a.png').status).toBe(0);
    const { width, channels, data } = decode(readFileSync(folder.path('a.png')));
    const red = (x, y) => data[(y * width + x) * channels];
    expect([red(20, 12), red(63, 39)]).toEqual([255, 64]);
  });

  test.skipIf(!packaged)('bakes through the wrapper', () => {
    const wrappers = { win32: 'resources/bin/gloam.cmd', darwin: '../Resources/bin/gloam', linux: 'gloam' };
    expectBakes(join(dirname(binary), wrappers[process.platform]));
  });
});
