// What the terrain gives a page of sunlight: the ground under it, and the hills and trees between it and the sun.
import { type Box, boxAt, grow } from '../../geometry/box';
import { clamp } from '../../geometry/scalar';
import type { PageBook } from '../../world/book';
import { CELL } from '../../world/ground';
import { type Page, PAGE_CELLS, PAGE_HEIGHTS, pageBox, pagesIn } from '../../world/page';
import { type Beam, beamThrough, mayShade } from './beam';
import { along, type SunFrame } from './frame';
import type { GroundPatch } from './job';

/** Metres. Hills and trees cast no shadow from further than this. */
const REACH = 300;
/** Metres. No tree is wider or higher. */
export const TREE_SIZE = 16;
/** In cells. Hills cast from a little under the ground, or a low sun would pick out the facets of a smooth slope. */
const SUNK = 0.08;
/** Cells a side of the blocks in which hills are culled. */
const BLOCK = 16;

/** Cells between the lattice points that are used: no more than one for two texels, and a divisor of a page. */
export function strideFor(metresPerTexel: number): number {
  return 2 ** clamp(Math.floor(Math.log2((2 * metresPerTexel) / CELL)), 0, 6);
}

/** In metres. */
export function groundUnder(book: PageBook, box: Box, stride: number): GroundPatch {
  const spacing = CELL * stride;
  const [left, top] = [box.minX, box.minY].map((edge) => Math.floor(edge / spacing));
  const columns = Math.floor(box.maxX / spacing) - left + 2;
  const rows = Math.floor(box.maxY / spacing) - top + 2;
  const relief = new Float32Array(3 * columns * rows);
  const height = (i: number, j: number): number => book.heightAt((left + i) * spacing, (top + j) * spacing);
  for (let j = 0, at = 0; j < rows; j++) {
    for (let i = 0; i < columns; i++) {
      relief[at++] = height(i, j);
      relief[at++] = (height(i + 1, j) - height(i - 1, j)) / (2 * spacing);
      relief[at++] = (height(i, j + 1) - height(i, j - 1)) / (2 * spacing);
    }
  }
  return { x: left * spacing, y: top * spacing, spacing, columns, relief, waterLevel: book.land.terrain.waterLevel };
}

/** The pages from under a box to `REACH` towards the sun, in an order that depends on nothing else. */
export function pagesTowardsSun(book: PageBook, box: Box, frame: SunFrame): Page[] {
  const [x, y] = [-frame.u[1] * REACH, frame.u[0] * REACH];
  const near = grow(box, TREE_SIZE);
  const swept = {
    minX: near.minX + Math.min(0, x),
    minY: near.minY + Math.min(0, y),
    maxX: near.maxX + Math.max(0, x),
    maxY: near.maxY + Math.max(0, y),
  };
  const strip = beamThrough(frame, near, 0, 0);
  return pagesIn(swept)
    .filter((key) => {
      const { minX, maxX } = beamThrough(frame, pageBox(key), 0, 0);
      return minX <= strip.maxX && maxX >= strip.minX;
    })
    .map((key) => book.page(key));
}

/**
 * Adds the triangles of a page that may shade `receiver`. A ray on its way to the sun enters a hill through a slope
 * that faces away from the sun, so no others are needed.
 */
export function addHills(triangles: number[], page: Page, stride: number, frame: SunFrame, receiver: Beam): void {
  const box = pageBox(page);
  const spacing = CELL * stride;
  const [lowest, highest] = [page.lowest - SUNK * spacing, page.highest];
  const height = (i: number, j: number): number => page.heights[(j + 1) * PAGE_HEIGHTS + i + 1] - SUNK * spacing;
  const facesAway = (riseX: number, riseY: number): boolean => along(frame.w, -riseX, -riseY, spacing) < 0;
  if (!mayShade(beamThrough(frame, box, lowest, highest), receiver)) return;
  const side = Math.max(BLOCK, stride);
  for (let top = 0; top < PAGE_CELLS; top += side) {
    for (let left = 0; left < PAGE_CELLS; left += side) {
      const block = boxAt([box.minX + left * CELL, box.minY + top * CELL], [side * CELL, side * CELL]);
      if (!mayShade(beamThrough(frame, block, lowest, highest), receiver)) continue;
      for (let j = top; j < top + side; j += stride) {
        for (let i = left; i < left + side; i += stride) {
          const x = box.minX + i * CELL;
          const y = box.minY + j * CELL;
          const a = height(i, j);
          const b = height(i + stride, j);
          const c = height(i + stride, j + stride);
          const d = height(i, j + stride);
          if (facesAway(b - a, c - b)) triangles.push(x, y, a, x + spacing, y, b, x + spacing, y + spacing, c);
          if (facesAway(c - d, d - a)) triangles.push(x, y, a, x, y + spacing, d, x + spacing, y + spacing, c);
        }
      }
    }
  }
}
