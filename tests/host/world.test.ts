import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { launch } from './launch';
import { png, project, sceneText } from './project';

const SHED = {
  'models/old shed.obj':
    'mtllib shed.mtl\nv 0 0 0\nv 0 0 1\nv 0 1 1\nv 0 1 0\nvt 0 0\nusemtl wood\nf 1/1 2/1 3/1 4/1\n',
  'models/shed.mtl': 'newmtl wood\nKd 1 0.5 0.2\nmap_Kd tex\\planks.png\n',
  'models/tex/planks.png': png(200),
};
const props = [{ id: 'shed', model: 'models/old shed.obj', position: [10, 4] }];
const sun = { direction: 0, elevation: 45 };
const LEVEL = { seed: 7, hills: 0, ridges: 0, waterLevel: -50, scatter: [] };

function bake(folder, ...flags) {
  const [result] = JSON.parse(
    folder.gloam('--bake', 'a.gloam.json', '--out', 'out', '--json', ...flags).stdout,
  ).results;
  return result;
}

function lightAt(folder, group, x, y, out = 'out/a') {
  const page = folder.json(`${out}/lightmap.json`).pages.find((page) => page.group === group);
  const { data, width } = decode(readFileSync(folder.path(`${out}/${page.file}`)));
  return (data[3 * ((y + 1) * width + x + 1)] / 255) * page.range;
}

