// What every target's proof needs: a level, its export, the editor's picture of it, and a comparison.
import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { pngOf } from '../engine/art';
import { readPicture } from '../tiled/pictures';

const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

const painted = (width, height, colorAt) =>
  pngOf(Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => colorAt(x, y))));

export const box = (x, y, width, height) => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

/** No part of it is symmetric. `torch` is live by its mode and `porch` by its door; `lamp` is overbright. */
export const LEVEL = {
  version: 1,
  origin: [-32, 16],
  size: [256, 160],
  backgroundColor: '#b0a898',
  lighting: { ambient: '#303848' },
  tilesets: [{ id: 'stones', name: 'Stones', image: 'art/stones.png', tileSize: [16, 16], columns: 2, count: 4 }],
  groups: [{ name: 'alarm', tint: '#ff8060', power: 0.8 }],
  zones: [{ id: 'cellar', points: box(-20, 110, 80, 60), color: '#104020', feather: 12 }],
  markers: [{ id: 'start', name: 'Start', type: 'spawn', position: [8, 40], properties: { lives: 3 } }],
  lights: [
    { id: 'lamp', name: 'Lamp', position: [20, 60], radius: 90, color: '#ffd8a0', power: 1.4 },
    { id: 'siren', name: 'Siren', position: [90, 140], radius: 60, group: 'alarm', power: 0.7 },
    { id: 'torch', name: 'Torch', position: [120, 50], radius: 50, color: '#80c0ff', power: 0.6, mode: 'live' },
    { id: 'porch', name: 'Porch', position: [190, 120], radius: 45, color: '#c0ffc0', power: 0.6 },
  ],
  hulls: [
    { id: 'crate', name: 'Crate', points: box(48, 56, 16, 24), solid: true },
    { id: 'gate', name: 'Gate', points: box(170, 136, 30, 4), solid: true, door: 'closed' },
  ],
  layers: [
    {
      id: 'floor',
      name: 'Floor',
      tiles: {
        grid: { cellSize: [16, 16], offset: [-16, 32] },
        tilesets: [{ tileset: 'stones', firstId: 1 }],
        chunks: [{ x: 0, y: 0, cells: ['1 2 3 4 1h 2v 3d', '4 0 1hv 2hd 3 0 4vd', '2*5 1'] }],
      },
    },
    {
      id: 'props',
      name: 'Props',
      sprites: [
        { id: 'rug', name: 'Rug', image: 'art/rug.png', position: [70, 110], scale: [2, 2], filter: 'nearest' },
        { id: 'mat', image: 'art/rug.png', position: [110, 40], rotation: 90, flipX: true, filter: 'nearest' },
      ],
    },
    { id: 'signs', plane: 'foreground', sprites: [{ id: 'sign', image: 'art/rug.png', position: [180, 30] }] },
  ],
};

/** Writes the level, with some of its top-level fields replaced, and its art. Returns the scene file's path. */
export function writeLevel(folder, changes = {}) {
  mkdirSync(join(folder, 'art'), { recursive: true });
  const stones = painted(32, 32, (x, y) => [90 + 5 * x, 220 - 4 * y, x % 16 < 5 && y % 16 < 9 ? 40 : 170]);
  writeFileSync(join(folder, 'art/stones.png'), stones);
  const rug = painted(24, 12, (x, y) => [220 - 6 * x, 60 + 14 * y, 90, x > 18 && y < 4 ? 0 : 255]);
  writeFileSync(join(folder, 'art/rug.png'), rug);
  const bumps = painted(16, 16, (x, y) => [40 + 22 * (x % 8), 210 - 30 * (y % 5), 220]);
  writeFileSync(join(folder, 'art/bumps.png'), bumps);
  const file = join(folder, 'yard.gloam.json');
  writeFileSync(file, JSON.stringify({ ...LEVEL, ...changes }));
  return file;
}

/** Bakes with the built command. `settings` are as in a scene's `export`. */
export async function exportLevel(file, { target, bits, blend, bakeLive }) {
  const out = join(dirname(file), `out ${target}`);
  const flags = [bits && ['--bits', `${bits}`], blend && ['--blend', blend], bakeLive && '--bake-live'];
  const call = [CLI, '--bake', file, '--out', out, '--target', target, '--json', ...flags.filter(Boolean).flat()];
  const { results } = JSON.parse((await promisify(execFile)(process.execPath, call)).stdout);
  return { folder: join(out, basename(file, '.gloam.json')), warnings: results[0].warnings };
}

/** What the editor's renderer draws of a scene file, one pixel a world unit, as `{ width, height, rgba }`. */
export async function editorPicture(file, { view = 'lit', region, time = 0 } = {}) {
  const out = `${file}.${view}.png`;
  const flags = ['--view', view, '--time', `${time}`, ...(region ? [`--region=${region}`] : [])];
  await promisify(execFile)(process.execPath, [CLI, '--render', file, '--out', out, ...flags]);
  return readPicture(out);
}

/** The share of pixels, from 0 to 1, whose colours are within `tolerance` bytes of each other in every channel. */
export function shareWithin(picture, expected, tolerance = 3) {
  if (picture.width !== expected.width || picture.height !== expected.height)
    throw new Error(`Got ${picture.width} × ${picture.height} pixels, not ${expected.width} × ${expected.height}`);
  let near = 0;
  for (let at = 0; at < expected.rgba.length; at += 4) {
    if ([0, 1, 2].every((c) => Math.abs(picture.rgba[at + c] - expected.rgba[at + c]) <= tolerance)) near++;
  }
  return near / (expected.width * expected.height);
}
