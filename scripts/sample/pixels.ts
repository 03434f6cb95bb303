import { encode } from 'fast-png';
import { deriveNormals, type Pixels } from '../../renderer/ui/assets/relief';
import { clamp } from '../../shared/geometry/scalar';
import { toRgb } from '../../shared/scene/color';

/** Channels from 0 to 1, with straight alpha. */
export type Ink = readonly [red: number, green: number, blue: number, alpha: number];

/** A picture as a function of the pixel; `undefined` is transparent. */
export interface Art {
  readonly width: number;
  readonly height: number;
  readonly at: (x: number, y: number) => Ink | undefined;
  /** Bright is high. Becomes the normal map. */
  readonly relief?: Art['at'];
  /** Becomes the emissive map. */
  readonly glow?: Art['at'];
}

export const ink = (color: string, alpha = 1): Ink => [...toRgb(color), alpha];

export const shade = ([red, green, blue, alpha]: Ink, factor: number): Ink => [
  red * factor,
  green * factor,
  blue * factor,
  alpha,
];

export const saturate = (value: number): number => clamp(value, 0, 1);

export function mix(from: Ink, to: Ink, share: number): Ink {
  const channel = (i: 0 | 1 | 2 | 3): number => from[i] + (to[i] - from[i]) * saturate(share);
  return [channel(0), channel(1), channel(2), channel(3)];
}

/** A fixed random number in [0, 1) for a pair of integers and a seed. */
export function hash(x: number, y: number, seed: number): number {
  let bits = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(seed, 1274126177);
  bits = Math.imul(bits ^ (bits >>> 13), 1103515245);
  bits = Math.imul(bits ^ (bits >>> 16), 2246822519);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}

/** Smooth value noise in [0, 1), with features about `size` pixels across. */
export function noise(x: number, y: number, size: number, seed: number): number {
  const [i, j] = [Math.floor(x / size), Math.floor(y / size)];
  const ease = (t: number): number => t * t * (3 - 2 * t);
  const [u, v] = [ease(x / size - i), ease(y / size - j)];
  const row = (k: number): number => hash(i, k, seed) * (1 - u) + hash(i + 1, k, seed) * u;
  return row(j) * (1 - v) + row(j + 1) * v;
}

/** Art from rows of letters; a letter that the palette lacks is transparent. */
export function fromRows(rows: readonly string[], palette: Readonly<Record<string, string>>): Art {
  return {
    width: Math.max(...rows.map((row) => row.length)),
    height: rows.length,
    at(x, y) {
      const color = palette[rows[y]?.[x] ?? ''];
      return color ? ink(color) : undefined;
    },
  };
}

/** Art drawn from its middle: `at` is given the offset of each pixel's centre. */
export const centred = (width: number, height: number, at: Art['at']): Art => ({
  width,
  height,
  at: (x, y) => at(x + 0.5 - width / 2, y + 0.5 - height / 2),
});

/** Adds a border one pixel wide, so that small art reads against a bright floor. */
export function outlined(art: Art, color: string): Art {
  const { width, height, at } = art;
  const touches = (x: number, y: number): boolean =>
    [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].some(Boolean);
  return {
    width: width + 2,
    height: height + 2,
    at: (x, y) => at(x - 1, y - 1) ?? (touches(x - 1, y - 1) ? ink(color) : undefined),
  };
}

/** Gives art a normal map that is shaped by its own brightness. */
export const embossed = (art: Art): Art => ({ ...art, relief: art.at });

/** A white glow, to be tinted and laid over a lamp. */
export const halo = centred(48, 48, (x, y) => ink('#ffffff', saturate(1 - Math.hypot(x, y) / 24) ** 2.2));

export function toPixels({ width, height, at }: Art): Pixels {
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const bytes = at(x, y)?.map((channel) => channel * 255) ?? [];
      data.set(bytes, (y * width + x) * 4);
    }
  }
  return { width, height, data };
}

export function toNormals(relief: Pixels): Pixels {
  const { width, height, data } = relief;
  const map = { width, height, data: new Uint8ClampedArray(data.length) };
  deriveNormals(relief, map, [0, 0, width, height], 0, height);
  return map;
}

export const toPng = (pixels: Pixels): Uint8Array => encode({ ...pixels, channels: 4 }, { zlib: { level: 9 } });
