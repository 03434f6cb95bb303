import type { TexelGrid } from '../../lighting/grid';
import { edgesNear } from './buckets';
import { GOLDEN, Line } from './line';
import { gatherProbes, type Probes } from './probes';
import type { BounceJob } from './solve';

/** Floats in a texel of the baker's light buffers. */
const TEXEL = 3;
/** Rays from a texel that sees no probe, as in a crack between two walls. */
const OWN_RAYS = 96;
/** A texel centre this near an edge, in texels, is on it and stays dark. */
const TOUCHING = 1e-6;
/** Holds a fitted plane level in a direction that the probes do not span. */
const STIFFNESS = 0.02;

/** Bounced light over a grid of texels, interpolated from the probes that each texel sees. */
export class BouncePage {
  private readonly job: BounceJob;
  private readonly probes: Probes;
  private readonly line: Line;
  /** The grid's first texel, counted from the scene's origin. */
  private readonly left: number;
  private readonly top: number;
  private readonly width: number;
  private readonly near: number[] = [];
  private readonly sums = new Float64Array(9);

  constructor(job: BounceJob, grid: TexelGrid) {
    this.job = job;
    this.line = new Line(job.walls, job.radiance);
    this.left = Math.round((grid.x - job.origin[0]) / grid.texelSize);
    this.top = Math.round((grid.y - job.origin[1]) / grid.texelSize);
    this.width = grid.width;
    const firstColumn = this.cellOf(this.left) - 1;
    const firstRow = this.cellOf(this.top) - 1;
    const columns = this.cellOf(this.left + grid.width - 1) + 3 - firstColumn;
    const rows = this.cellOf(this.top + grid.height - 1) + 3 - firstRow;
    this.probes = gatherProbes(job, { firstColumn, firstRow, columns, rows });
  }

  /** Adds the grid's rows from `firstRow` up to `endRow` to a buffer that starts at `firstRow`. */
  addRows(light: Float64Array, firstRow: number, endRow: number): void {
    const { left, width, near, probes } = this;
    const { walls, spacing } = this.job;
    const { usable, columns } = probes;
    const top = this.top + firstRow;
    const bottom = this.top + endRow;
    for (let row = this.cellOf(top); row <= this.cellOf(bottom - 1); row++) {
      const y = (row + 0.5) * spacing;
      for (let column = this.cellOf(left); column <= this.cellOf(left + width - 1); column++) {
        const x = (column + 0.5) * spacing;
        const probe = (row - probes.firstRow) * columns + column - probes.firstColumn;
        const open =
          usable[probe] & usable[probe + 1] & usable[probe + columns] & usable[probe + columns + 1] &&
          !edgesNear(walls, x + spacing / 2, y + spacing / 2, 0.71 * spacing);
        if (!open) {
          near.length = 0;
          edgesNear(walls, x + spacing / 2, y + spacing / 2, 2.13 * spacing, near);
        }
        const first = Math.max(left, x) | 0;
        const end = Math.min(left + width, x + spacing) | 0;
        for (let j = Math.max(top, y) | 0; j < bottom && j < y + spacing; j++) {
          const at = TEXEL * ((j - top) * width + first - left);
          const down = (j + 0.5 - y) / spacing;
          if (open) this.addBilinear(light, at, end - first, probe, (first + 0.5 - x) / spacing, down);
          else {
            for (let i = first; i < end; i++) {
              this.addByWall(light, at + TEXEL * (i - first), i + 0.5, j + 0.5, probe, (i + 0.5 - x) / spacing, down);
            }
          }
        }
      }
    }
  }

  /** The last probe before a texel's centre. */
  private cellOf(texel: number): number {
    return Math.floor((texel + 0.5) / this.job.spacing - 0.5);
  }

