import type { Point } from '../geometry/box';

/** A light's image: RGBA bytes with straight alpha, top row first. */
export interface Cookie {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array | Uint8ClampedArray;
}

/** By the path that lights give. */
export type Cookies = ReadonlyMap<string, Cookie>;

/** Writes RGB × alpha at a `cookiePoint`, sampled as a GPU does: bilinearly, with clamped edges. */
export function sampleCookie(rgb: Float64Array, { width, height, rgba }: Cookie, point: Point): void {
  const x = Math.min(Math.max(point[0] * width - 0.5, 0), width - 1);
  const y = Math.min(Math.max(point[1] * height - 0.5, 0), height - 1);
  const left = Math.floor(x);
  const top = Math.floor(y);
  rgb[0] = rgb[1] = rgb[2] = 0;
  for (let row = top; row < y + 1; row++) {
    for (let column = left; column < x + 1; column++) {
      const at = 4 * (row * width + column);
      const weight = ((1 - Math.abs(x - column)) * (1 - Math.abs(y - row)) * rgba[at + 3]) / (255 * 255);
      rgb[0] += weight * rgba[at];
      rgb[1] += weight * rgba[at + 1];
      rgb[2] += weight * rgba[at + 2];
    }
  }
}
