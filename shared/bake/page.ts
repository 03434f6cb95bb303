import { fillAmbient } from '../lighting/zones';
import { BandLighter, type TakeRow } from './bands';
import { BouncePage } from './bounce/texels';
import type { AmbientJob, LightJob, PageJob } from './pages';

/** A padded page: RGB bytes, top row first. */
export interface PageImage {
  readonly width: number;
  readonly height: number;
  readonly rgb: Uint8Array;
  /** The light that byte 255 stands for. */
  readonly range: number;
}

/** Bakes pages one after another in the same buffers, which is what bounds a bake's memory. */
export class PageBaker {
  private readonly lighter = new BandLighter();
  private whole = new Float64Array(0);
  private bytes = new Uint8ClampedArray(0);

  /** The image is valid until the next call. A page of light that is all 0 gives none. */
  bake(job: PageJob): PageImage | undefined {
    if ('zones' in job) return bakeAmbient(job);
    const { width, height } = job.grid;
    const length = 3 * width * height;
    if (this.bytes.length < length) this.bytes = new Uint8ClampedArray(length);
    const { bytes } = this;
    let range = job.range ?? 0;
    if (job.range === undefined) {
      if (this.whole.length < length) this.whole = new Float64Array(length);
      this.lightRows(job, (row, light) => {
        this.whole.set(light, 3 * width * row);
        range = Math.max(range, peakOf(light));
      });
      if (range === 0) return undefined;
      quantise(bytes, 0, this.whole.subarray(0, length), range);
    } else {
      this.lightRows(job, (row, light) => quantise(bytes, 3 * width * row, light, range));
    }
    const rgb = new Uint8Array(bytes.buffer, 0, length);
    return isDark(rgb) ? undefined : { width, height, rgb, range };
  }

  /** Unrounded, with the bounce. */
  lightRows(job: LightJob, take: TakeRow): void {
    const { bounce } = job;
    this.lighter.lightRows(job, take, bounce && ((grid) => new BouncePage(bounce, grid)));
  }
}

/** A black page is kept, since a missing one stands for the scene's ambient. */
function bakeAmbient({ grid, zones, ambient }: AmbientJob): PageImage {
  const light = new Float32Array(3 * grid.width * grid.height);
  fillAmbient(light, grid, zones, ambient);
  const rgb = new Uint8Array(light.length);
  for (let i = 0; i < light.length; i++) rgb[i] = 255 * light[i] + 0.5;
  return { width: grid.width, height: grid.height, rgb, range: 1 };
}

/** The array rounds and clamps. A texel at a step spreads the loop's own cost over three values. */
function quantise(bytes: Uint8ClampedArray, to: number, light: Float64Array, range: number): void {
  const scale = 255 / range;
  for (let i = 0, at = to | 0; i < light.length; i = (i + 3) | 0, at = (at + 3) | 0) {
    bytes[at] = light[i] * scale;
    bytes[(at + 1) | 0] = light[(i + 1) | 0] * scale;
    bytes[(at + 2) | 0] = light[(i + 2) | 0] * scale;
  }
}

function isDark(rgb: Uint8Array): boolean {
  for (let i = 0; i < rgb.length; i++) if (rgb[i] !== 0) return false;
  return true;
}

function peakOf(light: Float64Array): number {
  let peak = 0;
  for (let i = 0; i < light.length; i++) if (light[i] > peak) peak = light[i];
  return peak;
}
