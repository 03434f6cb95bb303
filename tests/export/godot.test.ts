import { execFile, spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pngOf } from '../engine/art';
import { readPicture } from '../tiled/pictures';
import { AWKWARD, gallery, RELIEF, TIME } from './godot-gallery';
import { box, editorPicture, exportLevel, LEVEL, shareWithin, writeLevel } from './proof';

const root = mkdtempSync(join(tmpdir(), 'gloam-godot-'));
afterAll(() => rmSync(root, { recursive: true, force: true }));

const hasGodot = ['godot3', 'xvfb-run'].every((program) => spawnSync('which', [program]).status === 0);

describe.skipIf(!hasGodot)('Godot 3 (skipped without godot3 and xvfb-run)', () => {
  const project = join(root, 'my game');
  const YARD = [...LEVEL.origin, ...LEVEL.size];
  // Two pages meet at x = 4096, in a steep part of an overbright lamp, and a zone lies on one of them only.
  const SEAM = {
    origin: [0, 0],
    size: [4200, 64],
    lighting: { ambient: '#303848', texelSize: 4, blur: 0 },
    backgroundColor: '#707070',
    lights: [{ id: 'lamp', position: [4070, 20], radius: 60, power: 2 }],
    zones: [{ id: 'pit', points: box(4130, 8, 50, 50), color: '#604010', feather: 16 }],
    hulls: [],
    layers: [],
  };
  const SHOTS = {
    yard: { scene: 'res://game.gd', region: YARD },
    alarm: { scene: 'res://game.gd', region: YARD, call: 'raise_alarm' },
    gallery: { scene: 'res://levels/gallery/level.tscn', region: [0, 0, 320, 240], time: TIME },
    relief: { scene: 'res://levels/relief/level.tscn', region: [0, 0, ...RELIEF.size] },
    seam: { scene: 'res://levels/seam/level.tscn', region: [4040, 0, 160, 64] },
  };
  let log;

  async function godot(...flags) {
    const home = join(root, 'home');
    const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
    const call = ['-a', 'timeout', '100', 'godot3', '--path', project, '--audio-driver', 'Dummy', ...flags];
    const { stdout, stderr } = await promisify(execFile)('xvfb-run', call, { env });
    return stdout + stderr;
  }

  beforeAll(async () => {
    mkdirSync(join(root, 'home'));
    for (const [name, changes] of Object.entries({
      yard: {},
      gallery: gallery([20, 105]),
      relief: RELIEF,
      seam: SEAM,
    })) {
      const { folder } = await exportLevel(writeLevel(join(root, name), changes), { target: 'godot3' });
      cpSync(folder, join(project, 'levels', name), { recursive: true });
    }
    const page = readFileSync(new URL('../../docs/engines/godot.md', import.meta.url), 'utf8');
    writeFileSync(join(project, 'game.gd'), /```gdscript\n(.*?)```/s.exec(page)[1]);
    copyFileSync(join(root, 'yard/art/rug.png'), join(project, 'player.png'));
    copyFileSync(new URL('godot-shots.gd', import.meta.url), join(project, 'shots.gd'));
    writeFileSync(join(project, 'project.godot'), 'config_version=4\n');
    // Godot 3 imports images only in its editor, and packing a game is the one errand that waits for that.
    const preset =
      'name="pack"\nplatform="Linux/X11"\nexport_filter="all_resources"\ninclude_filter=""\nexclude_filter=""';
    writeFileSync(join(project, 'export_presets.cfg'), `[preset.0]\n${preset}\n[preset.0.options]\nnone=0\n`);
    await godot('--video-driver', 'GLES2', '--export-pack', 'pack', join(root, 'game.pck'));
    const shots = Object.entries(SHOTS).map(([name, shot]) => ({ ...shot, out: join(root, name) }));
    writeFileSync(join(project, 'shots.json'), JSON.stringify(shots));
    log = await godot('--resolution', '64x64', '-s', 'shots.gd');
  });

  async function expectLike(name, changes) {
    const { region, time } = SHOTS[name];
    const expected = await editorPicture(writeLevel(join(root, `${name} in the editor`), changes), { region, time });
    // Stricter than the 99% that is promised, within which a whole sprite could be wrong.
    expect(shareWithin(readPicture(join(root, `${name}.png`)), expected)).toBeGreaterThanOrEqual(0.997);
  }

  const player = { id: 'actors', sprites: [{ id: 'player', image: 'art/rug.png', position: [-4, 34] }] };
  const layers = [...LEVEL.layers, player];

  test('loads the levels without an error', () => {
    expect(log).not.toMatch(/SCRIPT ERROR|SHADER ERROR|\.tscn|level\.gd/);
  });

  test("lights the level and the game's own sprite as the editor does", () => expectLike('yard', { layers }));

  test('tints a group and opens a door', () =>
    expectLike('alarm', {
      layers,
      groups: [{ name: 'alarm', power: 1.5, tint: '#ff2010' }],
      hulls: LEVEL.hulls.map((hull) => (hull.door ? { ...hull, door: 'open' } : hull)),
    }));

  test('shows every grid, blend, animation and kind of live light', () => expectLike('gallery', gallery([80, 115])));

  test('shades normal maps under live lights', () => expectLike('relief', RELIEF));

  test('shows no seam between pages', () => expectLike('seam', SEAM));

  test('keeps names and properties as text', () => {
    const { id, name, type, size, properties } = AWKWARD;
    const expected = [id, 'twin'].map((id) => ({ id, name, type, size, properties }));
    expect(JSON.parse(readFileSync(join(root, 'gallery.json'), 'utf8'))).toEqual(expected);
  });
});

