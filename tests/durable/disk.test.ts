import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readdirSync, readFileSync, statfsSync, writeFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, png, project, sceneText, serveWith } from '../host/project';
import { contents, levelText } from './exports';

const MOUNT = 'mount -t tmpfs -o size=512k tmpfs "$0" && echo ready && exec cat';
const hasNamespaces = spawnSync('unshare', ['-rm', 'sh', '-c', MOUNT, 'tests'], { input: '' }).status === 0;

/** Gloam, started through another command. */
function gloamUnder(folder, [program, ...options]) {
  const args = [...options, process.execPath, CLI];
  return {
    serve: (file) => serveWith(program, [...args, '--serve', '--no-open', file]),
    bake: (out) =>
      spawnSync(program, [...args, '--bake', folder.path('a.gloam.json'), '--out', out], { encoding: 'utf8' }),
  };
}

/** Makes `disk` in the folder a file system of 512 KiB, which only this test's processes see. */
async function smallDisk(folder) {
  mkdirSync(folder.path('disk'));
  const holder = spawn('unshare', ['-rm', 'sh', '-c', MOUNT, folder.path('disk')]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, 'data');
  const path = (name) => `/proc/${holder.pid}/root${folder.path(`disk/${name}`)}`;
  function leave(freeBlocks) {
    writeFileSync(path('filler'), '');
    const { bavail, bsize, blocks } = statfsSync(path(''));
    expect(blocks * bsize).toBe(512 * 1024);
    writeFileSync(path('filler'), Buffer.alloc((bavail - freeBlocks) * bsize));
  }
  return {
    path,
    leave,
    ...gloamUnder(folder, ['nsenter', '-U', '-m', '--preserve-credentials', '-t', `${holder.pid}`]),
  };
}

const notes = (length) => sceneText({ properties: { notes: 'n'.repeat(length) } });

describe.skipIf(!hasNamespaces)('with a small disk and a plain user (skipped without Linux user namespaces)', () => {
  test('a save to a full disk says so, keeps the file and its recovery, and works once there is room', async () => {
    const folder = project();
    const disk = await smallDisk(folder);
    writeFileSync(disk.path('a.gloam.json'), notes(1));
    const { ask } = await disk.serve(folder.path('disk/a.gloam.json'));
    const { id } = (await ask('start')).document;
    const text = notes(30_000);
    await ask('autosave', { id, text });
    for (const blocks of [0, 3]) {
      disk.leave(blocks);
      expect((await ask('save', { id, text })).error).toMatch(/a\.gloam\.json: the disk is full/);
      expect(readdirSync(disk.path('')).sort()).toEqual(['a.gloam.json', 'filler']);
      expect(readFileSync(disk.path('a.gloam.json'), 'utf8')).toBe(notes(1));
    }
    expect((await ask('recover', { id })).text).toBe(text);
    disk.leave(20);
    expect((await ask('save', { id, text })).status).toBe('saved');
  });

  test('a bake that fills the disk at any point says so, and leaves the earlier export as it was', async () => {
    const folder = project({ 'a.gloam.json': levelText(0), 'rug.png': png(0) });
    const disk = await smallDisk(folder);
    expect(disk.bake(folder.path('disk')).status).toBe(0);
    const before = contents(disk.path('a'));
    folder.write('a.gloam.json', levelText(1));
    folder.write('rug.png', png(1));
    let blocks = 0;
    for (; ; blocks += process.env.GLOAM_SOAK ? 1 : 15) {
      disk.leave(blocks);
      const { status, stderr } = disk.bake(folder.path('disk'));
      if (status === 0) break;
      expect([status, stderr]).toEqual([1, expect.stringMatching(/the disk is full/)]);
      expect(contents(disk.path('a')), `with ${blocks} blocks free`).toEqual(before);
    }
    expect(blocks).toBeGreaterThan(0);
    expect(contents(disk.path('a'))['scene.json']).not.toBe(before['scene.json']);
  });

  test('a read-only folder or file refuses a save and a bake by name, and nothing changes', async () => {
    const folder = project({ 'a.gloam.json': levelText(0), 'rug.png': png(0) });
    // Root may write anywhere.
    const user = gloamUnder(folder, ['unshare', '--map-user=1000']);
    expect(user.bake(folder.path('out')).status).toBe(0);
    folder.write('a.gloam.json', levelText(1));
    const before = contents(folder.root);
    const { ask } = await user.serve(folder.path('a.gloam.json'));
    const { id } = (await ask('start')).document;
    for (const name of ['', 'a.gloam.json']) {
      chmodSync(folder.path(name), 0o555);
      const { error } = await ask('save', { id, text: notes(1) });
      chmodSync(folder.path(name), 0o755);
      expect(error).toMatch(/a\.gloam\.json: permission denied/);
    }
    chmodSync(folder.path('out/a'), 0o555);
    const { status, stderr } = user.bake(folder.path('out'));
    chmodSync(folder.path('out/a'), 0o755);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/out\/a\/.*permission denied/)]);
    expect(contents(folder.root)).toEqual(before);
  });
});
