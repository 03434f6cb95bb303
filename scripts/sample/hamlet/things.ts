import { roof } from './buildings';
import type { Finish } from './finishes';
import { box, joined, lathe, loft, moved, turned, type Model } from './model';

const BOTH = [-1, 1];
const row = (count: number, gap: number): number[] =>
  Array.from({ length: count }, (_, i) => (i - (count - 1) / 2) * gap);

export const well = joined(
  lathe('stone', 10, [
    [0.95, -0.2],
    [0.95, 0.8],
  ]),
  lathe('water', 10, [
    [0.68, 0.7],
    [0.68, 0.82],
  ]),
  ...BOTH.map((side) => box('timber', [side * 0.8, 0.8, 0], [0.14, 1.9, 0.14])),
  box('boards', [0, 1.7, 0], [1.9, 0.14, 0.14]),
  roof('clay', 1.4, 0.8, 2.6),
);

export const lantern = joined(
  lathe('stone', 6, [
    [0.22, -0.2],
    [0.16, 0.35],
  ]),
  box('iron', [0, 0, 0], [0.1, 2.3, 0.1]),
  lathe('flame', 4, [
    [0.17, 2.3],
    [0.27, 2.85],
  ]),
  lathe('iron', 4, [
    [0.26, 2.85],
    [0, 3.1],
  ]),
);

/** Three metres of it. */
export const fence = joined(
  ...row(3, 1.45).map((x) => box('boards', [x, -0.3, 0], [0.13, 1.35, 0.13])),
  ...[0.35, 0.75].map((y) => box('boards', [0, y, 0], [3, 0.12, 0.06])),
);

export const haystack = lathe('straw', 10, [
  [1.05, -0.2],
  [1.2, 0.7],
  [0.95, 1.5],
  [0.45, 2.1],
  [0, 2.45],
]);

export const barrel = joined(
  lathe('boards', 8, [
    [0.3, -0.1],
    [0.38, 0.3],
    [0.38, 0.6],
    [0.3, 0.95],
  ]),
  lathe('iron', 8, [
    [0.39, 0.4],
    [0.39, 0.5],
  ]),
);

export const bench = joined(
  box('boards', [0, 0.4, 0], [1.7, 0.08, 0.42]),
  ...BOTH.map((side) => box('timber', [side * 0.65, -0.1, 0], [0.12, 0.5, 0.36])),
);

const ball = (finish: Finish, radius: number): Model =>
  lathe(finish, 6, [
    [radius * 0.7, 0],
    [radius, radius * 0.6],
    [radius * 0.55, radius * 1.3],
  ]);

const bed = (crop: Finish): Model =>
  joined(
    box('soil', [0, -0.2, 0], [4.6, 0.32, 0.8]),
    ...row(6, 0.74).map((x, i) => moved(turned(ball(crop, 0.24 + 0.035 * ((i * 2) % 3)), 'Y', i * 25), [x, 0.1, 0])),
  );

export const cabbages = bed('cabbage');
export const pumpkins = bed('pumpkin');

export const stall = joined(
  box('boards', [0, -0.1, 0.55], [2.4, 0.95, 0.8]),
  ...row(5, 0.44).map((x, i) => moved(ball(i % 2 ? 'cabbage' : 'pumpkin', 0.18), [x, 0.85, 0.65])),
  ...BOTH.flatMap((x) => BOTH.map((z) => box('timber', [x * 1.2, -0.1, z * 0.65], [0.09, 2.4 - z * 0.15, 0.09]))),
  ...row(7, 0.38).map((x, i) =>
    moved(turned(box(i % 2 ? 'canvas' : 'scarlet', [x, 0, 0], [0.38, 0.05, 1.7]), 'X', 13), [0, 2.3, 0]),
  ),
);

const wheel = turned(
  lathe('timber', 10, [
    [0.55, -0.05],
    [0.55, 0.05],
  ]),
  'X',
  90,
);

export const cart = joined(
  box('boards', [0, 0.55, 0], [2.2, 0.45, 1.25]),
  box('straw', [0, 1, 0], [1.95, 0.3, 1]),
  ...BOTH.flatMap((side) => [
    moved(side > 0 ? wheel : turned(wheel, 'Y', 180), [-0.1, 0.55, side * 0.72]),
    moved(turned(box('timber', [0.9, 0, 0], [1.9, 0.08, 0.08]), 'Z', -17), [1, 0.6, side * 0.45]),
  ]),
);

export const campfire = joined(
  ...row(9, 40).map((angle) => turned(moved(ball('stone', 0.19), [0.65, 0, 0]), 'Y', angle)),
  ...row(3, 60).map((angle) => turned(box('timber', [0, 0.02, 0], [0.95, 0.14, 0.14]), 'Y', angle)),
  lathe('flame', 5, [
    [0.2, 0.12],
    [0.3, 0.4],
    [0, 1.1],
  ]),
);

/** It runs from its origin towards +z, on piles that reach the pond's floor. */
export const jetty = joined(
  ...row(14, 0.34).map((z, i) => box('boards', [0.03 * (i % 3), 0.2, z + 2.2], [1.5, 0.07, 0.3])),
  ...BOTH.flatMap((side) => [0.3, 2.3, 4.3].map((z) => box('timber', [side * 0.8, -2, z], [0.16, 2.7, 0.16]))),
);

const OUTLINE = [
  [-1.5, -0.45],
  [0, -0.65],
  [1, -0.48],
  [1.75, 0],
  [1, 0.48],
  [0, 0.65],
  [-1.5, 0.45],
];
const deck = (size: number, y: number): [number, number, number][] => OUTLINE.map(([x, z]) => [x * size, y, z * size]);

export const boat = joined(
  loft('teal', deck(0.8, 0), deck(1, 0.42)),
  loft('timber', deck(0.8, 0.3), deck(0.85, 0.44)),
  ...[-0.8, 0.35].map((x) => box('boards', [x, 0.44, 0], [0.3, 0.05, 1.02])),
);
