// Merges solid cells and collision shapes into outlines.
import { unionSimpleShapes } from '../geometry/boolean';
import { boxAround, type Point } from '../geometry/box';
import { traceCells } from '../geometry/cell-outlines';
import type { Shape } from '../geometry/polygon';
import { CHUNK } from '../scene/cells';
import { cellOfPoint, cellOutline } from '../scene/grid';
import type { Hull, TileGrid } from '../scene/schema';

/** What blocks light in one chunk of a grid. */
export interface SolidChunk {
  readonly x: number;
  readonly y: number;
  /** 1 for each cell that is solid throughout, row by row. */
  readonly solid: Uint8Array;
  /** What covers part of a cell, in world units. */
  readonly shapes: Shape[];
}

/**
 * A region is halved while it has more corners than this, or is wider than `REGION_CELLS`. That keeps the cost linear,
 * and each hull small enough to cull and pick. The cuts run through matter, so no light shows them.
 */
const REGION_CORNERS = 8192;
const REGION_CELLS = 2048;

export function emptySolidChunk(x: number, y: number): SolidChunk {
  return { x, y, solid: new Uint8Array(CHUNK * CHUNK), shapes: [] };
}

/** An estimate, which takes the grid for a square one. */
function cornersIn({ solid, shapes }: SolidChunk): number {
  let corners = shapes.reduce((sum, { points }) => sum + points.length, 0);
  for (let i = CHUNK; i < solid.length; i++) {
    if (i % CHUNK > 0) corners += Math.abs(solid[i] - solid[i - 1] - solid[i - CHUNK] + solid[i - CHUNK - 1]);
  }
  return corners;
}

function mergeRegion(
  grid: TileGrid,
  chunks: readonly SolidChunk[],
  [left, top]: Point,
  [width, height]: Point,
): Shape[] {
  const solid = new Uint8Array(width * height);
  for (const chunk of chunks) {
    for (let row = 0; row < CHUNK; row++) {
      solid.set(chunk.solid.subarray(row * CHUNK, (row + 1) * CHUNK), (chunk.y - top + row) * width + chunk.x - left);
    }
  }
  const cells = traceCells(
    { left, top, width, height, solid },
    { outline: (x, y) => cellOutline(grid, x, y), cellAt: (point) => cellOfPoint(grid, point) },
  );
  const parts = chunks.flatMap(({ shapes }) => shapes);
  return parts.length === 0 ? cells : unionSimpleShapes([...cells, ...parts]);
}

/** One shape for each piece of touching matter, or several for a very large piece. */
export function mergeSolids(grid: TileGrid, chunks: readonly SolidChunk[]): Shape[] {
  const corners = new Map(chunks.map((chunk) => [chunk, chunks.length > 1 ? cornersIn(chunk) : 0]));

  function merge(region: readonly SolidChunk[]): Shape[] {
    const { minX, minY, maxX, maxY } = boxAround(region.map(({ x, y }) => [x, y]));
    const size: Point = [maxX - minX + CHUNK, maxY - minY + CHUNK];
    const total = region.reduce((sum, chunk) => sum + (corners.get(chunk) ?? 0), 0);
    if (region.length === 1 || (total <= REGION_CORNERS && Math.max(...size) <= REGION_CELLS)) {
      return mergeRegion(grid, region, [minX, minY], size);
    }
    const isFirst = ({ x, y }: SolidChunk): boolean =>
      size[0] > size[1] ? 2 * x <= minX + maxX : 2 * y <= minY + maxY;
    return [...merge(region.filter(isFirst)), ...merge(region.filter((chunk) => !isFirst(chunk)))];
  }

  return chunks.length > 0 ? merge(chunks) : [];
}

export function solidHull(id: string, name: string, { points, holes }: Shape): Hull {
  return { id, name, points, holes, open: false, solid: true, enabled: true };
}
