// What a blade needs to know of the page that it stands on, as a texture that a vertex shader can read.
import type { Regl, Texture2D } from 'regl';
import { PAGE_HEIGHTS, PAGE_SAMPLES, type Page } from '../../shared/world/page';

/** Red and green are 16 bits of height, from the page's lowest to its highest. Blue is the grass weight. */
export function uploadSoil(regl: Regl, { heights, weights, lowest, highest }: Page): Texture2D {
  const data = new Uint8Array(4 * PAGE_SAMPLES ** 2);
  const steps = 0xffff / (highest - lowest || 1);
  for (let j = 0, out = 0; j < PAGE_SAMPLES; j++) {
    for (let i = 0, at = (j + 1) * PAGE_HEIGHTS + 1; i < PAGE_SAMPLES; i++, at++, out += 4) {
      const height = Math.round((heights[at] - lowest) * steps);
      data[out] = height >> 8;
      data[out + 1] = height & 0xff;
      data[out + 2] = weights[out];
    }
  }
  return regl.texture({ width: PAGE_SAMPLES, height: PAGE_SAMPLES, data });
}
