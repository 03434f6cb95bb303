import { constants, deflateSync, type ZlibOptions } from 'node:zlib';
import { PageBaker, type PageImage } from '../../../shared/bake/page';
import type { PageJob } from '../../../shared/bake/pages';
import type { SunJob } from '../../../shared/bake/sun/job';
import type { SunBaker } from '../../../shared/bake/sun/page';
import type { TotalJob } from '../../../shared/bake/total';
import { filterUp, PNG_END, pngChunk, pngStart } from '../png-chunks';

const baker = new PageBaker();
let sunBaker: Promise<SunBaker> | undefined;
let filtered = new Uint8Array(0);

export interface PagePng {
  readonly png: Uint8Array;
  readonly range: number;
}

/** `rows` is overwritten once the call has returned. */
export type Deflate = (rows: Uint8Array, options: ZlibOptions) => Uint8Array | Promise<Uint8Array>;

/** Bakes a page to PNG bytes, or to nothing if it is dark. */
export async function bakePng(job: PageJob | SunJob, deflate: Deflate = deflateSync): Promise<PagePng | undefined> {
  if (!('frame' in job)) return encode(baker.bake(job), deflate);
  sunBaker ??= import('../../../shared/bake/sun/page').then(({ SunBaker }) => new SunBaker());
  return encode((await sunBaker).bake(job), deflate);
}

export async function totalOf(job: TotalJob): Promise<Float32Array> {
  return (await import('../../../shared/bake/total')).bakeTotal(job);
}

async function encode(image: PageImage | undefined, deflate: Deflate): Promise<PagePng | undefined> {
  if (!image) return undefined;
  const { width, height, rgb, range } = image;
  const length = rgb.length + height;
  if (filtered.length < length) filtered = new Uint8Array(length);
  filterUp(filtered, rgb, 3 * width);
  // Filtered light is mostly runs and noise of ±1, where searching for longer matches costs time and gains little.
  const data = await deflate(filtered.subarray(0, length), {
    strategy: constants.Z_RLE,
    memLevel: 9,
    chunkSize: 2 ** 20,
  });
  return { png: Buffer.concat([pngStart(width, height), pngChunk('IDAT', data), PNG_END]), range };
}