  private addBilinear(light: Float64Array, at: number, count: number, probe: number, u: number, v: number): void {
    const { rgb, columns } = this.probes;
    const step = 1 / this.job.spacing;
    for (let channel = 0; channel < 3; channel++) {
      const above = 3 * probe + channel;
      const below = above + 3 * columns;
      const start = rgb[above] + v * (rgb[below] - rgb[above]);
      const rise = rgb[above + 3] + v * (rgb[below + 3] - rgb[above + 3]) - start;
      for (let i = 0; i < count; i++) light[at + TEXEL * i + channel] += start + rise * (u + i * step);
    }
  }

  /**
   * Fits a plane to those of the 4 × 4 probes around a texel that it sees, the nearest weighing most. Light is steepest
   * beside a wall, where a mean of probes that all lie to one side would be too dark.
   */
  private addByWall(light: Float64Array, at: number, x: number, y: number, probe: number, u: number, v: number): void {
    const { rgb, usable, columns } = this.probes;
    const { spacing } = this.job;
    const sums = this.sums.fill(0);
    let total = 0;
    let sumX = 0;
    let sumY = 0;
    let sumXX = 0;
    let sumXY = 0;
    let sumYY = 0;
    for (let j = -1; j <= 2; j++) {
      for (let i = -1; i <= 2; i++) {
        const other = probe + j * columns + i;
        const dx = i - u;
        const dy = j - v;
        const squared = dx * dx + dy * dy;
        if (squared >= 4 || !usable[other] || !this.sees(x, y, dx * spacing, dy * spacing)) continue;
        const root = (4 - squared) / (squared + 0.1);
        const weight = root * root;
        total += weight;
        sumX += weight * dx;
        sumY += weight * dy;
        sumXX += weight * dx * dx;
        sumXY += weight * dx * dy;
        sumYY += weight * dy * dy;
        for (let channel = 0; channel < 3; channel++) {
          const value = weight * rgb[3 * other + channel];
          sums[channel] += value;
          sums[channel + 3] += value * dx;
          sums[channel + 6] += value * dy;
        }
      }
    }
    if (total === 0) return this.addTraced(light, at, x, y);
    const meanX = sumX / total;
    const meanY = sumY / total;
    const xx = sumXX / total - meanX * meanX + STIFFNESS;
    const xy = sumXY / total - meanX * meanY;
    const yy = sumYY / total - meanY * meanY + STIFFNESS;
    const backX = (yy * meanX - xy * meanY) / (xx * yy - xy * xy);
    const backY = (xx * meanY - xy * meanX) / (xx * yy - xy * xy);
    const level = 1 + backX * meanX + backY * meanY;
    for (let channel = 0; channel < 3; channel++) {
      const value = (level * sums[channel] - backX * sums[channel + 3] - backY * sums[channel + 6]) / total;
      if (value > 0) light[at + channel] += value;
    }
  }

  /** Whether the step from a point touches none of the nearby edges. */
  private sees(x: number, y: number, dx: number, dy: number): boolean {
    const { edges } = this.job.walls;
    for (const edge of this.near) {
      const ax = edges[4 * edge] - x;
      const ay = edges[4 * edge + 1] - y;
      const bx = edges[4 * edge + 2] - x;
      const by = edges[4 * edge + 3] - y;
      const sideA = ax * dy - ay * dx;
      const sideB = bx * dy - by * dx;
      const start = ax * by - ay * bx;
      if (sideA * sideB > 0) continue;
      if (Math.abs(start) < TOUCHING || start * (start - sideA + sideB) <= 0) return false;
    }
    return true;
  }

  private addTraced(light: Float64Array, at: number, x: number, y: number): void {
    if (edgesNear(this.job.walls, x, y, TOUCHING)) return;
    const sums = this.sums.fill(0);
    for (let ray = 0; ray < OWN_RAYS; ray++) {
      const angle = (2 * Math.PI * (ray + GOLDEN)) / OWN_RAYS;
      this.line.look(sums, x, y, Math.cos(angle), Math.sin(angle));
    }
    for (let channel = 0; channel < 3; channel++) light[at + channel] += sums[channel] / OWN_RAYS;
  }
}
