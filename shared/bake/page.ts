import { fillReach } from '../lighting/reach';
import { blurMargin, blurRow } from './convolve';
import { addLight } from './fill';
import type { PageJob } from './pages';

/** A padded page: RGB bytes, top row first. */
export interface PageImage {
  readonly width: number;
  readonly height: number;
  readonly rgb: Uint8Array;
}

/** Bakes pages one after another in the same buffers, which is what bounds a bake's memory. */
export class PageBaker {
  private light = new Float32Array(0);
  private reach = new Uint8Array(0);
  private rgb = new Uint8Array(0);

  /** The image is valid until the next call. A page that is all 0 gives none. */
  bake({ grid, weights, range, lights, edges }: PageJob): PageImage | undefined {
    const texels = grid.width * grid.height;
    if (this.light.length < 3 * texels) {
      this.light = new Float32Array(3 * texels);
      this.reach = new Uint8Array(4 * texels);
      this.rgb = new Uint8Array(3 * texels);
    } else {
      this.light.fill(0, 0, 3 * texels);
    }
    const { light, reach, rgb } = this;
    for (const { emitter, outline } of lights) addLight(light, grid, emitter, outline);
    fillReach(reach, grid, edges, weights.length - 1);

    const margin = blurMargin(weights);
    const width = grid.width - 2 * margin;
    const height = grid.height - 2 * margin;
    const across = { weights, reach, stride: 3, channel: 0 };
    const down = { weights, reach, stride: 3 * grid.width, channel: 2 };
    const row = new Float32Array(3 * width);
    let anyBits = 0;
    // The vertical pass trails the horizontal one by `margin` rows, so that it reads rows still in the cache.
    for (let y = 0; y < grid.height; y++) {
      const first = y * grid.width + margin;
      blurRow(row, light, first, across);
      light.set(row, 3 * first);
      if (y < 2 * margin) continue;
      blurRow(row, light, first - margin * grid.width, down);
      anyBits |= quantise(rgb, (y - 2 * margin) * row.length, row, 255 / range);
    }
    return anyBits === 0 ? undefined : { width, height, rgb: rgb.subarray(0, 3 * width * height) };
  }
}

/** Returns 0 if every byte written is 0. */
function quantise(rgb: Uint8Array, start: number, row: Float32Array, scale: number): number {
  let anyBits = 0;
  for (let i = 0, length = row.length; i < length; i++) {
    const level = row[i] * scale + 0.5;
    const byte = level < 255 ? level | 0 : 255;
    rgb[(start + i) | 0] = byte;
    anyBits |= byte;
  }
  return anyBits;
}
