import type { Regl, Texture2D } from 'regl';
import { grow } from '../../shared/geometry/box';
import type { LightField } from '../../shared/lighting/field';
import { gridBox } from '../../shared/lighting/grid';
import type { TexelGrid } from '../../shared/lighting/grid';
import { fillReach } from '../../shared/lighting/reach';
import { subgrid } from './rect';
import type { Rect } from './rect';

/** For each texel of the lightmap, how many of the blur's taps are free of walls in each direction. */
export class ReachMap {
  readonly texture: Texture2D;
  private bytes = new Uint8Array(0);

  constructor(regl: Regl) {
    this.texture = regl.texture({ width: 1, height: 1 });
  }

  /** Measures `rect` again. A grid of a new size needs all of it measured. */
  refill(field: LightField, grid: TexelGrid, rect: Rect, radius: number): void {
    const part = subgrid(grid, rect);
    const length = rect.width * rect.height * 4;
    if (this.bytes.length < length) this.bytes = new Uint8Array(length);
    const data = this.bytes.subarray(0, length);
    // Zoomed far out the blur has no taps, and gathering a whole level's edges would be for nothing.
    const edges = radius > 0 ? field.edgesIn(grow(gridBox(part), radius * grid.texelSize)) : new Float64Array(0);
    fillReach(data, part, edges, radius);
    this.texture.resize(grid.width, grid.height);
    this.texture.subimage({ width: rect.width, height: rect.height, data }, rect.x, rect.y);
  }
}
