import type { Box, Point } from './box';
import { rounded } from './polygon';
import { clamp } from './scalar';

/** World units that a side may stray from the true curve, until the sides run out. */
const SAG = 0.5;
const SIDES = { min: 12, max: 128 };

/** The polygon that stands for the ellipse in a box, clockwise from its right side. */
export function ellipse({ minX, minY, maxX, maxY }: Box): Point[] {
  const [radiusX, radiusY] = [(maxX - minX) / 2, (maxY - minY) / 2];
  const needed = Math.PI * Math.sqrt(Math.max(radiusX, radiusY) / (2 * SAG));
  // A multiple of four, so that the hull touches each side of the box.
  const sides = clamp(4 * Math.ceil(needed / 4), SIDES.min, SIDES.max);
  return Array.from({ length: sides }, (_, index) => {
    const angle = (2 * Math.PI * index) / sides;
    return rounded([minX + radiusX * (1 + Math.cos(angle)), minY + radiusY * (1 + Math.sin(angle))]);
  });
}
