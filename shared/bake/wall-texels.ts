import type { TexelGrid } from '../lighting/grid';
import { fillReach } from '../lighting/reach';

/** The texels of a grid whose blur in one direction is cut short by a wall, in rising order. */
export class WallTexels {
  /** From `fillReach`, starting at this direction's two bytes of the first texel. */
  readonly reach: Uint8Array;
  private readonly texels: Int32Array;
  private taken = 0;

  constructor(reach: Uint8Array, texels: Int32Array) {
    this.reach = reach;
    this.texels = texels;
  }

  /** Those below an index that no earlier call gave. */
  takeBefore(end: number): Int32Array {
    const { texels, taken } = this;
    let next = taken;
    while (next < texels.length && texels[next] < end) next++;
    this.taken = next;
    return texels.subarray(taken, next);
  }
}

/** A reach map and then two lists, reused from page to page. Memory past a list's end is never touched. */
let memory = new Int32Array(0);

interface ListEnds {
  across: number;
  down: number;
}

/** Leaves out the texels that the blur does not write, `margin` deep at each side. Valid until the next call. */
export function findWallTexels(
  grid: TexelGrid,
  edges: Float64Array,
  radius: number,
  margin: number,
): Record<keyof ListEnds, WallTexels> {
  const { width, height } = grid;
  const count = width * height;
  if (memory.length < 3 * count) memory = new Int32Array(3 * count);
  const reach = new Uint8Array(memory.buffer, 0, 4 * count);
  fillReach(reach, grid, edges, radius);
  const ends = { across: count, down: 2 * count };
  for (let row = 0; row < height; row++) {
    const inner = row >= margin && row < height - margin;
    listRow(memory, row * width + margin, (row + 1) * width - margin, radius, inner, ends);
  }
  return {
    across: new WallTexels(reach, memory.subarray(count, ends.across)),
    down: new WallTexels(reach.subarray(2), memory.subarray(2 * count, ends.down)),
  };
}

/** Each word is a texel's four reaches, with left and right in its low half. */
function listRow(words: Int32Array, first: number, end: number, radius: number, inner: boolean, ends: ListEnds): void {
  const free = Math.imul(0x01010101, radius);
  let { across, down } = ends;
  for (let texel = first; texel < end; texel++) {
    const cut = words[texel] ^ free;
    if (cut === 0) continue;
    if ((cut & 0xffff) !== 0) words[across++] = texel;
    if (cut >>> 16 !== 0 && inner) words[down++] = texel;
  }
  ends.across = across;
  ends.down = down;
}
