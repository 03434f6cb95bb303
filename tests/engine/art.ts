import { encode } from 'fast-png';

export const RED = [255, 0, 0];
export const GREEN = [0, 255, 0];
export const BLUE = [0, 0, 255];
export const YELLOW = [255, 255, 0];
export const CYAN = [0, 255, 255];
export const WHITE = [255, 255, 255];

/** A PNG from rows of RGB or RGBA pixels. */
export function pngOf(rows) {
  const data = Uint8Array.from(rows.flat().flatMap(([red, green, blue, alpha = 255]) => [red, green, blue, alpha]));
  return encode({ width: rows[0].length, height: rows.length, data });
}

/** No two pixels are alike, so any flip or turn shows. */
export const SWATCH = [
  [RED, GREEN, BLUE],
  [YELLOW, CYAN, WHITE],
];
