import type { TexelGrid } from '../lighting/grid';
import { cookiePoint, profileShare } from '../lighting/profile';
import { CELL, cellShare, type Region } from '../lighting/regions';
import { sampleCookie } from './cookie';
import type { PageLight } from './pages';
import { type Anchor, spansOf } from './spans';

/** The sum of a light's regions, as RGB for each texel of a band. All 0 between calls. */
let coverage = new Float64Array(0);
const quad = new Float64Array(8);
const tint = new Float64Array(3);

/** Adds any light. They are summed first, so the profile is found once a texel. */
export function addShapedLight(light: Float64Array, band: TexelGrid, anchor: Anchor, source: PageLight): void {
  const { regions } = source;
  if (coverage.length < 3 * band.width * band.height) coverage = new Float64Array(3 * band.width * band.height);
  const touched = { first: band.width, end: 0 };
  const { values, length } = spansOf(regions.outline, anchor, band, 0);
  for (let i = 0; i < length; i += 3) {
    const start = values[i] * band.width;
    coverage.fill(1, 3 * (start + values[i + 1]), 3 * (start + values[i + 2]));
    widen(touched, values[i + 1], values[i + 2]);
  }
  for (const region of regions.extras) coverRegion(band, anchor, region, touched);
  shade(light, band, anchor, source, touched);
}

interface Columns {
  first: number;
  end: number;
}

function widen(columns: Columns, first: number, end: number): void {
  if (first < columns.first) columns.first = first;
  if (end > columns.end) columns.end = end;
}

function coverRegion(band: TexelGrid, anchor: Anchor, region: Region, touched: Columns): void {
  const { width, texelSize } = band;
  const { cells } = region;
  const [red, green, blue] = region.weight;
  const sums = coverage;
  const apex = { column: anchor.column + region.x / texelSize, row: anchor.row + region.y / texelSize };
  for (let cell = 0; cell < cells.length; cell += CELL) {
    for (let axis = 0; axis < 2; axis++) {
      quad[axis] = cells[cell + axis];
      quad[2 + axis] = cells[cell + 2 + axis];
      quad[4 + axis] = cells[cell + 2 + axis] * cells[cell + 5];
      quad[6 + axis] = cells[cell + axis] * cells[cell + 4];
    }
    const { values, length } = spansOf(quad, apex, band, 0);
    for (let i = 0; i < length; i += 3) {
      const y = (values[i] - apex.row) * texelSize;
      const end = values[i + 2];
      widen(touched, values[i + 1], end);
      for (let column = values[i + 1], at = 3 * (values[i] * width + column); column < end; column++, at += 3) {
        const share = cellShare(region, cell, (column - apex.column) * texelSize, y);
        sums[at] += red * share;
        sums[at + 1] += green * share;
        sums[at + 2] += blue * share;
      }
    }
  }
}

/** Moves the coverage into the light, times the colour, the profile and the cookie. */
function shade(light: Float64Array, band: TexelGrid, anchor: Anchor, source: PageLight, touched: Columns): void {
  const { width, height, texelSize } = band;
  const { emitter, cookie } = source;
  const { profile, radius, red, green, blue } = emitter;
  const sums = coverage;
  tint.fill(1);
  for (let row = 0; row < height; row++) {
    const y = (row - anchor.row) * texelSize;
    for (let column = touched.first; column < touched.end; column++) {
      const at = 3 * (row * width + column);
      if (sums[at] === 0 && sums[at + 1] === 0 && sums[at + 2] === 0) continue;
      const x = (column - anchor.column) * texelSize;
      const share = profileShare(emitter, x, y);
      if (cookie && profile && share > 0) sampleCookie(tint, cookie, cookiePoint(profile, radius, x, y));
      light[at] += red * share * tint[0] * sums[at];
      light[at + 1] += green * share * tint[1] * sums[at + 1];
      light[at + 2] += blue * share * tint[2] * sums[at + 2];
      sums[at] = sums[at + 1] = sums[at + 2] = 0;
    }
  }
}
