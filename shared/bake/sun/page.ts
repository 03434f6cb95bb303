import type { PageImage } from '../page';
import { along, type SunFrame } from './frame';
import { INSTANCE_FLOATS, type MeshCasters, SOFT_MARGIN, type SunJob } from './job';
import { SunRays } from './rays';
import { fillReceivers } from './receivers';

/** Texels. Rays start this far above their surface, so that rounding never puts a hull's top in its own shadow. */
const LIFT = 0.01;
/** Texels. Neighbours that differ more in height lie across the edge of a hull's top, and do not share their light. */
const STEP = 4;

/** Bakes pages of sunlight one after another in the same buffers. */
export class SunBaker {
  private readonly rays = new SunRays();
  private floats = new Float32Array(0);
  private flags = new Uint8Array(0);
  private bytes = new Uint8ClampedArray(0);
  private points = new Float64Array(9);

  /** The image is valid until the next call. A page that is all in shadow gives none. */
  bake(job: SunJob): PageImage | undefined {
    const shares = this.shares(job);
    let peak = 0;
    for (let i = 0; i < shares.length; i++) if (shares[i] > peak) peak = shares[i];
    const brightest = Math.max(...job.color);
    if (peak * brightest === 0) return undefined;
    if (this.bytes.length < 3 * shares.length) this.bytes = new Uint8ClampedArray(3 * shares.length);
    const { bytes } = this;
    const [red, green, blue] = job.color.map((channel) => (255 * channel) / (peak * brightest));
    for (let i = 0; i < shares.length; i++) {
      bytes[3 * i] = shares[i] * red;
      bytes[3 * i + 1] = shares[i] * green;
      bytes[3 * i + 2] = shares[i] * blue;
    }
    const { width, height } = job.grid;
    return { width, height, rgb: new Uint8Array(bytes.buffer, 0, 3 * shares.length), range: peak * brightest };
  }

  /** For each texel of the padded page, the share of the sun's colour that it gets. Valid until the next call. */
  shares(job: SunJob): Float32Array {
    const width = job.grid.width + 2 * SOFT_MARGIN;
    const count = width * (job.grid.height + 2 * SOFT_MARGIN);
    if (this.flags.length < count) [this.flags, this.floats] = [new Uint8Array(count), new Float32Array(3 * count)];
    const [heights, cosines, shares] = [0, 1, 2].map((i) => this.floats.subarray(i * count, (i + 1) * count));
    const open = this.flags.fill(1);
    fillReceivers(heights, cosines, width, job);

    if (job.solids.length > 0 || job.meshes.length > 0) {
      const { frame } = job;
      this.rays.aim(frame, heights, width);
      this.blockBySolids(job.solids, frame);
      for (const casters of job.meshes) this.blockByMeshes(casters, frame);
      this.rays.listOpen(open, count);
    }
    return soften(shares.subarray(0, job.grid.width * job.grid.height), open, heights, cosines, width);
  }

  private blockBySolids(solids: Float64Array, frame: SunFrame): void {
    for (let at = 0; at < solids.length; at += 9) {
      for (let corner = 0; corner < 3; corner++) {
        const from = at + 3 * corner;
        this.setPoint(corner, frame, solids[from], solids[from + 1], solids[from + 2]);
      }
      this.rays.block(this.points, 0, 1, 2);
    }
  }

  private blockByMeshes({ mesh, instances }: MeshCasters, frame: SunFrame): void {
    const { positions, indices, uvs } = mesh;
    if (this.points.length < positions.length) this.points = new Float64Array(positions.length);
    for (let at = 0; at < instances.length; at += INSTANCE_FLOATS) {
      const [x, y, z, scale, turn] = instances.subarray(at);
      const [cos, sin] = [scale * Math.cos(turn), scale * Math.sin(turn)];
      for (let i = 0; i < positions.length; i += 3) {
        const [across, down] = [positions[i], positions[i + 1]];
        const up = scale * positions[i + 2];
        this.setPoint(i / 3, frame, x + cos * across - sin * down, y + sin * across + cos * down, z + up);
      }
      for (const { start, count, cutOut: texture } of mesh.parts) {
        const cutOut = texture && { texture, uvs };
        for (let i = start; i < start + count; i += 3) {
          this.rays.block(this.points, indices[i], indices[i + 1], indices[i + 2], cutOut);
        }
      }
    }
  }

  private setPoint(index: number, { u, v, w }: SunFrame, x: number, y: number, z: number): void {
    this.points[3 * index] = along(u, x, y, z - LIFT);
    this.points[3 * index + 1] = along(v, x, y, z - LIFT);
    this.points[3 * index + 2] = along(w, x, y, z - LIFT);
  }
}

/** Averages the shadow over 3 × 3 texels, weighted 1, 2, 1 each way, and multiplies it by the cosine. */
function soften(
  shares: Float32Array,
  open: Uint8Array,
  heights: Float32Array,
  cosines: Float32Array,
  width: number,
): Float32Array {
  const column = (at: number): number => open[at - width] + open[at] + open[at + width];
  for (let to = 0, at = width + 1; to < shares.length; at += 2) {
    let before = column(at - 1);
    let here = column(at);
    for (let x = 2; x < width; x++, at++, to++) {
      const after = column(at + 1);
      const lit = before + here + after;
      shares[to] = lit === 9 ? cosines[at] : lit === 0 ? 0 : cosines[at] * meanAround(at, open, heights, width);
      before = here;
      here = after;
    }
  }
  return shares;
}

function meanAround(centre: number, open: Uint8Array, heights: Float32Array, width: number): number {
  let sum = 0;
  let total = 0;
  for (let y = -1; y <= 1; y++) {
    for (let x = -1; x <= 1; x++) {
      const at = centre + y * width + x;
      if (Math.abs(heights[at] - heights[centre]) > STEP) continue;
      const weight = (2 - x * x) * (2 - y * y);
      sum += weight * open[at];
      total += weight;
    }
  }
  return sum / total;
}
