import { overlaps } from '../geometry/box';
import { gridBox, growGrid } from '../lighting/grid';
import { fillReach } from '../lighting/reach';
import { fillAmbient } from '../lighting/zones';
import { BouncePage } from './bounce/texels';
import { addLight } from './fill';
import { TEXEL_BYTES } from './kernels';
import type { AmbientJob, LightJob, PageJob } from './pages';
import { BAND, type Workspace, workspaceFor } from './workspace';

/** A padded page: RGB bytes, top row first. */
export interface PageImage {
  readonly width: number;
  readonly height: number;
  readonly rgb: Uint8Array;
  /** The light that byte 255 stands for. */
  readonly range: number;
}

/** Bakes pages one after another in the same memory, which is what bounds a bake's. */
export class PageBaker {
  private workspace: Workspace | undefined;

  /** The image is valid until the next call. A page of light that is all 0 gives none. */
  bake(job: PageJob): PageImage | undefined {
    if ('zones' in job) return bakeAmbient(job);
    const radius = job.weights.length - 1;
    this.workspace = workspaceFor(growGrid(job.grid, radius), radius, this.workspace);
    return bakeLight(this.workspace, job);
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

function bakeLight(workspace: Workspace, job: LightJob): PageImage | undefined {
  const { width, height } = job.grid;
  const { kernels, blurred, rgb } = workspace;
  let { range } = job;
  let anyBits = 0;
  if (range === undefined) {
    let peak = 0;
    for (const { texels } of litRows(workspace, job, width)) peak = Math.max(peak, peakOf(texels));
    if (peak > 0) anyBits = kernels.quantise(rgb.byteOffset, blurred.byteOffset, width * height, 255 / peak);
    range = peak;
  } else {
    for (const { row, texels } of litRows(workspace, job, 0)) {
      anyBits |= kernels.quantise(rgb.byteOffset + 3 * width * row, texels.byteOffset, width, 255 / range);
    }
  }
  return anyBits === 0 ? undefined : { width, height, rgb: rgb.subarray(0, 3 * width * height), range };
}

/** Lights and blurs a page band by band. Its rows go into `blurred`, `pitch` texels apart: 0 keeps only the latest. */
function* litRows(
  workspace: Workspace,
  job: LightJob,
  pitch: number,
): Generator<{ row: number; texels: Float32Array }> {
  const { kernels, radius, weights, sharp, halfBlurred, blurred, reach } = workspace;
  const { width } = job.grid;
  const grid = growGrid(job.grid, radius);
  const rowBytes = width * TEXEL_BYTES;
  fillReach(reach, grid, job.edges, radius);
  for (let tap = -radius; tap <= radius; tap++) {
    weights.fill(job.weights[Math.abs(tap)], 4 * (radius + tap), 4 * (radius + tap + 1));
  }
  const bounce = job.bounce && new BouncePage(job.bounce, grid);
  const centreWeight = weights.byteOffset + radius * TEXEL_BYTES;
  const reachAt = (row: number): number => reach.byteOffset + 4 * (row * grid.width + radius);

  for (let top = 0; top < grid.height; top += BAND) {
    const band = { ...grid, y: grid.y + top * grid.texelSize, height: Math.min(BAND, grid.height - top) };
    const box = gridBox(band);
    sharp.fill(0);
    for (const light of job.lights) if (overlaps(light.emitter, box)) addLight(workspace, band, light);
    bounce?.addRows(sharp, top, top + band.height);

    for (let row = 0; row < band.height; row++) {
      const from = sharp.byteOffset + (row * grid.width + radius) * TEXEL_BYTES;
      const to = halfBlurred.byteOffset + (2 * radius + row) * rowBytes;
      kernels.blurRow(to, from, width, TEXEL_BYTES, reachAt(top + row), centreWeight);
      // The vertical pass trails by `radius` rows.
      const middle = top + row - radius;
      if (middle < radius) continue;
      const start = 4 * pitch * (middle - radius);
      const texels = blurred.subarray(start, start + 4 * width);
      kernels.blurRow(texels.byteOffset, to - radius * rowBytes, width, rowBytes, reachAt(middle) + 2, centreWeight);
      yield { row: middle - radius, texels };
    }
    halfBlurred.copyWithin(0, 4 * width * BAND, 4 * width * (BAND + 2 * radius));
  }
}

function peakOf(light: Float32Array): number {
  let peak = 0;
  for (let i = 0; i < light.length; i++) if (light[i] > peak) peak = light[i];
  return peak;
}
