import { clamp } from '../geometry/scalar';
import type { TexelGrid } from './grid';

/** Walls count as this thick, in texels, so that rounding never opens a gap at a corner or along a row of centres. */
const THICKNESS = 1e-6;

/** Texels whose taps a wall cuts short in one direction, each once, by their index in the grid. */
export interface CutTexels {
  /** With room for every texel. */
  readonly texels: Int32Array;
  length: number;
}

export type CutLists = Readonly<Record<'across' | 'down', CutTexels>>;

/**
 * Writes four bytes a texel, top row first: how many blur taps (0 to `radius`) are free of walls to the left, to the
 * right, upwards and downwards. `edges` holds x1, y1, x2, y2 in world units. Adds to `lists`, if they are given.
 */
export function fillReach(
  out: Uint8Array,
  grid: TexelGrid,
  edges: Float64Array,
  radius: number,
  lists?: CutLists,
): void {
  const { width, height, texelSize } = grid;
  out.fill(radius, 0, 4 * width * height);
  if (radius === 0) return;
  const rows: Lines = {
    count: height,
    length: width,
    lineStride: width,
    texelStride: 1,
    channel: 0,
    list: lists?.across,
  };
  const columns: Lines = {
    count: width,
    length: height,
    lineStride: 1,
    texelStride: width,
    channel: 2,
    list: lists?.down,
  };
  for (let i = 0; i < edges.length; i += 4) {
    const y1 = (edges[i + 1] - grid.y) / texelSize - 0.5;
    const y2 = (edges[i + 3] - grid.y) / texelSize - 0.5;
    if ((y1 < -radius - 1 && y2 < -radius - 1) || (y1 > height + radius && y2 > height + radius)) continue;
    const x1 = (edges[i] - grid.x) / texelSize - 0.5;
    const x2 = (edges[i + 2] - grid.x) / texelSize - 0.5;
    cut(out, rows, radius, x1, y1, x2, y2);
    cut(out, columns, radius, y1, x1, y2, x2);
  }
}

/** The rows, or the columns, of the reach map. `channel` holds the reach backwards, and the next one forwards. */
interface Lines {
  readonly count: number;
  readonly length: number;
  readonly lineStride: number;
  readonly texelStride: number;
  readonly channel: number;
  readonly list: CutTexels | undefined;
}

/** Shortens the reach on both sides of an edge, in each line that it meets. `u` runs along lines, `v` across. */
function cut(out: Uint8Array, lines: Lines, radius: number, u1: number, v1: number, u2: number, v2: number): void {
  const { length, lineStride, texelStride, channel, list } = lines;
  const lowU = Math.min(u1, u2);
  const highU = Math.max(u1, u2);
  const slope = v1 === v2 ? 0 : (u2 - u1) / (v2 - v1);
  const spread = v1 === v2 ? Infinity : Math.abs(slope) * THICKNESS;
  const firstLine = clamp(Math.ceil(Math.min(v1, v2) - THICKNESS), 0, lines.count) | 0;
  const lastLine = clamp(Math.floor(Math.max(v1, v2) + THICKNESS), -1, lines.count - 1) | 0;
  for (let line = firstLine; line <= lastLine; line++) {
    const u = u1 + (line - v1) * slope;
    const low = (lowU > u - spread ? lowU : u - spread) - THICKNESS;
    const high = (highU < u + spread ? highU : u + spread) + THICKNESS;
    if (high < -radius || low > length + radius) continue;
    // Texels `first` to `last` lie on the wall. Usually there are none, and `first` is `last + 1`.
    const first = Math.ceil(low < -radius ? -radius : low) | 0;
    const last = Math.floor(high > length + radius ? length + radius : high) | 0;
    const end = Math.min(length - 1, last + radius);
    for (let texel = Math.max(0, first - radius); texel <= end; texel++) {
      const index = line * lineStride + texel * texelStride;
      const at = 4 * index + channel;
      const back = out[at];
      const forward = out[at + 1];
      if (list && back + forward === 2 * radius) list.texels[list.length++] = index;
      if (texel >= first) out[at] = Math.min(back, Math.max(0, texel - last - 1));
      if (texel <= last) out[at + 1] = Math.min(forward, Math.max(0, first - texel - 1));
    }
  }
}
