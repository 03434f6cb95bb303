// Collision shapes, placed as their tile is drawn.
import { applyAffine, type Affine } from '../../geometry/affine';
import { boxAround, type Point } from '../../geometry/box';
import { distance, rounded, signedArea } from '../../geometry/polygon';
import type { Outline } from '../source-map';

/** In pixels. Shapes are drawn by hand, and one that stops just short of its tile's edge would leave a slit. */
const SNAP = 0.5;

const snapped = (value: number, length: number): number =>
  Math.abs(value) <= SNAP ? 0 : Math.abs(value - length) <= SNAP ? length : value;

/** Whether an outline has the points to block anything. */
export const hasEdges = ({ points }: Outline): boolean => {
  const { minX, minY, maxX, maxY } = boxAround(points);
  return maxX > minX || maxY > minY;
};

/** `matrix` leads from the pixels of a tile of this `size` to the world. */
export function placedShapes(shapes: readonly Outline[], size: Point, matrix: Affine): Outline[] {
  const place = ([x, y]: Point): Point => rounded(applyAffine(matrix, [snapped(x, size[0]), snapped(y, size[1])]));
  return shapes
    .map(({ points, open }) => {
      const placed = points.map(place);
      // A rectangle of no height is a line, which a union of areas would lose.
      return { points: placed, open: open || signedArea(placed) === 0 };
    })
    .filter(hasEdges);
}

/** Whether a shape is the outline of its cell, which merges far faster as a solid cell. */
export function fillsCell({ points, open }: Outline, cell: readonly Point[]): boolean {
  const isCorner = (corner: Point): boolean => points.some((point) => distance(point, corner) < 0.002);
  return !open && points.length === cell.length && cell.every(isCorner);
}
