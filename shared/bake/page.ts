import { overlaps } from '../geometry/box';
import { gridBox } from '../lighting/grid';
import { fillReach } from '../lighting/reach';
import { blur, blurMargin, type BlurPass } from './convolve';
import { addLight } from './fill';
import type { PageJob } from './pages';

/** A padded page: RGB bytes, top row first. */
export interface PageImage {
  readonly width: number;
  readonly height: number;
  readonly rgb: Uint8Array;
}

/** Rows lit and blurred at a time: few enough to stay in the processor's cache. */
const BAND = 24;

/** Bakes pages one after another in the same buffers, which is what bounds a bake's memory. */
export class PageBaker {
  private bands = new Float64Array(0);
  private bytes = new Uint8Array(0);

  /** The image is valid until the next call. A page that is all 0 gives none. */
  bake({ grid, weights, range, lights, edges }: PageJob): PageImage | undefined {
    const margin = blurMargin(weights);
    const width = grid.width - 2 * margin;
    const height = grid.height - 2 * margin;
    const texels = grid.width * grid.height;
    const rowLength = 3 * grid.width;
    // Each window is a band, below the rows of the last band that the vertical pass still needs.
    const kept = 2 * margin;
    const windowLength = (kept + BAND) * rowLength;
    if (this.bands.length < 2 * windowLength) this.bands = new Float64Array(2 * windowLength);
    if (this.bytes.length < 7 * texels) this.bytes = new Uint8Array(7 * texels);
    const light = this.bands.subarray(0, windowLength);
    const halfBlurred = this.bands.subarray(windowLength, 2 * windowLength);
    const sharp = light.subarray(kept * rowLength);
    const reach = this.bytes.subarray(0, 4 * texels);
    const rgb = this.bytes.subarray(4 * texels, 4 * texels + 3 * width * height);
    fillReach(reach, grid, edges, weights.length - 1);

    let anyBits = 0;
    for (let top = 0; top < grid.height; top += BAND) {
      const bottom = Math.min(top + BAND, grid.height);
      const band = { ...grid, y: grid.y + top * grid.texelSize, height: bottom - top };
      const box = gridBox(band);
      sharp.fill(0);
      for (const { emitter, outline } of lights) if (overlaps(emitter, box)) addLight(sharp, band, emitter, outline);

      const rowsOf = (first: number, end: number): Omit<BlurPass, 'from' | 'to' | 'direction'> => ({
        weights,
        width: grid.width,
        firstRow: first - top + kept,
        rows: end - first,
        reach: new Uint16Array(reach.buffer, 4 * grid.width * first, 2 * grid.width * (end - first)),
      });
      blur({ from: light, to: halfBlurred, direction: 'across', ...rowsOf(top, bottom) });
      // The vertical pass trails by `margin` rows.
      const first = Math.max(top - margin, margin);
      if (first < bottom - margin) {
        blur({ from: halfBlurred, to: light, direction: 'down', ...rowsOf(first, bottom - margin) });
      }
      for (let y = first; y < bottom - margin; y++) {
        const from = (y - top + kept) * rowLength + 3 * margin;
        anyBits |= quantise(rgb, 3 * width * (y - margin), light, from, 3 * width, 255 / range);
      }
      halfBlurred.copyWithin(0, BAND * rowLength);
    }
    return anyBits === 0 ? undefined : { width, height, rgb };
  }
}

/** Returns 0 if every byte written is 0. */
function quantise(
  rgb: Uint8Array,
  to: number,
  light: Float64Array,
  from: number,
  count: number,
  scale: number,
): number {
  let anyBits = 0;
  for (let i = 0; i < count; i++) {
    const level = light[(from + i) | 0] * scale + 0.5;
    const byte = level < 255 ? level | 0 : 255;
    rgb[(to + i) | 0] = byte;
    anyBits |= byte;
  }
  return anyBits;
}
