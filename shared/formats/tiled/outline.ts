import { applyAffine, compose, rotationAbout, type Affine } from '../../geometry/affine';
import { boxAt, boxCorners, type Point } from '../../geometry/box';
import { ellipse } from '../../geometry/ellipse';
import { rounded } from '../../geometry/polygon';
import type { Outline } from '../source-map';
import type { TiledObject } from './document';

/** A circle cut in two, with its halves at the ends of the longer side. */
function capsule(width: number, height: number): Point[] {
  const diameter = Math.min(width, height);
  const circle = ellipse(boxAt([0, 0], [diameter, diameter]));
  const quarter = circle.length / 4;
  const [right, down] = [width - diameter, height - diameter];
  const shifts: Point[] = [
    [right, down],
    [0, down],
    [0, 0],
    [right, 0],
  ];
  const points = shifts.flatMap(([dx, dy], corner) =>
    [...circle, circle[0]].slice(corner * quarter, (corner + 1) * quarter + 1).map(([x, y]): Point => [x + dx, y + dy]),
  );
  return points.filter(([x, y], index) => x !== points.at(index - 1)?.[0] || y !== points.at(index - 1)?.[1]);
}

/** Relative to the object's position, before rotation. */
function localPoints(object: TiledObject): Point[] {
  const { width = 0, height = 0 } = object;
  const path = object.polygon ?? object.polyline;
  if (path?.length) return path.map(({ x, y }) => [x, y]);
  if (object.point || (width === 0 && height === 0)) return [[0, 0]];
  if (width === 0 || height === 0)
    return [
      [0, 0],
      [width, height],
    ];
  if (object.ellipse) return ellipse(boxAt([0, 0], [width, height]));
  if (object.capsule) return capsule(width, height);
  return boxCorners(boxAt([0, 0], [width, height]));
}

/**
 * The shape of an object that is not a tile. `projection` takes the coordinates that Tiled stores to those in which
 * it draws; an object turns about its own position after that.
 */
export function outlineOf(object: TiledObject, projection: Affine = [1, 0, 0, 1, 0, 0]): Outline {
  const { x = 0, y = 0, rotation = 0 } = object;
  const matrix = compose(rotationAbout(applyAffine(projection, [x, y]), rotation), projection);
  const points = localPoints(object).map((point) => rounded(applyAffine(matrix, [x + point[0], y + point[1]])));
  return { points, open: object.polyline !== undefined || points.length === 2 };
}
