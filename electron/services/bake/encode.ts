import { constants, deflateSync } from 'node:zlib';
import { PageBaker } from '../../../shared/bake/page';
import type { PageJob } from '../../../shared/bake/pages';
import { filterUp, PNG_END, pngChunk, pngStart } from '../png-chunks';

const baker = new PageBaker();
let filtered = new Uint8Array(0);

export interface PagePng {
  readonly png: Uint8Array;
  readonly range: number;
}

/** Bakes a page to PNG bytes, or to nothing if it is dark. */
export function bakePng(job: PageJob): PagePng | undefined {
  const image = baker.bake(job);
  if (!image) return undefined;
  const { width, height, rgb, range } = image;
  const length = rgb.length + height;
  if (filtered.length < length) filtered = new Uint8Array(length);
  filterUp(filtered, rgb, 3 * width);
  // Filtered light is mostly runs and noise of ±1, where searching for longer matches costs time and gains little.
  const data = deflateSync(filtered.subarray(0, length), { strategy: constants.Z_RLE, chunkSize: 2 ** 18 });
  return { png: Buffer.concat([pngStart(width, height), pngChunk('IDAT', data), PNG_END]), range };
}
