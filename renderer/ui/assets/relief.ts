// Guesses a normal map from art: bright is high, and a silhouette is rounded off towards its edge.
import { clamp } from '../../../shared/geometry/scalar';
import type { Cell } from './slicing';

/** RGBA bytes, not premultiplied. */
export interface Pixels {
  readonly data: Uint8ClampedArray;
  readonly width: number;
  readonly height: number;
}

/** In pixels: how far white stands above black. */
const RELIEF = 3;
/** The rounding is this share of the shorter side wide, up to a limit in pixels. */
const BEVEL = { share: 1 / 6, most: 8, slope: 1.5 };

/**
 * Writes rows `from` up to `to` of one cell's normals into `map`, which is as large as the art. Green is up.
 * Nothing outside the cell is read, so tiles do not shape their neighbours in an atlas.
 */
export function deriveNormals(art: Pixels, map: Pixels, cell: Cell, from: number, to: number): void {
  const { data } = art;
  const [left, top] = cell;
  const right = Math.min(left + cell[2], art.width) - 1;
  const bottom = Math.min(top + cell[3], art.height) - 1;
  const bevel = clamp(Math.round(Math.min(cell[2], cell[3]) * BEVEL.share), 1, BEVEL.most);
  const at = (x: number, y: number): number => 4 * (clamp(y, top, bottom) * art.width + clamp(x, left, right));
  const brightness = (i: number): number => (0.299 * data[i] + 0.587 * data[i + 1] + 0.114 * data[i + 2]) / 255;

  for (let y = top + from; y < top + to && y <= bottom; y++) {
    for (let x = left; x <= right; x++) {
      const here = at(x, y);
      let riseX = 0;
      let riseY = 0;
      if (data[here + 3] > 0) {
        const level = brightness(here);
        for (let dy = -1; dy <= 1; dy++) {
          for (let dx = -1; dx <= 1; dx++) {
            // Sobel's weights. What is transparent has no brightness to compare.
            const i = at(x + dx, y + dy);
            const rise = (RELIEF * (brightness(i) - level) * data[i + 3]) / 255 / (dx && dy ? 8 : 4);
            riseX += dx * rise;
            riseY += dy * rise;
          }
        }
        for (let step = 1; step <= bevel; step++) {
          riseX += (BEVEL.slope * (data[at(x + step, y) + 3] - data[at(x - step, y) + 3])) / (255 * bevel);
          riseY += (BEVEL.slope * (data[at(x, y + step) + 3] - data[at(x, y - step) + 3])) / (255 * bevel);
        }
      }
      const scale = 127 / Math.sqrt(riseX * riseX + riseY * riseY + 1);
      map.data[here] = 128 - riseX * scale;
      map.data[here + 1] = 128 + riseY * scale;
      map.data[here + 2] = 128 + scale;
      map.data[here + 3] = 255;
    }
  }
}
