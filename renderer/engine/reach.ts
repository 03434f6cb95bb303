import type { Regl, Texture2D } from 'regl';
import { grow } from '../../shared/geometry/box';
import type { LightField } from '../../shared/lighting/field';
import { gridBox, type TexelGrid } from '../../shared/lighting/grid';
import { fillReach } from '../../shared/lighting/reach';
import { contains, subgrid, wholeRect, type Rect } from './rect';

/** For each texel of the lightmap, how many of the blur's taps are free of walls in each direction. */
export class ReachMap {
  readonly texture: Texture2D;
  private bytes = new Uint8Array(0);
  /** The size and radius of the map while it holds no wall, as over open land. A pan then changes nothing in it. */
  private open: string | undefined;

  constructor(regl: Regl) {
    this.texture = regl.texture({ width: 1, height: 1 });
  }

  /** Measures `rect` again. A grid of a new size needs all of it measured. */
  refill(field: LightField, grid: TexelGrid, rect: Rect, radius: number): void {
    const part = subgrid(grid, rect);
    // Zoomed far out the blur has no taps, and gathering a whole level's edges would be for nothing.
    const edges = radius > 0 ? field.edgesIn(grow(gridBox(part), radius * grid.texelSize)) : new Float64Array(0);
    const open = edges.length === 0 ? [grid.width, grid.height, radius].join() : undefined;
    if (open && open === this.open) return;
    this.open = contains(rect, wholeRect(grid)) ? open : undefined;
    const length = rect.width * rect.height * 4;
    if (this.bytes.length < length) this.bytes = new Uint8Array(length);
    const data = this.bytes.subarray(0, length);
    fillReach(data, part, edges, radius);
    this.texture.resize(grid.width, grid.height);
    this.texture.subimage({ width: rect.width, height: rect.height, data }, rect.x, rect.y);
  }
}
