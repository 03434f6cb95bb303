// One ray to the sun from each texel, filed by where the sun sees it. Each triangle is tested against the rays that
// pass near it, which gives a ray tracer's answer for about a shadow map's cost, however low the sun is.
import type { MeshTexture } from '../../world/mesh';
import { along, type SunFrame } from './frame';

/** The width of a cell of the file, in texels, and the rays that a cell holds on average. */
const CELL_WIDTH = 2;
const RAYS_IN_CELL = 4;
/** Triangles overlap by this share of their size, so that no ray slips between two. */
const SEAM = 1e-6;

/** Cuts a triangle out: a ray passes where the texture's alpha is under a half. */
export interface CutOut {
  readonly texture: MeshTexture;
  /** Two for each point. */
  readonly uvs: Float32Array;
}

/** Lengths are texels from the grid's corner. The buffers serve one page after another. */
export class SunRays {
  /** `u`, `v` and `w` of each ray's start, in the order of the cells. A blocked ray's `w` is infinite. */
  private starts = new Float32Array(0);
  /** For each texel, its ray. */
  private rayOf = new Int32Array(0);
  /** For each cell, row by row, its first ray. */
  private firsts = new Int32Array(0);
  private columns = 0;
  private rows = 0;
  private left = 0;
  private bottom = 0;
  private rowHeight = 1;

  /** Starts a ray at the centre of each texel, at its height. */
  aim({ u, v, w }: SunFrame, heights: Float32Array, width: number): void {
    const count = heights.length;
    const height = count / width;
    if (this.rayOf.length < count) [this.rayOf, this.starts] = [new Int32Array(count), new Float32Array(3 * count)];
    const { rayOf, starts } = this;
    let bottom = Infinity;
    let top = -Infinity;
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const up = along(v, x + 0.5, y + 0.5, heights[at]);
        if (up < bottom) bottom = up;
        if (up > top) top = up;
      }
    }
    const left = Math.min(0, u[0] * width) + Math.min(0, u[1] * height);
    const columns = Math.ceil((Math.abs(u[0]) * width + Math.abs(u[1]) * height) / CELL_WIDTH) + 1;
    const rows = Math.ceil(count / RAYS_IN_CELL / columns) + 1;
    const rowHeight = Math.max(top - bottom, 1e-6) / (rows - 0.5);
    const firsts = new Int32Array(columns * rows + 1);
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const row = ((along(v, x + 0.5, y + 0.5, heights[at]) - bottom) / rowHeight) | 0;
        rayOf[at] = row * columns + (((along(u, x + 0.5, y + 0.5, 0) - left) / CELL_WIDTH) | 0);
        firsts[rayOf[at]]++;
      }
    }
    for (let cell = 1; cell < firsts.length; cell++) firsts[cell] += firsts[cell - 1];
    // Each cell is filled from its end, which leaves its entry at its start.
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const ray = (rayOf[at] = --firsts[rayOf[at]]);
        starts[3 * ray] = along(u, x + 0.5, y + 0.5, 0);
        starts[3 * ray + 1] = along(v, x + 0.5, y + 0.5, heights[at]);
        starts[3 * ray + 2] = along(w, x + 0.5, y + 0.5, heights[at]);
      }
    }
    Object.assign(this, { firsts, columns, rows, left, bottom, rowHeight });
  }

  /** Writes 1 for each texel whose ray reaches the sun, and 0 for the others. */
  listOpen(open: Uint8Array, count: number): void {
    const { starts, rayOf } = this;
    for (let texel = 0; texel < count; texel++) open[texel] = starts[3 * rayOf[texel] + 2] === Infinity ? 0 : 1;
  }

  /** Blocks the rays that meet the triangle of points `a`, `b` and `c`. `points` holds `u`, `v` and `w` for each. */
  block(points: Float64Array, a: number, b: number, c: number, cutOut?: CutOut): void {
    const { starts, firsts, columns, left, bottom, rowHeight } = this;
    const u0 = points[3 * a];
    const v0 = points[3 * a + 1];
    const w0 = points[3 * a + 2];
    const u1 = points[3 * b] - u0;
    const v1 = points[3 * b + 1] - v0;
    const w1 = points[3 * b + 2] - w0;
    const u2 = points[3 * c] - u0;
    const v2 = points[3 * c + 1] - v0;
    const w2 = points[3 * c + 2] - w0;
    const area = u1 * v2 - u2 * v1;
    const firstColumn = Math.max(0, Math.floor((u0 + Math.min(0, u1, u2) - left) / CELL_WIDTH));
    const lastColumn = Math.min(columns - 1, Math.floor((u0 + Math.max(0, u1, u2) - left) / CELL_WIDTH));
    if (area === 0 || firstColumn > lastColumn) return;
    const firstRow = Math.max(0, Math.floor((v0 + Math.min(0, v1, v2) - bottom) / rowHeight));
    const lastRow = Math.min(this.rows - 1, Math.floor((v0 + Math.max(0, v1, v2) - bottom) / rowHeight));
    // The shares of `b` and `c` in a point, for each unit of `u` and of `v`.
    const bu = v2 / area;
    const bv = -u2 / area;
    const cu = -v1 / area;
    const cv = u1 / area;

    for (let row = firstRow; row <= lastRow; row++) {
      const end = 3 * firsts[row * columns + lastColumn + 1];
      for (let at = 3 * firsts[row * columns + firstColumn]; at < end; at += 3) {
        const depth = starts[at + 2];
        if (depth === Infinity) continue;
        const u = starts[at] - u0;
        const v = starts[at + 1] - v0;
        const s = bu * u + bv * v;
        const t = cu * u + cv * v;
        if (s < -SEAM || t < -SEAM || s + t > 1 + SEAM || w0 + s * w1 + t * w2 <= depth) continue;
        if (!cutOut || isOpaque(cutOut, a, b, c, s, t)) starts[at + 2] = Infinity;
      }
    }
  }
}

/** Textures repeat. */
function isOpaque({ texture, uvs }: CutOut, a: number, b: number, c: number, s: number, t: number): boolean {
  const rest = 1 - s - t;
  const u = rest * uvs[2 * a] + s * uvs[2 * b] + t * uvs[2 * c];
  const v = rest * uvs[2 * a + 1] + s * uvs[2 * b + 1] + t * uvs[2 * c + 1];
  const x = ((u - Math.floor(u)) * texture.width) | 0;
  const y = ((v - Math.floor(v)) * texture.height) | 0;
  return texture.data[4 * (y * texture.width + x) + 3] >= 128;
}
