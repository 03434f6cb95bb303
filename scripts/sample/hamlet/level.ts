// A hamlet by a wood, seen from above. Places are in metres.
import { turned } from '../../../renderer/editor/selection';
import type { Point } from '../../../shared/geometry/box';
import { toRadians } from '../../../shared/geometry/scalar';
import { createScene } from '../../../shared/scene/create';
import { TERRAIN_DEFAULTS } from '../../../shared/scene/defaults';
import type { Scene } from '../../../shared/scene/schema';
import { toPixels, toPng } from '../pixels';
import { labeller, type Shine } from '../stage';
import { barn, cottage, inn, lodge, mill } from './buildings';
import { LIBRARY, libraryText, TEXTURES } from './finishes';
import { shaped } from './land';
import { toObj } from './model';
import * as things from './things';

const MODELS = { barn, cottage, inn, lodge, mill, ...things };
type Name = keyof typeof MODELS;
type Placed = readonly [model: Name, x: number, y: number, rotation?: number];

const { pixelsPerMetre } = TERRAIN_DEFAULTS;
const toWorld = ([x, y]: Point): Point => [Math.round(x * pixelsPerMetre), Math.round(y * pixelsPerMetre)];
const oblong = (x: number, y: number): Point[] => [
  [-x, -y],
  [x, -y],
  [x, y],
  [-x, y],
];
const octagon = (r: number, s = Math.round(r * 41) / 100): Point[] => [
  [r, s],
  [s, r],
  [-s, r],
  [-r, s],
  [-r, -s],
  [-s, -r],
  [s, -r],
  [r, -s],
];

const FOOTPRINTS: Partial<Record<Name, Point[]>> = {
  cottage: oblong(3.1, 2.1),
  lodge: oblong(2.6, 2),
  inn: [
    [-4.5, -2.5],
    [4.5, -2.5],
    [4.5, 2.5],
    [1.6, 2.5],
    [1.6, 3.8],
    [-1.6, 3.8],
    [-1.6, 2.5],
    [-4.5, 2.5],
  ],
  barn: oblong(2.4, 3.25),
  mill: octagon(2.1),
  well: octagon(0.85),
  haystack: octagon(1),
  barrel: octagon(0.33),
  cart: oblong(1.1, 0.6),
};

const PLACED: readonly Placed[] = [
  ['inn', 30, 10.5],
  ['cottage', 18, 14, -12],
  ['lodge', 42, 14.2, 10],
  ['cottage', 20.5, 32, 8],
  ['barn', 9, 21, -8],
  ['mill', 53.5, 10.5, 14],
  ['well', 29.5, 20.3, -10],
  ['stall', 35.5, 17.6, 12],
  ['cart', 14.5, 23, -25],
  ['haystack', 4.6, 23.6],
  ['haystack', 13.4, 20.2, 40],
  ['barrel', 33, 13.7],
  ['barrel', 33.8, 13.9, 20],
  ['barrel', 46.8, 23.2],
  ['bench', 26.6, 14.2],
  ['bench', 32.2, 27.6, 100],
  ['bench', 34.2, 26.1, 10],
  ['campfire', 34, 28],
  ['jetty', 45.2, 23.8, -6],
  ['boat', 48.2, 28.6, 58],
  ['cabbages', 13, 32.2, 4],
  ['pumpkins', 12.9, 33.4, 4],
  ['cabbages', 12.8, 34.6, 4],
  ['fence', 11.5, 30.8, 4],
  ['fence', 14.5, 31, 4],
  ['fence', 11.2, 35.8, 4],
  ['fence', 14.2, 36, 4],
  ['fence', 9.9, 32.2, 94],
  ['fence', 46.8, 19, -5],
  ['fence', 54, 17.4, -12],
  ['fence', 56.9, 16.8, -12],
  ['lantern', 26, 18.2],
  ['lantern', 33.8, 22.4],
  ['lantern', 43.4, 22.9],
  ['lantern', 17, 24.8],
  ['lantern', 28.4, 31],
  ['lantern', 49.6, 18],
];

/** The boat sits in the water, and the jetty's deck clears the bank. */
const LIFTS: Partial<Record<Name, number>> = { boat: -0.05, jetty: 0.18 };

type Glow = readonly [name: string, across: number, down: number, radius: number, shine: Shine];

const WINDOW = { color: '#ff9448', power: 0.7, cone: 150, group: 'windows' } as const;
const windows = (depth: number, ...places: number[]): Glow[] =>
  places.map((x) => ['window', x, depth + 0.15, 4.5, WINDOW]);

/** The lights that go with each model, in its own metres. */
const GLOWS: Partial<Record<Name, readonly Glow[]>> = {
  lantern: [['lamp', 0, 0, 7.5, { color: '#ff9650', power: 0.95, sourceRadius: 5, group: 'lanterns' }]],
  campfire: [
    [
      'fire',
      0,
      0,
      7,
      {
        color: '#ff6e30',
        power: 1.1,
        sourceRadius: 10,
        group: 'fire',
        animation: { flicker: { amount: 0.25, speed: 7 } },
      },
    ],
  ],
  cottage: windows(2.1, -1.9, 1.9),
  lodge: windows(2, 1),
  inn: [...windows(2.5, -2.9, 2.9), ...windows(3.8, 0)],
  mill: windows(2.2, 0),
};

export const hamletFiles = (): Record<string, string | Uint8Array> => ({
  ...Object.fromEntries(Object.entries(MODELS).map(([name, model]) => [`models/${name}.obj`, toObj(model)])),
  ...Object.fromEntries(Object.entries(TEXTURES).map(([name, art]) => [`models/${name}.png`, toPng(toPixels(art))])),
  [`models/${LIBRARY}`]: libraryText(),
});

export function buildHamlet(): Scene {
  const bare = createScene({ terrain: { seed: 7, tilt: 0.7 } }).terrain;
  if (!bare) throw new Error('The hamlet has no terrain');
  const terrain = shaped(bare);
  const label = labeller();
  const props = PLACED.map(([model, x, y, rotation = 0]) => ({
    ...label(model, 'prop'),
    model: `models/${model}.obj`,
    position: toWorld([x, y]),
    rotation,
    lift: LIFTS[model] ?? 0,
    ...(FOOTPRINTS[model] && { footprint: FOOTPRINTS[model] }),
  }));
  const lights = PLACED.flatMap(([model, x, y, rotation = 0]) =>
    (GLOWS[model] ?? []).map(([name, across, down, radius, shine]) => {
      const [dx, dy] = turned([across, down], toRadians(rotation));
      return {
        ...label(name, 'light'),
        position: toWorld([x + dx, y + dy]),
        radius: radius * pixelsPerMetre,
        ...(shine.cone && { direction: rotation + 90 }),
        ...shine,
      };
    }),
  );
  const times = Object.entries({ noon: 12, sunset: 17.6, night: 22 }).map(([name, time]) => ({ name, time }));
  const scene = createScene({
    size: toWorld([60, 37.5]),
    sun: { direction: 20, time: 17.4, dayLength: 240, times },
    groups: ['lanterns', 'windows', 'fire'].map((name) => ({ name, afterDark: true })),
    markers: [{ id: 'spawn', type: 'spawn', position: toWorld([27, 23.5]) }],
    props,
    layers: [{ id: 'ground', name: 'Ground', plane: 'background' }],
    lights,
  });
  return { ...scene, terrain };
}
