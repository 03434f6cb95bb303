import { growGrid, type TexelGrid } from '../lighting/grid';
import { blur, blurMargin, OVERRUN } from './convolve';
import { addLights } from './fill';
import type { LightJob } from './pages';
import { findWallTexels } from './wall-texels';

/** Rows lit and blurred at a time: few enough to stay in the processor's cache. */
const BAND = 33;

/** Each row is valid only while this runs. */
export type TakeRow = (row: number, light: Float64Array) => void;

/** Light that joins the direct light before the blur, on the job's grid and its margin. Games ship none of it. */
type OpenIndirect = (grid: TexelGrid) => { addRows(light: Float64Array, top: number, bottom: number): void };

/** Lights and blurs a grid band by band, in the same buffers each time. */
export class BandLighter {
  private bands = new Float64Array(0);

  lightRows(
    job: Pick<LightJob, 'grid' | 'weights' | 'lights' | 'edges'>,
    take: TakeRow,
    openIndirect?: OpenIndirect,
  ): void {
    const { weights, lights } = job;
    const margin = blurMargin(weights);
    const grid = growGrid(job.grid, margin);
    const rowLength = 3 * grid.width;
    // Each window is a band, below the rows of the last band that the vertical pass still needs.
    const kept = 2 * margin;
    const windowLength = (kept + BAND + OVERRUN) * rowLength;
    if (this.bands.length < 2 * windowLength) this.bands = new Float64Array(2 * windowLength);
    const light = this.bands.subarray(0, windowLength);
    const halfBlurred = this.bands.subarray(windowLength, 2 * windowLength);
    const sharp = light.subarray(kept * rowLength);
    const indirect = openIndirect?.(grid);

    for (let top = 0; top < grid.height; top += BAND) {
      const bottom = Math.min(top + BAND, grid.height);
      sharp.fill(0);
      addLights(sharp, rowsOf(grid, top, bottom), lights);
      indirect?.addRows(sharp, top, bottom);

      // From `margin` rows above the band, which the vertical pass trails by.
      const walls = findWallTexels(rowsOf(grid, top - margin, bottom), job.edges, weights.length - 1);
      const layout = { weights, width: grid.width };
      blur({
        from: light,
        to: halfBlurred,
        direction: 'across',
        walls: walls.across,
        firstRow: kept,
        rows: bottom - top,
        ...layout,
      });
      const first = Math.max(top - margin, margin);
      const rows = bottom - margin - first;
      if (rows > 0) {
        blur({
          from: halfBlurred,
          to: light,
          direction: 'down',
          walls: walls.down,
          firstRow: first - top + kept,
          rows,
          ...layout,
        });
      }
      for (let y = first; y < bottom - margin; y++) {
        const from = (y - top + kept) * rowLength + 3 * margin;
        take(y - margin, light.subarray(from, from + 3 * job.grid.width));
      }
      halfBlurred.copyWithin(0, BAND * rowLength);
    }
  }
}

function rowsOf({ x, y, width, texelSize }: TexelGrid, top: number, bottom: number): TexelGrid {
  return { x, y: y + top * texelSize, width, height: bottom - top, texelSize };
}
