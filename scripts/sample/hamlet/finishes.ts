// The materials of the hamlet's models. Each texture is nearly grey, tiles, and covers two metres.
import { wrap } from '../../../shared/geometry/scalar';
import { toRgb } from '../../../shared/scene/color';
import { hash, type Art, type Ink } from '../pixels';

export const LIBRARY = 'hamlet.mtl';
const SIDE = 128;

function texture(at: (x: number, y: number) => readonly [light: number, warmth: number]): Art {
  return {
    width: SIDE,
    height: SIDE,
    at(x, y): Ink {
      const [light, warmth] = at(x, y);
      return [light * (1 + warmth), light, light * (1 - warmth), 1];
    },
  };
}

/** Staggered courses: where a pixel lies in its piece, from 0 to 1, and the piece's own random numbers. */
function course(x: number, y: number, width: number, height: number): { u: number; v: number; a: number; b: number } {
  const row = Math.floor(y / height);
  const along = wrap(x + (row % 2) * (width / 2), SIDE);
  const [a, b] = [1, 2].map((seed) => hash(Math.floor(along / width), row, seed));
  return { u: ((along % width) + 0.5) / width, v: ((y % height) + 0.5) / height, a, b };
}

export const TEXTURES = {
  tiles: texture((x, y) => {
    const { u, v, a, b } = course(x, y, 16, 16 * 2);
    const gap = v > 0.95 - 0.5 * (u - 0.5) ** 2 ? 0.55 : u < 0.07 ? 0.75 : 1;
    return [gap * (0.76 + 0.14 * a) * (0.8 + 0.28 * Math.sqrt(v)), 0.1 * (b - 0.5)];
  }),
  thatch: texture((x, y) => {
    const ragged = wrap(y + Math.floor(7 * hash(x >> 1, 0, 3)), SIDE);
    const straw = hash(x >> 1, ragged >> 5, 4);
    return [(0.78 + 0.2 * straw) * (0.78 + 0.24 * Math.sqrt((ragged % 32) / 32)), 0.05 * (straw - 0.5)];
  }),
  stone: texture((x, y) => {
    const { u, v, a, b } = course(x, y, 32, 16);
    const joint = u < 0.06 || v > 0.88 ? 0.66 : 1;
    return [joint * (0.76 + 0.2 * a + 0.04 * hash(x >> 1, y >> 1, 5)), 0.09 * (b - 0.5)];
  }),
  planks: texture((x, y) => {
    const board = hash(x >> 4, 0, 6);
    return [(x % 16 < 2 ? 0.6 : 1) * (0.76 + 0.16 * board + 0.07 * hash(x, y >> 5, 7)), 0.06 * (board - 0.5)];
  }),
};

interface Surface {
  readonly color: string;
  readonly texture?: keyof typeof TEXTURES;
  readonly glow?: string;
}

export const FINISHES = {
  plaster: { color: '#f3e6c8' },
  ochre: { color: '#edc98a' },
  timber: { color: '#5d412d' },
  iron: { color: '#34343b' },
  teal: { color: '#3f8a8c' },
  canvas: { color: '#f4ecd8' },
  scarlet: { color: '#c8483a' },
  leaf: { color: '#5f9a45' },
  cabbage: { color: '#93c27c' },
  pumpkin: { color: '#e8862c' },
  soil: { color: '#584029' },
  water: { color: '#1e4654' },
  bloom: { color: '#ee7f9b' },
  clay: { color: '#dc7a50', texture: 'tiles' },
  slate: { color: '#8193ad', texture: 'tiles' },
  straw: { color: '#e6c277', texture: 'thatch' },
  stone: { color: '#c4bdae', texture: 'stone' },
  boards: { color: '#b78a5a', texture: 'planks' },
  barn: { color: '#b9503c', texture: 'planks' },
  pane: { color: '#605030', glow: '#f0a848' },
  flame: { color: '#604020', glow: '#ffc060' },
} as const satisfies Record<string, Surface>;

export type Finish = keyof typeof FINISHES;

export function libraryText(): string {
  const numbers = (color: string): string =>
    toRgb(color)
      .map((channel) => channel.toFixed(3))
      .join(' ');
  return Object.entries<Surface>(FINISHES)
    .map(([name, { color, texture: map, glow }]) =>
      [`newmtl ${name}`, `Kd ${numbers(color)}`, glow && `Ke ${numbers(glow)}`, map && `map_Kd ${map}.png`]
        .filter(Boolean)
        .join('\n')
        .concat('\n'),
    )
    .join('\n');
}