describe('Godot 4', () => {
  test("uses Godot 4's names, and refers only to what it has declared", async () => {
    const { folder, warnings } = await exportLevel(writeLevel(join(root, 'four'), gallery([0, 0])), {
      target: 'godot4',
    });
    expect(warnings).toEqual([]);
    const text = readFileSync(join(folder, 'level.tscn'), 'utf8');
    expect(text).toMatch(/^\[gd_scene load_steps=\d+ format=3\]/);
    const types = new Set([...text.matchAll(/^\[\w+ .*type="(\w+)"/gm)].map(([, type]) => type));
    expect([...types].sort().join(' ')).toBe(
      'CanvasLayer CanvasModulate LightOccluder2D Marker2D Node2D OccluderPolygon2D PointLight2D Polygon2D Script ' +
        'Shader ShaderMaterial Sprite2D Texture2D',
    );
    const script = readFileSync(join(folder, 'godot/level.gd'), 'utf8');
    expect(text + script).not.toMatch(
      /Pool\w+Array|shader_param\/|__meta__|AT_LIGHT_PASS|VisualServer|linear_interpolate/,
    );
    for (const { 1: kind, 2: id, index } of text.matchAll(/(Ext|Sub)Resource\(("\d+")\)/g))
      expect(text.slice(0, index)).toMatch(new RegExp(`^\\[${kind.toLowerCase()}_resource .* id=${id}\\]`, 'm'));
    for (const [, path] of text.matchAll(/^\[ext_resource path="(.*?)"/gm))
      expect(readFileSync(join(folder, path)).length).toBeGreaterThan(0);
  });

  test("shades normal maps with Godot 4's own built-ins, and has no warning while every light is live", async () => {
    const { folder, warnings } = await exportLevel(writeLevel(join(root, 'bumps'), RELIEF), { target: 'godot4' });
    expect(warnings).toEqual([]);
    const text = readFileSync(join(folder, 'level.tscn'), 'utf8');
    expect(text.match(/^\w*height = .*/gm)).toEqual(['height = 0.01', 'height = 30', 'height = 48']);
    expect(text).toContain('LIGHT_DIRECTION');
    expect(text).not.toMatch(/LIGHT_VEC|LIGHT_HEIGHT/);
  });

  test('cuts up a wide sprite that meets too many lights as a whole', async () => {
    const file = writeLevel(join(root, 'wide'), {
      lighting: { blur: 0 },
      zones: [],
      lights: Array.from({ length: 16 }, (_, i) => ({
        position: [20 + 30 * i, 50],
        radius: 9,
        power: 0.1,
        mode: 'live',
      })),
      layers: [{ sprites: [{ image: 'art/rug.png', position: [0, 40], scale: [20, 2] }] }],
    });
    const { folder, warnings } = await exportLevel(file, { target: 'godot4' });
    expect(warnings).toEqual([]);
    expect(readFileSync(join(folder, 'level.tscn'), 'utf8').match(/^uv = .*/gm)).toEqual([
      'uv = PackedVector2Array(0, 0, 13, 0, 13, 12, 0, 12)',
      'uv = PackedVector2Array(13, 0, 24, 0, 24, 12, 13, 12)',
    ]);
  });

  test.each([
    ['godot4', 15, []],
    ['godot4', 16, [undefined, 'rug']],
    ['godot3', 16, []],
  ])('%s, with %i lights on a sprite, warns of %j', async (target, count, ids) => {
    const lights = Array.from({ length: count }, (_, i) => ({
      position: [70 + i, 120],
      radius: 9,
      power: 0.1,
      mode: 'live',
    }));
    const { warnings } = await exportLevel(
      writeLevel(join(root, `crowd ${count}`), { lights, zones: [], lighting: { blur: 0 } }),
      { target },
    );
    expect(warnings.map(({ id }) => id)).toEqual(ids);
  });
});

test('names each thing that Godot cannot show', async () => {
  const file = writeLevel(join(root, 'lacking'), {
    lights: [
      { id: 'soft', name: 'Candle', position: [0, 40], radius: 20, sourceRadius: 4, mode: 'live' },
      { id: 'baked and soft', position: [100, 40], radius: 20, sourceRadius: 4 },
      { id: 'gloom', position: [200, 40], radius: 20, negative: true, mode: 'live' },
      { id: 'by a wall', position: [0, 140], radius: 20, mode: 'live' },
    ],
    hulls: [
      { id: 'pane', points: box(8, 30, 2, 20), transmission: '#ff0000' },
      { id: 'far pane', points: box(108, 30, 2, 20), transmission: '#ff0000' },
      { id: 'wall', points: box(8, 130, 20, 20), solid: true, inside: 'fade' },
    ],
    layers: [
      { sprites: [{ id: 'bumpy', image: 'art/rug.png', normalMap: 'art/stones.png' }] },
      { id: 'sky', lightStrength: 0, sprites: [{ image: 'art/rug.png' }] },
      { id: 'rain', sprites: [{ image: 'art/rain.png' }] },
    ],
  });
  writeFileSync(join(file, '../art/rain.png'), pngOf([[[200, 200, 255, 90]]]));
  const { warnings } = await exportLevel(file, { target: 'godot3' });
  expect(warnings.map(({ id }) => id)).toEqual([undefined, 'soft', 'gloom', 'by a wall', 'pane', 'bumpy', 'rain']);
  expect(warnings[0].message).toContain('blur');
  expect(warnings[1].message).toContain('"Candle"');
});

test.each([
  [12, 0],
  [22, 0.75],
])('at %d:00 a group that waits for the dark starts with power %d', async (time, power) => {
  const file = writeLevel(join(root, `hour ${time}`), {
    sun: { time },
    groups: [{ name: 'lamps', power: 0.75, afterDark: true }],
    lights: [{ position: [0, 40], radius: 20, group: 'lamps' }],
  });
  const { folder } = await exportLevel(file, { target: 'godot3' });
  const [, written] = /"lamps": ?\{\s*"power": ?([\d.]+)/.exec(readFileSync(join(folder, 'level.tscn'), 'utf8'));
  expect(Number(written)).toBe(power);
});
