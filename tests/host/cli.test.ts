import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { progressBar } from '../../electron/cli/progress';
import { project, sceneText, sceneWithImage, serve } from './project';

const wide = (width) => sceneText({ size: [width, 40] });

describe('--bake', () => {
  test('reports each scene on standard output, with no bar in a log', () => {
    const folder = project({ 'crypte [é].gloam.json': `\uFEFF${sceneText()}\r\n` });
    const { status, stdout, stderr } = folder.gloam('--bake', 'crypte [é].gloam.json', '--out', 'out');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(stdout).toMatch(/^crypte \[é\].gloam.json -> out.crypte \[é\] \(1 page, \d+ kB\)\n$/);
    expect(folder.json('out/crypte [é]/lightmap.json').pages).toHaveLength(1);
  });

  test.each(['levels', 'levels/**/*.gloam.json', './levels/', 'levels/**'])(
    'keeps the relative paths of scenes found by %s',
    (input) => {
      const folder = project({
        'levels/a.gloam.json': wide(50),
        'levels/deep/b.gloam.json': wide(51),
        'levels/notes.json': '{}',
        'levels/node_modules/c.gloam.json': wide(52),
      });
      expect(folder.gloam('--bake', input, '--out', 'out').status).toBe(0);
      expect(readdirSync(folder.path('out')).sort()).toEqual(['a', 'deep']);
      expect(folder.json('out/deep/b/lightmap.json').size).toEqual([51, 40]);
    },
  );

  test('separates scenes of one name by their folders, and bakes a repeated one once', () => {
    const folder = project({ 'w/one/level.gloam.json': wide(50), 'w/two/level.gloam.json': wide(51) });
    const { status, stdout } = folder.gloam(
      '--bake',
      'w/one/level.gloam.json',
      'w/two',
      folder.path('w/two/*'),
      '--out',
      'out',
      '--json',
    );
    expect(status).toBe(0);
    expect(JSON.parse(stdout).results).toHaveLength(2);
    expect(folder.json('out/one/level/lightmap.json').size).toEqual([50, 40]);
    expect(folder.json('out/two/level/lightmap.json').size).toEqual([51, 40]);
  });

  test('fails a scene whose bake would still replace another', () => {
    const folder = project({ 'a.gloam.json': wide(50), 'a.json': wide(51) });
    const { status, stderr } = folder.gloam('--bake', 'a.gloam.json', 'a.json', '--out', 'out');
    expect(status).toBe(1);
    expect(stderr).toContain('a.json: its bake would replace that of a.gloam.json');
    expect(folder.json('out/a/lightmap.json').size).toEqual([50, 40]);
  });

  test('goes on past bad inputs, naming each cause', () => {
    const folder = project({
      'broken.gloam.json': '{\n  "version": 1,\n  "size": [1 2]\n}',
      'latin.gloam.json': Buffer.from(sceneText({ properties: { name: 'é' } }), 'latin1'),
      'artless.gloam.json': sceneWithImage('gone.png'),
      'good.gloam.json': sceneText(),
    });
    const inputs = ['broken', 'absent', 'none*', 'latin', 'artless', 'good'].map((name) => `${name}.gloam.json`);
    const { status, stdout, stderr } = folder.gloam('--bake', ...inputs, '--out', 'out', '--json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      ok: false,
      results: [
        { ok: false, error: expect.stringMatching(/^broken.gloam.json: .*line 3/is) },
        { ok: false, error: 'absent.gloam.json: no such file or folder' },
        { ok: false, error: 'none*.gloam.json: found no .gloam.json files' },
        { ok: false, error: 'latin.gloam.json: it is not UTF-8 text' },
        { ok: false, error: expect.stringMatching(/^artless.gloam.json: .*gone.png: no such file/) },
        { ok: true, input: 'good.gloam.json', pages: 1 },
      ],
    });
    expect(stderr).toContain('5 of 6 inputs failed');
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(existsSync(folder.path('out/good/lightmap.json'))).toBe(true);
  });

  test('draws a bar that fits a terminal, and erases it', () => {
    const writes = [];
    const bar = progressBar({ isTTY: true, columns: 40, write: (text) => writes.push(text) });
    bar.update(1, 4, 'pages  a long name');
    bar.clear();
    expect(writes).toEqual([`\r\x1b[K${'█'.repeat(6)}${'░'.repeat(18)} 1/4 pages  a l`, '\r\x1b[K']);
  });
});

test.each([
  ['--bake a', 'needs --out'],
  ['--bake --out o', 'needs a scene'],
  ['--bake a --out o --jobs 0', 'whole number'],
  ['--bake a --out o --jobs 1.5', 'whole number'],
  ['--bake a --out o --target unity', 'gloam, phaser'],
  ['--bake a --out o --shard 0/2', 'I from 1 to N'],
  ['--bake a --out o --shard 3/2', 'I from 1 to N'],
  ['--bake a --out o --verify --force', 'cannot be used with'],
  ['--bake a --out o --sheet a.gloam.json', '.html file'],
  ['--bake a --out o --serve', '--serve does not go with --bake'],
  ['--bkae a', 'Did you mean --bake'],
  ['a --out o', '--out needs --bake, --import, --check, --map or --render'],
  ['--serve a b', 'one scene file'],
  ['--serve --port 70000', 'whole number'],
  ['--render a --out o.jpg', 'PIC.png'],
  ['--render a --out o.png --view dark', 'lit, unlit'],
  ['--render a --out o.png --region 1,,3,4', 'X,Y,W,H'],
  ['--render a --out o.png --region 1,2,0,4', 'X,Y,W,H'],
])('gloam %s is a wrong call', (line, reason) => {
  const { status, stdout, stderr } = project().gloam(...line.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(reason);
});

test('--help and --version succeed', () => {
  expect(project().gloam('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--bake INPUT') });
  expect(project().gloam('--version')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
});

test('--serve fails on a bad file or a port in use', async () => {
  const folder = project({ 'a.gloam.json': sceneText() });
  expect(folder.gloam('--serve', 'b.gloam.json', '--no-open')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'gloam: b.gloam.json: no such file or folder\n',
  });
  const { port } = new URL((await serve(folder, 'a.gloam.json')).url);
  const second = folder.gloam('--serve', '--port', port, '--no-open');
  expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining(`Port ${port} is in use`) });
});
