// The level that the growth rows use: a grid of lots, each with some of every feature.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Point } from '../../shared/geometry/box';
import { parseScene } from '../../shared/scene/parse';
import { serialiseScene } from '../../shared/scene/serialise';
import { seededRandom } from '../../shared/world/noise';
import { FLOOR, writeFloor } from './floor';

/** World units a side. A lot is one chunk of tiles. */
const LOT = 256;
const ART = 32;

/** Lots across and down: a usual level, and one of ten times its area. */
export const TOWNS = { usual: [8, 8], tenfold: [32, 20] } as const;

const rectangle = ([x, y]: Point, width: number, height: number): Point[] => [
  [x, y],
  [x + width, y],
  [x + width, y + height],
  [x, y + height],
];

function lot(index: number, [left, top]: Point, random: () => number) {
  const at = (x: number, y: number): Point => [left + x, top + y];
  const anywhere = (): Point => at(Math.round(random() * LOT), Math.round(random() * LOT));
  const times = <Item>(count: number, make: (i: number) => Item): Item[] =>
    Array.from({ length: count }, (_, i) => make(i));
  const wall = { solid: true, inside: 'fade', depth: 8 };
  const radius = (): number => Math.round(110 + 90 * random());
  return {
    hulls: [
      { ...wall, points: rectangle(at(64, 64), 128, 8) },
      // A hair short of its neighbour, for the checker to find.
      { ...wall, points: rectangle(at(64, 72.5), 8, 100) },
      { ...wall, points: rectangle(at(184, 72), 8, 100) },
      { points: [at(72, 168), at(120, 168)], open: true, transmission: '#80c0ff' },
      { points: [at(136, 168), at(184, 168)], open: true, door: index % 8 === 0 ? 'closed' : undefined },
      ...times(7, () => ({ solid: true, points: rectangle(anywhere(), 6 + 12 * random(), 6 + 12 * random()) })),
    ],
    lights: [
      { position: at(128, 120), radius: radius(), color: '#ffcc88', sourceRadius: 6, group: 'windows' },
      { position: anywhere(), radius: radius(), power: 0.6, cone: 80, direction: 360 * random() },
      { position: anywhere(), radius: radius(), power: 0.4, ...(index % 4 === 1 && { length: 24 }) },
      {
        position: anywhere(),
        radius: 90,
        ...(index % 4 === 2 && { animation: { flicker: { amount: 0.3, speed: 6 } } }),
      },
    ],
    zones: index % 4 === 0 ? [{ points: rectangle(at(72, 72), 112, 96), feather: 12 }] : [],
    markers: times(2, (i) => ({ type: 'chest', position: anywhere(), properties: { gold: index + i } })),
    sprites: times(16, (i) => ({
      ...FLOOR,
      id: undefined,
      position: anywhere(),
      lightAtFoot: i < 4,
      rotation: 15 * i,
    })),
    chunk: { x: left / 8, y: top / 8, cells: times(32, (row) => (row === 30 ? '2*12 1*20' : '1*32')) },
  };
}

/** Writes the scene and its art into a new folder, as the editor would save them, and returns the scene's path. */
export function writeTown(parent: string, name: keyof typeof TOWNS, seed: number, bounces = 0): string {
  const [across, down] = TOWNS[name];
  const random = seededRandom(seed);
  const lots = Array.from({ length: across * down }, (_, i) =>
    lot(i, [(i % across) * LOT, Math.floor(i / across) * LOT], random),
  );
  const tiles = {
    grid: { cellSize: [8, 8] },
    tilesets: [{ tileset: 'paving', firstId: 1 }],
    chunks: lots.map(({ chunk }) => chunk),
  };
  const scene = {
    version: 1,
    size: [across * LOT, down * LOT],
    lighting: { bounces },
    tilesets: [{ id: 'paving', image: FLOOR.image, tileSize: [8, 8], columns: 4, count: 16, solid: [1] }],
    ...Object.fromEntries(
      (['hulls', 'lights', 'zones', 'markers'] as const).map((kind) => [
        kind,
        lots.flatMap((one): object[] => one[kind]),
      ]),
    ),
    layers: [{ tiles }, { sortByY: true, sprites: lots.flatMap(({ sprites }) => sprites) }],
  };
  const folder = join(parent, `town-${name}-${bounces}`);
  mkdirSync(folder);
  writeFloor(folder, [ART, ART]);
  writeFileSync(join(folder, 'town.gloam.json'), serialiseScene(parseScene(JSON.stringify(scene))));
  return join(folder, 'town.gloam.json');
}