describe('--bake', () => {
  test('writes each time of day, and bakes again only what a change reaches', () => {
    const hulls = [
      {
        points: [
          [1500, 5],
          [1500, 30],
        ],
        open: true,
        height: 20,
      },
    ];
    const fields = { size: [2100, 40], hulls, sun: { time: 12, times: [{ name: 'night', time: 0 }] } };
    const folder = project({ 'a.gloam.json': sceneText(fields) });
    expect(bake(folder)).toMatchObject({ pages: 7, reused: 0 });
    const { ambient, times } = folder.json('out/a/lightmap.json');
    expect(times).toEqual([{ name: 'night', time: 0, ambient: expect.stringMatching(/^#[0-2]/), group: 'sun-night' }]);
    expect(ambient).toMatch(/^#[5-9]/);
    expect(lightAt(folder, 'sun', 5, 5)).toBeGreaterThan(3 * lightAt(folder, 'sun-night', 5, 5));
    expect(folder.json('out/a/sources.json').gloam).toMatch(/\+[0-9a-f]{16}$/);

    folder.write('a.gloam.json', sceneText({ ...fields, hulls: [{ ...hulls[0], height: 30 }] }));
    expect(bake(folder)).toMatchObject({ pages: 7, reused: 5 });
    const manifest = folder.read('out/a/lightmap.json');
    bake(folder, '--force', '--jobs', '1');
    expect(folder.read('out/a/lightmap.json')).toBe(manifest);
  });

  test('exports a model that loads by itself, and follows its texture', () => {
    const folder = project({ ...SHED, 'a.gloam.json': sceneText({ props, sun }) });
    expect(bake(folder).warnings).toEqual([]);
    expect(lightAt(folder, 'sun', 25, 20)).toBe(0);
    expect(lightAt(folder, 'sun', 50, 20)).toBeCloseTo(Math.SQRT1_2, 2);
    const again = folder.gloam('--bake', 'out/a/scene.json', '--out', 'again');
    expect([again.status, again.stderr]).toEqual([0, '']);
    expect(folder.json('again/scene/lightmap.json').pages).toEqual(folder.json('out/a/lightmap.json').pages);

    folder.write('models/tex/planks.png', png(20));
    bake(folder);
    expect(lightAt(folder, 'sun', 25, 20)).toBeCloseTo(Math.SQRT1_2, 2);
    folder.write('models/shed.mtl', 'newmtl wood\nmap_Kd gone.png');
    expect(bake(folder).warnings).toEqual([{ message: expect.stringContaining('models/gone.png') }]);
    folder.write('models/old shed.obj', 'v 0 0 0\nf 1 2 3');
    expect(bake(folder).error).toContain('old shed.obj, line 2');
  });

  test('exports heights and placements, shades lamps by trunks, and notices any byte of a RAW file', () => {
    const edits = [{ x: 0, y: 0, trees: [{ species: 'oak', position: [2, 0.5], seed: 1 }] }];
    const terrain = { ...LEVEL, edits, heightmap: { file: 'h.raw', spacing: 10, high: 255 } };
    const lights = [{ position: [20, 16], radius: 200 }];
    const folder = project({
      'h.raw': Buffer.of(13, 13, 13, 9),
      'a.gloam.json': sceneText({ size: [128, 64], terrain, lights }),
    });
    const firstHeight = () => {
      const [{ heights, low, high }] = folder.json('out/a/terrain.json').pages;
      return low + (decode(readFileSync(folder.path(`out/a/${heights}`))).data[0] / 65535) * (high - low);
    };
    expect(bake(folder).ok).toBe(true);
    expect(firstHeight()).toBeCloseTo(13 * 32, 1);
    expect(folder.json('out/a/terrain.json').pages[0].trees).toMatchObject([
      { species: 'oak', position: [64, 16, expect.any(Number)] },
    ]);
    expect([lightAt(folder, undefined, 100, 16), lightAt(folder, undefined, 100, 60) > 0.3]).toEqual([0, true]);
    expect(folder.json('out/a/scene.json').hulls ?? []).toEqual([]);
    folder.write('h.raw', Buffer.of(9, 13, 13, 13));
    bake(folder);
    expect(firstHeight()).toBeCloseTo(9 * 32, 1);
    folder.write('h.raw', Buffer.alloc(7));
    expect(bake(folder).error).toMatch(/h\.raw has 7 bytes; expected/);
  });

  test('gives other targets the one hour, and says what they cannot show', () => {
    const fields = { lights: [], terrain: LEVEL, lighting: { ambient: '#000000' } };
    const folder = project({
      'a.gloam.json': sceneText({ ...fields, sun: { elevation: 30, times: [{ name: 'dusk', time: 18 }] } }),
    });
    const lost = [/terrain.*not drawn/, /further times/].map((text) => ({ message: expect.stringMatching(text) }));
    expect(bake(folder, '--target', 'godot4').warnings).toEqual(lost);
    expect(folder.read('out/a/level.tscn').match(/light-sun(-dusk)?/g)).toEqual(['light-sun']);
    expect(bake(folder, '--target', 'image').warnings).toEqual(lost);
    const picture = folder.json('out/a/lightmap.json').files.find((file) => /^[^/]*\.png$/.test(file));
    expect(Math.abs(decode(readFileSync(folder.path(`out/a/${picture}`))).data[0] - 127.5)).toBeLessThan(1);
  });

  test('refuses a region of too much terrain, and a time whose group is taken', () => {
    const folder = project({ 'a.gloam.json': sceneText({ size: [9000, 9000], terrain: { pixelsPerMetre: 1 } }) });
    expect(bake(folder).error).toMatch(/8836 pages of terrain.*4096/);
    const lights = [{ position: [0, 0], radius: 9, group: 'sun-up' }];
    folder.write('a.gloam.json', sceneText({ lights, sun: { times: [{ name: 'up', time: 6 }] } }));
    expect(bake(folder).error).toContain('"sun-up"');
  });
});

describe('--map', () => {
  test('places hulls and lights, in any region', () => {
    const hulls = [
      {
        points: [
          [-1e8, 25],
          [1e8, 25],
        ],
        open: true,
      },
    ];
    const folder = project({ 'a.gloam.json': sceneText({ size: [120, 40], hulls }) });
    const lines = folder.gloam('--map', 'a.gloam.json').stdout.split('\n');
    expect([lines[6].indexOf('*'), lines[12], lines[19], lines[20]]).toEqual([
      20,
      '#'.repeat(120),
      '.'.repeat(120),
      '',
    ]);
    expect(lines.slice(-4)).toEqual(['  . floor', '  # hull', '  * light', '']);
    expect(folder.gloam('--map', 'a.gloam.json', '--region', '-40,10,240,8').stdout.indexOf('*')).toBe(30);
    expect([folder.gloam('--map').status, folder.gloam('--map', 'gone.gloam.json').status]).toEqual([2, 1]);
  });

  test.each(['-6000,-3000,12000,6000', '-1e8,-1e8,2e8,2e8'])('shows the land over %s', (region) => {
    const folder = project({ 'a.gloam.json': sceneText({ terrain: { seed: 7 } }) });
    const { stdout } = folder.gloam('--map', 'a.gloam.json', '--region', region);
    for (const entry of ['~ water', '. grass', ': sand', 'T tree']) expect(stdout).toContain(`\n  ${entry}\n`);
  });
});

describe('the editor', () => {
  test("reads a scene's models and what they name, and no other file", async () => {
    const files = { ...SHED, 'models/notes.txt': 'private', 'other.obj': 'v 0 0 0' };
    files['models/old shed.obj'] += 'mtllib notes.txt\n';
    const { post, id } = await launch(project({ ...files, 'a.gloam.json': sceneText({ props }) }), 'a.gloam.json');
    const reads = async (path) => (await post('world-file', { id, path })).ok;
    for (const path of ['models/old shed.obj', 'models/shed.mtl']) expect(await reads(path)).toBe(true);
    expect((await post('image', { id, image: 'models/tex/planks.png' })).ok).toBe(true);
    for (const path of ['models/notes.txt', 'other.obj', 'a.gloam.json']) expect(await reads(path)).toBe(false);
  });

  test('takes a dropped model along at the first save, replacing nothing', async () => {
    const folder = project({ 'level/models/shed.mtl': 'mine' });
    const { origin, headers, ask, post, pick, id } = await launch(folder);
    const dropped = Object.entries(SHED).map(([path, data]) => new File([data], path.split('/').at(-1)));
    const body = new FormData();
    body.set('json', JSON.stringify({ id, files: dropped.map(({ name, size }) => ({ name, size })) }));
    body.set('file', new Blob(dropped));
    const [model] = await (await fetch(`${origin}/api/import-world-files`, { method: 'POST', headers, body })).json();
    const path = await pick('save', folder.path('level/a.gloam.json'));
    const text = sceneText({ props: [{ ...props[0], model }] });
    expect(await ask('save', { id, text, path })).toMatchObject({ status: 'saved' });
    expect(folder.read('level/models/shed.mtl')).toBe('mine');
    const { status, stderr } = folder.gloam('--bake', 'level', '--out', 'out');
    expect([status, stderr]).toEqual([0, '']);
    await (await post('export', { id, text, folder: await pick('export', folder.path('export')) })).text();
    expect(folder.json('export/a/lightmap.json').files).toEqual(folder.json('out/a/lightmap.json').files);
  });
});

test('the baked sun matches the live picture', () => {
  const terrain = { seed: 7, hills: 6, hillSize: 30, waterLevel: -50, scatter: [], grass: 0, birds: 0 };
  const hulls = [
    {
      points: [
        [40, 30],
        [90, 22],
        [70, 75],
      ],
      solid: true,
      height: 50,
    },
  ];
  const fields = { size: [240, 160], lights: [], lighting: { ambient: '#202020' }, terrain, hulls };
  const folder = project({
    'a.gloam.json': sceneText({ ...fields, sun: { direction: 25, elevation: 28, power: 0.8 } }),
  });
  bake(folder);
  const [{ file, range }] = folder.json('out/a/lightmap.json').pages;
  const page = decode(readFileSync(folder.path(`out/a/${file}`)));
  const [lit, unlit] = ['lit', 'unlit'].map((view) => {
    expect(folder.gloam('--render', 'a.gloam.json', '--view', view, '--out', 'live.png').status).toBe(0);
    const { data, channels } = decode(readFileSync(folder.path('live.png')));
    return (i) => data[channels * i + 1];
  });
  const light = Array.from({ length: 240 * 160 }, (_, i) => {
    return (page.data[3 * ((Math.floor(i / 240) + 1) * page.width + (i % 240) + 1)] / 255) * range;
  });
  expect(light.filter((value) => value === 0).length).toBeGreaterThan(1500);
  // The two soften a shadow's edge differently, so only the texels along it may differ.
  const apart = light.filter((value, i) => Math.abs(lit(i) - unlit(i) * (32 / 255 + value)) > 3);
  expect(apart.length / light.length).toBeLessThan(0.03);
});
