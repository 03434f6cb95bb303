import type { TexelGrid } from '../lighting/grid';
import { fillReach } from '../lighting/reach';

/** The texels of some rows whose blur in one direction is cut short by a wall. They count from the first row. */
export interface WallTexels {
  /** From `fillReach`, starting at this direction's two bytes of the first texel. */
  readonly reach: Uint8Array;
  readonly texels: Int32Array;
}

/** A reach map and then two lists, reused from band to band. */
let memory = new Int32Array(0);

/**
 * For one band. The vertical blur trails the horizontal one by `margin` rows, so `grid` holds that many above the band:
 * `across` leaves out its first `margin` rows, and `down` its last. Valid until the next call.
 */
export function findWallTexels(
  grid: TexelGrid,
  edges: Float64Array,
  radius: number,
  margin: number,
): Record<'across' | 'down', WallTexels> {
  const { width, height } = grid;
  const count = width * height;
  if (memory.length < 3 * count) memory = new Int32Array(3 * count);
  const reach = new Uint8Array(memory.buffer, 0, 4 * count);
  fillReach(reach, grid, edges, radius);
  const ends = Int32Array.of(count, 2 * count);
  for (let row = 0; row < height; row++) {
    const directions = (row >= margin ? 0xffff : 0) | (row < height - margin ? 0xffff0000 : 0);
    listRow(memory, row * width + margin, (row + 1) * width - margin, Math.imul(0x01010101, radius), directions, ends);
  }
  return {
    across: { reach, texels: memory.subarray(count, ends[0]) },
    down: { reach: reach.subarray(2), texels: memory.subarray(2 * count, ends[1]) },
  };
}

/** Each word is a texel's four reaches, with left and right in its low half. `free` is that of one far from walls. */
function listRow(
  words: Int32Array,
  first: number,
  end: number,
  free: number,
  directions: number,
  ends: Int32Array,
): void {
  let across = ends[0];
  let down = ends[1];
  for (let texel = first; texel < end; texel++) {
    const cut = (words[texel] ^ free) & directions;
    if (cut === 0) continue;
    if ((cut & 0xffff) !== 0) words[across++] = texel;
    if (cut >>> 16 !== 0) words[down++] = texel;
  }
  ends[0] = across;
  ends[1] = down;
}
