import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';
import { checkFile } from '../../electron/services/check';
import { importMap } from '../../electron/services/import';
import { project, sceneText } from '../host/project';
import { box, FAULTS, PLANTED_FILES, solid } from './planted';

test('--check finds each of 20 planted faults, in its place, and nothing else', () => {
  const { status, stdout } = project(PLANTED_FILES).gloam('--check', 'planted.gloam.json', '--json');
  const [{ problems }] = JSON.parse(stdout).results;
  const missed = FAULTS.filter(
    ([kind, id, x, y]) =>
      !problems.some(
        (found) =>
          found.kind === kind && found.ids.includes(id) && Math.hypot(found.position[0] - x, found.position[1] - y) < 8,
      ),
  );
  expect(missed).toEqual([]);
  expect(problems).toHaveLength(20);
  expect(status).toBe(1);
});

test('warnings leave the status at 0, and a bad input stops no other', () => {
  const hulls = [solid('crate', box(40, 5, 9, 7)), solid('copy', box(40, 5, 9, 7), { name: 'two\nlines' })];
  const { gloam } = project({ 'a.gloam.json': sceneText({ hulls }) });
  const stdout =
    'a.gloam.json: warning duplicate-hull copy at 40,5: The hull "two lines" has the same outline as "crate".\n';
  expect(gloam('--check', 'a.gloam.json')).toMatchObject({ status: 0, stdout });
  const stderr = 'gloam: b.gloam.json: no such file or folder\n';
  expect(gloam('--check', 'b.gloam.json', 'a.gloam.json')).toMatchObject({ status: 1, stdout, stderr });
  expect(gloam('--check').status).toBe(2);
});

test.each(globSync('resources/samples/**/*.gloam.json'))('%s has no problems', async (path) => {
  expect((await checkFile(path)).problems).toEqual([]);
});

const CORPUS = resolve('../shared/corpus');

test('the example maps of Tiled and LDtk have no problems', async ({ skip }) => {
  skip(!existsSync(CORPUS), 'the corpus is absent');
  const { root } = project();
  const maps = globSync(['tiled/examples/**/*.tmx', 'ldtk/samples/Typical*.ldtk'], { cwd: CORPUS, absolute: true });
  expect(maps.length).toBeGreaterThan(5);
  for (const map of maps) {
    for (const { path } of (await importMap(map, root)).scenes)
      expect((await checkFile(path)).problems, map).toEqual([]);
  }
});
