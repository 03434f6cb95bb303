import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { createHull, createLight, createScene, insertAllForMerging } from '../../shared/scene/create';
import { parseScene } from '../../shared/scene/parse';
import { serialiseScene } from '../../shared/scene/serialise';

/** Commits each edit on its own branch and merges them. Throws on a conflict. */
function merge(base, ours, theirs) {
  const cwd = mkdtempSync(path.join(tmpdir(), 'gloam-merge-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const file = path.join(cwd, 'level.gloam.json');
  // No inherited GIT_DIR or user settings: the test may be run from a git hook.
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const git = (...args) => execFileSync('git', [...identity, ...args], { cwd, env, stdio: 'pipe' });
  const commit = (scene) => {
    writeFileSync(file, serialiseScene(scene));
    git('add', '.');
    git('commit', '-m', 'Edit');
  };
  git('init', '-b', 'ours');
  commit(base);
  git('branch', 'theirs');
  commit(ours(base));
  git('switch', 'theirs');
  commit(theirs(base));
  git('merge', '--no-edit', 'ours');
  return parseScene(readFileSync(file, 'utf8'));
}

const light = (id) => createLight({ id, position: [3, 4] });
const addLight = (id) => (scene) => ({ ...scene, lights: insertAllForMerging(scene.lights, [light(id)]) });
const ids = (entities) => entities.map(({ id }) => id);

it('merges two branches that each add a light', () => {
  const base = createScene({ lights: Array.from({ length: 12 }, (_, i) => light(`torch-${i}`)) });
  const merged = merge(base, addLight('k3v9x0q2ma'), addLight('7hd02pzt1c'));
  expect(ids(merged.lights).sort()).toEqual([...ids(base.lights), 'k3v9x0q2ma', '7hd02pzt1c'].sort());
});

it('merges the first light with the first hull', () => {
  const hull = createHull({
    id: 'wall',
    points: [
      [0, 0],
      [9, 2],
    ],
  });
  const merged = merge(createScene(), addLight('torch'), (scene) => ({ ...scene, hulls: [hull] }));
  expect([ids(merged.lights), ids(merged.hulls)]).toEqual([['torch'], ['wall']]);
});
