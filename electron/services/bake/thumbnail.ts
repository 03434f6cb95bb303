import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { type ManifestPage, type ManifestWorld, withoutOtherTimes } from '../../../shared/bake/manifest';
import type { Point } from '../../../shared/geometry/box';
import { toRgb } from '../../../shared/scene/color';
import { readPage } from './read-page';
import { MANIFEST } from './record';

interface Manifest extends ManifestWorld {
  readonly size: Point;
  readonly texelSize: number;
  readonly ambient: string;
  readonly padding: number;
  readonly pages: readonly ManifestPage[];
}

const LONGEST_SIDE = 320;
/** The light is shown on a grey floor, so that what is overbright keeps its shape. */
const FLOOR = 0.7;

/** A small PNG of an export's ambient and baked light, with every group on. */
export async function drawThumbnail(folder: string): Promise<Uint8Array> {
  const { size, texelSize, ambient, padding, pages, times } = JSON.parse(
    await readFile(join(folder, MANIFEST), 'utf8'),
  ) as Manifest;
  const [across, down] = size.map((extent) => Math.max(1, Math.ceil(extent / texelSize - 1e-9)));
  const step = Math.ceil(Math.max(across, down) / LONGEST_SIDE);
  const [width, height] = [Math.ceil(across / step), Math.ceil(down / step)];
  const base = toRgb(ambient);
  // For each pixel, the sum over its texels of what they have beyond the scene's ambient.
  const sums = new Float32Array(3 * width * height);
  for (const page of withoutOtherTimes(pages, { times })) {
    const rgb = await readPage(folder, page);
    const replaced = Float64Array.from(page.group === 'ambient' ? base : [0, 0, 0]);
    const gain = page.range / 255;
    for (let y = 0; y < page.height; y++) {
      const row = Math.floor((page.y + y) / step) * width;
      for (let x = 0, from = 3 * ((y + padding) * (page.width + 2 * padding) + padding); x < page.width; x++) {
        const to = 3 * (row + Math.floor((page.x + x) / step));
        for (let c = 0; c < 3; c++) sums[to + c] += rgb[from++] * gain - replaced[c];
      }
    }
  }
  const data = new Uint8ClampedArray(sums.length);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const texels = Math.min(step, across - x * step) * Math.min(step, down - y * step);
      for (let c = 0; c < 3; c++, at++) data[at] = 255 * FLOOR * (base[c] + sums[at] / texels);
    }
  }
  return encode({ width, height, data, channels: 3 });
}
