import { unionShapes } from './boolean';
import type { Point } from './box';
import { signedArea, type Shape } from './polygon';
import { simplifyRing } from './simplify';

/** One byte a pixel, in rows from the top. */
export interface AlphaMask {
  readonly width: number;
  readonly height: number;
  readonly alpha: ArrayLike<number>;
}

const OPAQUE_FROM = 128;
/** In pixels: enough to straighten the stairs of a slanted edge. */
const TOLERANCE = 1;
/** Specks and pinholes under this share of the largest outline's area are left out. */
const SPECK_SHARE = 1 / 200;

/** Right, down, left and up: the step, then the pixel ahead and to the right of a corner. */
const HEADINGS = [
  [1, 0, 0, 0],
  [0, 1, -1, 0],
  [-1, 0, -1, -1],
  [0, -1, 0, -1],
] as const;

/** Walks every border between opaque and clear pixels, with the opaque side on the right, and lists its corners. */
function borders({ width, height, alpha }: AlphaMask): Point[][] {
  const opaque = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && alpha[y * width + x] >= OPAQUE_FROM;
  // Every border runs along the top of some pixel.
  const topWalked = new Uint8Array(width * height);

  function walk(startX: number, startY: number): Point[] {
    const ring: Point[] = [];
    let [x, y, heading] = [startX, startY, 0];
    do {
      if (heading === 0) topWalked[y * width + x] = 1;
      x += HEADINGS[heading][0];
      y += HEADINGS[heading][1];
      const left = (heading + 3) % 4;
      // Turning left first joins pixels that touch at a corner, so a thin diagonal stays one piece.
      if (opaque(x + HEADINGS[left][2], y + HEADINGS[left][3])) heading = left;
      else if (!opaque(x + HEADINGS[heading][2], y + HEADINGS[heading][3])) heading = (heading + 1) % 4;
      else continue;
      ring.push([x, y]);
    } while (x !== startX || y !== startY || heading !== 0);
    return ring;
  }

  const rings: Point[][] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!topWalked[y * width + x] && opaque(x, y) && !opaque(x, y - 1)) rings.push(walk(x, y));
    }
  }
  return rings;
}

/** The parts of a mask that are at least half opaque, in pixels and the largest first. */
export function traceAlpha(mask: AlphaMask, tolerance = TOLERANCE): Shape[] {
  const rings = borders(mask).map((ring) => ({ ring, area: Math.abs(signedArea(ring)) }));
  const largest = rings.reduce((most, { area }) => Math.max(most, area), 0);
  const [points, ...holes] = rings
    .filter(({ area }) => area >= largest * SPECK_SHARE)
    .map(({ ring }) => (ring.length > 4 ? simplifyRing(ring, tolerance) : ring));
  // Even-odd sorts the rings into outlines and holes, and undoes any crossing that simplifying made.
  return rings.length > 0 ? unionShapes([{ points, holes }]) : [];
}
