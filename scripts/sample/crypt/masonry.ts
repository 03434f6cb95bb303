// The two pictures that cover the level: the floor with its wall faces, and the wall tops.
import { wrap } from '../../../shared/geometry/scalar';
import { embossed, hash, ink, mix, noise, saturate, shade, type Art, type Ink } from '../pixels';
import { HEIGHT, WIDTH } from '../space';
import { AXIS, ROTUNDA, YARD_BOTTOM, YARD_RIGHT, wallDepth } from './plan';

const FACE_HEIGHT = 15;
const CAP_WIDTH = 8;

/** Gives each stone its own number; pixels of one stone share it. */
type Bond = (x: number, y: number) => number;

/** Squares of 16 pixels: some paired, some halved, some quartered. */
const flagstones: Bond = (x, y) => {
  const row = Math.floor(y / 16);
  const along = x + Math.floor(hash(row, 0, 1) * 4) * 8;
  const pair = hash(Math.floor(along / 32), row, 2);
  if (pair < 0.25) return hash(Math.floor(along / 32), row, 3);
  const column = Math.floor(along / 16);
  const cut = hash(column, row, 4);
  if (cut < 0.14) return hash(Math.floor(along / 8), Math.floor(y / 8), 5);
  return cut < 0.32 ? hash(column, Math.floor(y / 8), 6) : hash(column, row, 7);
};

const fromCrystal = (x: number, y: number): [distance: number, turn: number] => {
  const [u, v] = [x + 0.5 - ROTUNDA.x, y + 0.5 - AXIS];
  return [Math.hypot(u, v), Math.atan2(v, u) / (2 * Math.PI) + 0.5];
};

const rings: Bond = (x, y) => {
  const [distance, turn] = fromCrystal(x, y);
  const ring = Math.floor(distance / 12);
  const stones = 4 + ring * 4;
  return hash(ring, Math.floor(turn * stones + ring / 2) % stones, 8);
};

const bricks: Bond = (x, y) => {
  const row = Math.floor(y / 5);
  return hash(Math.floor((x + row * 5) / 11), row, 9);
};

/** Bevelled, speckled stones with a dark joint on the right and below. */
function stonework(bond: Bond, x: number, y: number, from: string, to: string): Ink {
  const stone = bond(x, y);
  const base = mix(ink(from), ink(to), stone);
  if (bond(x + 1, y) !== stone || bond(x, y + 1) !== stone) return shade(base, 0.56);
  if (bond(x - 1, y) !== stone || bond(x, y - 1) !== stone) return shade(base, 1.05);
  const cracked = wrap(stone * 97, 1) < 0.2 && Math.abs(noise(x, y, 9, 10) - 0.5) < 0.03;
  if (cracked) return shade(base, 0.66);
  const wear = Math.round(noise(x + stone * 500, y, 4, 11) * 2) * 0.04;
  return shade(base, 0.94 + wear - (hash(x, y, 12) < 0.04 ? 0.1 : 0));
}

function mossy(stone: Ink, x: number, y: number, damp: number): Ink {
  const growth = noise(x, y, 26, 13) * 0.6 + noise(x, y, 5, 14) * 0.28 + hash(x, y, 15) * 0.12 + damp;
  if (growth < 0.76) return stone;
  return mix(stone, shade(ink(growth > 0.83 ? '#6f9150' : '#52704a'), Math.min(1, stone[1] * 2.4)), 0.6);
}

function grass(x: number, y: number): Ink {
  const isPath = Math.abs(x - 70 + (YARD_BOTTOM - y) * 0.4) < 13 + noise(x, y, 4, 16) * 9;
  if (isPath) return stonework(bricks, x, y, '#5f6268', '#7c7d7e');
  const blade = hash(x, Math.floor((y + hash(x, 0, 17) * 3) / 3), 18);
  return shade(mix(ink('#2c4436'), ink('#486648'), noise(x, y, 9, 19)), blade > 0.85 ? 1.25 : blade < 0.2 ? 0.8 : 1);
}

