import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

test("installed alone, it imports in Node, and the manual's code type-checks", () => {
  const game = mkdtempSync(join(tmpdir(), 'gloam-game-'));
  onTestFinished(() => rmSync(game, { recursive: true }));
  for (const part of ['package.json', 'dist/lib', 'dist/types']) {
    cpSync(part, join(game, 'node_modules/gloam', part), { recursive: true });
  }
  const blocks = Array.from(readFileSync('docs/runtime.md', 'utf8').matchAll(/```ts\n(.*?)```/gs), ([, code]) => code);
  const mistake = "// @ts-expect-error\nlevel.setLight('torch', { radius: 'far' });\n";
  // The outdoor example starts over, so it has a scope of its own.
  const scoped = blocks.map((code) => code.replace(/^(import .*'gloam\/world';)(.*)$/s, '$1\n{$2}\n'));
  writeFileSync(join(game, 'game.mts'), scoped.join('') + mistake);
  const node = (...call) => execFileSync(process.execPath, call, { cwd: game, encoding: 'utf8' });
  const flags = '--noEmit --strict --skipDefaultLibCheck --module nodenext --target es2022'.split(' ');
  expect(node(resolve('node_modules/typescript/bin/tsc'), ...flags, 'game.mts')).toBe('');
  expect(node('-e', "import('gloam/runtime').then((gloam) => console.log(typeof gloam.loadLevel))")).toBe('function\n');
});
