// Outlines of the solid cells of a grid of squares, diamonds or hexagons, in time linear in the cells.
import type { Point } from './box';
import { signedArea, type Shape } from './polygon';

/** A tiling that repeats every two columns and rows, of cells whose opposite sides are parallel. */
export interface Lattice {
  /** Each cell's corners, from the same corner and in the same direction. */
  outline(column: number, row: number): readonly Point[];
  cellAt(point: Point): Point;
}

/** One byte a cell, in rows from the top; not 0 where the cell is solid. */
export interface CellMask {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly solid: Uint8Array;
}

/** Empty cells kept around the mask. On a staggered grid, cells that share a corner are two rows apart. */
const PADDING = 2;
const SOLID = 1;
const GATHERED = 2;
/** Shifted left by a side's number, marks that side as walked. */
const WALKED = 4;

/** Which of a cell's corners start a side. A hexagon of side length 0 is a diamond. */
function sidesOf(lattice: Lattice): number[] {
  const corners = lattice.outline(0, 0);
  return corners.flatMap(([x, y], index) => {
    const [nextX, nextY] = corners[(index + 1) % corners.length];
    return x === nextX && y === nextY ? [] : [index];
  });
}

/** The columns and rows from a cell to the one across each of its sides. */
function stepsFrom(lattice: Lattice, sides: readonly number[], column: number, row: number): Point[] {
  const corners = lattice.outline(column, row);
  const [centreX, centreY] = centreOf(corners);
  return sides.map((side) => {
    const [ax, ay] = corners[side];
    const [bx, by] = corners[(side + 1) % corners.length];
    const across = lattice.cellAt([ax + bx - centreX, ay + by - centreY]);
    return [across[0] - column, across[1] - row];
  });
}

/** The mean of the points. */
export function centreOf(points: readonly Point[]): Point {
  let [sumX, sumY] = [0, 0];
  for (const [x, y] of points) [sumX, sumY] = [sumX + x, sumY + y];
  return [sumX / points.length, sumY / points.length];
}

/**
 * One shape for each group of solid cells, with a point only where the outline turns. Cells that touch at a corner
 * alone are joined, so a diagonal wall is one shape.
 */
export function traceCells(mask: CellMask, lattice: Lattice): Shape[] {
  const left = mask.left - PADDING;
  const top = mask.top - PADDING;
  const width = mask.width + 2 * PADDING;
  const state = new Uint8Array(width * (mask.height + 2 * PADDING));
  for (let y = 0; y < mask.height; y++) {
    for (let x = 0; x < mask.width; x++) {
      if (mask.solid[y * mask.width + x]) state[(y + PADDING) * width + x + PADDING] = SOLID;
    }
  }

  const sides = sidesOf(lattice);
  const count = sides.length;
  const steps = [0, 1, 2, 3].map((parity) =>
    stepsFrom(lattice, sides, left + (parity & 1), top + (parity >> 1)).map(([dx, dy]) => dy * width + dx),
  );
  const stepsAt = (cell: number): number[] => steps[((cell % width) & 1) + 2 * ((cell / width) & 1)];
  const opposite = (side: number): number => (side + count / 2) % count;

  function walk(startCell: number, startSide: number): Point[] {
    const ring: Point[] = [];
    let cell = startCell;
    let side = startSide;
    do {
      state[cell] |= WALKED << side;
      const before = side;
      // Circles the corner at this side's end, through the empty cells, to the first solid one.
      cell += stepsAt(cell)[side];
      do {
        side = (opposite(side) + count - 1) % count;
        cell += stepsAt(cell)[side];
      } while (state[cell] === 0);
      side = opposite(side);
      if (side !== before)
        ring.push(lattice.outline(left + (cell % width), top + Math.floor(cell / width))[sides[side]]);
    } while (cell !== startCell || side !== startSide);
    return ring;
  }

  const pending: number[] = [];
  function gather(cell: number): void {
    if ((state[cell] & (SOLID | GATHERED)) !== SOLID) return;
    state[cell] |= GATHERED;
    pending.push(cell);
  }

  const shapes: Shape[] = [];
  for (let first = 0; first < state.length; first++) {
    if (state[first] !== SOLID) continue;
    const rings: Point[][] = [];
    gather(first);
    for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
      const around = stepsAt(cell);
      for (let side = 0; side < count; side++) {
        const across = cell + around[side];
        gather(across);
        if (state[across] !== 0) continue;
        // Only cells of four sides can meet at a corner without sharing a side.
        if (count === 4) gather(across + stepsAt(across)[(side + 1) % count]);
        if (!(state[cell] & (WALKED << side))) rings.push(walk(cell, side));
      }
    }
    const areas = rings.map((ring) => Math.abs(signedArea(ring)));
    const [points] = rings.splice(areas.indexOf(areas.reduce((a, b) => Math.max(a, b))), 1);
    shapes.push({ points, holes: rings });
  }
  return shapes;
}
