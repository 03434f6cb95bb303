// The real electron-builder packs the app around a script that stands in for Electron's binary.
import { execFileSync, spawnSync } from 'node:child_process';
import {
  existsSync,
  readFileSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
  readdirSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { expectBakes, expectServes } from './command';

const STAND_IN = `#!/bin/sh
[ -n "$ELECTRON_RUN_AS_NODE" ] && exec '${process.execPath}' "$@"
printf '%s|' window "$@"
exit 7
`;

describe.skipIf(process.platform !== 'linux')('the packaged app (on Linux)', () => {
  let root, gloam, archive;
  afterAll(() => rmSync(root, { recursive: true }));
  beforeAll(() => {
    root = mkdtempSync(join(tmpdir(), 'gloam app é '));
    mkdirSync(join(root, 'electron/resources'), { recursive: true });
    writeFileSync(join(root, 'electron/electron'), STAND_IN, { mode: 0o755 });
    // With electronDist it downloads no binary.
    const settings = [`-c.electronDist=${root}/electron`, `-c.directories.output=${root}`];
    execFileSync('node_modules/.bin/electron-builder', ['--linux', '--x64', '--dir', ...settings], {
      env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
    });

    // Plain Node reads no archive, so a folder takes its place, less what must be read from beside it.
    archive = join(root, 'linux-unpacked/resources/app.asar');
    execFileSync('node_modules/.bin/asar', ['extract', archive, join(root, 'extracted')]);
    rmSync(archive);
    renameSync(join(root, 'extracted'), archive);
    for (const part of ['dist/node/bake-worker.js', 'node_modules/tinypool/dist/entry', 'resources/samples']) {
      rmSync(join(archive, part), { recursive: true });
    }
    // As the deb links it.
    gloam = join(root, 'gloam');
    symlinkSync(join(root, 'linux-unpacked/gloam'), gloam);
  });

  test('holds what the window needs, and only the libraries that it loads', () => {
    const { main } = JSON.parse(readFileSync(join(archive, 'package.json'), 'utf8'));
    const needed = [main, 'dist/preload/preload.cjs', 'dist/page/render.html', 'resources/icon.png'];
    expect(needed.filter((file) => !existsSync(join(archive, file)))).toEqual([]);
    expect(readdirSync(join(archive, 'node_modules'))).toEqual(['@canvas', '@cwasm', 'playwright-core', 'tinypool']);
  });

  test('bakes on unpacked workers', () => expectBakes(gloam, '--no-sandbox'));

  test('serves the editor where there is no display', () =>
    expectServes(gloam, ['--no-open'], { env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' } }));

  test('hands over only the calls that want a window', () => {
    const call = (...args) => spawnSync(gloam, args, { encoding: 'utf8', env: { ...process.env, DISPLAY: 'some' } });
    expect(call('--no-sandbox', 'a b.gloam.json')).toMatchObject({
      status: 7,
      stdout: 'window|--no-sandbox|a b.gloam.json|',
    });
    expect(call('--render', 'a', '--out', 'a.png').stdout).toBe('window|--render|a|--out|a.png|');
    expect(call('--check', 'missing.gloam.json').status).toBe(1);
    expect(call('--bakke').status).toBe(2);
  });
});
