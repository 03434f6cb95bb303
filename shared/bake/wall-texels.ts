import type { TexelGrid } from '../lighting/grid';
import { fillReach } from '../lighting/reach';

/** The texels of a grid whose blur in one direction is cut short by a wall. */
export interface WallTexels {
  /** From `fillReach`, starting at this direction's two bytes of the first texel. */
  readonly reach: Uint8Array;
  readonly texels: Int32Array;
}

/** A reach map and then two lists, reused from band to band. */
let memory = new Int32Array(0);

/** Valid until the next call. */
export function findWallTexels(
  grid: TexelGrid,
  edges: Float64Array,
  radius: number,
): Record<'across' | 'down', WallTexels> {
  const count = grid.width * grid.height;
  if (memory.length < 3 * count) memory = new Int32Array(3 * count);
  const reach = new Uint8Array(memory.buffer, 0, 4 * count);
  const across = { texels: memory.subarray(count, 2 * count), length: 0 };
  const down = { texels: memory.subarray(2 * count), length: 0 };
  fillReach(reach, grid, edges, radius, { across, down });
  return {
    across: { reach, texels: across.texels.subarray(0, across.length) },
    down: { reach: reach.subarray(2), texels: down.texels.subarray(0, down.length) },
  };
}