function isRune(x: number, y: number): boolean {
  const [distance, turn] = fromCrystal(x, y);
  if (Math.abs(distance - 30) >= 3 || wrap(turn * 18, 1) >= 0.62) return false;
  return hash(Math.floor(turn * 108), Math.floor(distance / 2), 20) < 0.6;
}

function rotundaFloor(x: number, y: number): Ink {
  const [distance] = fromCrystal(x, y);
  if (Math.abs(distance - 24) < 1 || Math.abs(distance - 35.5) < 1) return ink('#e2d6a8');
  if (distance > 24 && distance < 36) return ink(isRune(x, y) ? '#7898a8' : '#2c3248');
  if (distance < 24) return stonework(rings, x, y, '#3a4058', '#4c526a');
  return stonework(rings, x, y, '#6a6e80', '#8f909c');
}

function paving(x: number, y: number): Ink {
  if (y < YARD_BOTTOM && x < YARD_RIGHT) return shade(grass(x, y), 0.5);
  if (fromCrystal(x, y)[0] < ROTUNDA.radius + 8) return rotundaFloor(x, y);
  if (x < 56 && Math.abs(y - AXIS) < 24) {
    const step = [0.4, 1.25, 1.05, 1, 1, 0.95, 0.85, 0.65][x % 8] ?? 1;
    return shade(ink('#96918e'), step * (0.55 + x / 120) * (0.95 + noise(x, y, 3, 21) * 0.1));
  }
  return stonework(flagstones, x, y, '#6b6b76', '#928d8a');
}

/** Pixels down from the wall above, where that is near enough for its face or its shadow to show. */
function belowWall(x: number, y: number): number {
  for (let rise = 1; rise < FACE_HEIGHT + 6; rise++) if (wallDepth(x, y - rise) > 0) return rise - 1;
  return Infinity;
}

export const floor: Art = embossed({
  width: WIDTH,
  height: HEIGHT,
  glow: (x, y) => (isRune(x, y) ? ink('#2f8fb0') : undefined),
  at(x, y) {
    if (wallDepth(x, y) > 0) return ink('#15141c');
    const drop = belowWall(x, y);
    const damp = x < 140 ? 0.12 : 0;
    if (drop < FACE_HEIGHT) {
      const face = stonework(bricks, x, drop, '#6e6468', '#968580');
      return shade(mossy(face, x, y, damp - 0.06), 0.55 + 0.45 * saturate(drop / 6));
    }
    const nearWall = [3, 6].filter((gap) =>
      [wallDepth(x - gap, y), wallDepth(x + gap, y), wallDepth(x, y + gap)].some((depth) => depth > 0),
    ).length;
    const contact = 0.55 + 0.45 * saturate((drop - FACE_HEIGHT) / 5);
    const stone = mossy(paving(x, y), x, y, damp + nearWall * 0.04 - (x > 440 ? 0.08 : 0));
    return shade(stone, contact * (1 - nearWall * 0.11));
  },
});

const capstones: Bond = (x, y) => {
  const [distance, turn] = fromCrystal(x, y);
  if (x > 436 && distance > 60) return hash(Math.floor(turn * 48), 0, 22);
  const runsAcross = wallDepth(x, y - 1) !== wallDepth(x, y + 1);
  return runsAcross ? hash(Math.floor(x / 13), 0, 23) : hash(0, Math.floor(y / 13), 24);
};

const rubble: Bond = (x, y) => {
  const row = Math.floor(y / 9);
  return hash(Math.floor((x + hash(row, 0, 25) * 18) / 18), row, 26);
};

export const wallTops: Art = embossed({
  width: WIDTH,
  height: HEIGHT,
  at(x, y) {
    const depth = wallDepth(x, y);
    if (depth <= 0) return undefined;
    if (depth < 1) return ink('#a8a2b0');
    if (depth < CAP_WIDTH) return stonework(capstones, x, y, '#74707e', '#948e98');
    if (depth < CAP_WIDTH + 1) return ink('#22202c');
    const rock = stonework(rubble, x, y, '#504e60', '#6a6678');
    return mix(rock, ink('#343246'), (depth - CAP_WIDTH) / 70);
  },
});
