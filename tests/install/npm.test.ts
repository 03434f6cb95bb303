import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { project } from '../host/project';
import { expectBakes, expectServes } from './command';

const GAME = `import { loadLevel, type Level } from 'gloam/runtime';
// @ts-expect-error A radius is a number.
export const widen = (level: Level) => level.setLight('torch', { radius: 'far' });
console.log(typeof loadLevel);
`;

const runIn = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const install = (cwd, ...args) => runIn(cwd, 'npm', 'install', '--no-audit', '--prefer-offline', ...args);

/** A repository of the working tree, with nothing built or installed. */
function repository() {
  const { root, path } = project();
  for (const file of runIn('.', 'git', 'ls-files', '-zco', '--exclude-standard').split('\0').filter(existsSync)) {
    mkdirSync(dirname(path(`gloam/${file}`)), { recursive: true });
    copyFileSync(file, path(`gloam/${file}`));
  }
  const git = (...args) =>
    runIn(`${root}/gloam`, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  git('init');
  git('add', '.');
  git('commit', '-m', 'Copy');
  return path('gloam');
}

async function expectWorks(command) {
  expectBakes(command);
  await expectServes(command, ['--serve', '--no-open']);
}

async function expectWorksInGame(source) {
  const game = project({ 'package.json': '{}', 'game.mts': GAME });
  install(game.root, '--save-dev', source);
  await expectWorks(game.path('node_modules/.bin/gloam'));
  const flags = '--strict --module nodenext --target es2022'.split(' ');
  const compile = [resolve('node_modules/typescript/bin/tsc'), ...flags, 'game.mts'];
  expect(spawnSync(process.execPath, compile, { cwd: game.root, encoding: 'utf8' }).stdout).toBe('');
  expect(runIn(game.root, process.execPath, 'game.mjs')).toBe('function\n');
  expect(existsSync(game.path('node_modules/electron'))).toBe(false);
}

describe.skipIf(!process.env.GLOAM_SOAK)(
  'installed by npm (GLOAM_SOAK=1; needs the registry)',
  { timeout: 600_000 },
  () => {
    test('from a tarball of a fresh clone', async () => {
      const clone = repository();
      await expectWorksInGame(resolve(clone, runIn(clone, 'npm', 'pack', '--silent').trim()));
    });

    test('from a git URL', () => expectWorksInGame(`git+${pathToFileURL(repository())}`));

    test('globally from a git URL', async () => {
      const { root, path } = project();
      install(root, '--global', '--install-links', `--prefix=${root}`, `git+${pathToFileURL(repository())}`);
      await expectWorks(path('bin/gloam'));
    });
  },
);
