/** A position or a size in world units; x runs right and y down. */
export type Point = readonly [x: number, y: number];

/** An axis-aligned rectangle that includes its border. */
export interface Box {
  readonly minX: number;
  readonly minY: number;
  readonly maxX: number;
  readonly maxY: number;
}

interface Rings {
  readonly points: readonly Point[];
  readonly holes: readonly (readonly Point[])[];
}

export function boxAt([x, y]: Point, [width, height]: Point): Box {
  return { minX: x, minY: y, maxX: x + width, maxY: y + height };
}

/** The square that reaches this far to each side of a point; by default, the point alone. */
export function boxNear([x, y]: Point, reach = 0): Box {
  return { minX: x - reach, minY: y - reach, maxX: x + reach, maxY: y + reach };
}

export function boxAround(points: readonly Point[]): Box {
  let minX = Infinity;
  let minY = Infinity;
  let maxX = -Infinity;
  let maxY = -Infinity;
  // Indices, since iterators are slow until the optimiser has run, and opening a level is over by then.
  for (let i = 0; i < points.length; i++) {
    const point = points[i];
    minX = Math.min(minX, point[0]);
    minY = Math.min(minY, point[1]);
    maxX = Math.max(maxX, point[0]);
    maxY = Math.max(maxY, point[1]);
  }
  return { minX, minY, maxX, maxY };
}

/** Around an outline and its holes, which need not lie inside it. */
export function hullBox({ points, holes }: Rings): Box {
  let box = boxAround(points);
  for (let i = 0; i < holes.length; i++) box = union(box, boxAround(holes[i]));
  return box;
}

export function union(a: Box, b: Box): Box {
  const { min, max } = Math;
  return { minX: min(a.minX, b.minX), minY: min(a.minY, b.minY), maxX: max(a.maxX, b.maxX), maxY: max(a.maxY, b.maxY) };
}

export function grow(box: Box, margin: number): Box {
  return { minX: box.minX - margin, minY: box.minY - margin, maxX: box.maxX + margin, maxY: box.maxY + margin };
}

/** Clockwise on a screen, from the top left. */
export function boxCorners({ minX, minY, maxX, maxY }: Box): Point[] {
  return [
    [minX, minY],
    [maxX, minY],
    [maxX, maxY],
    [minX, maxY],
  ];
}

/** Inside out if the two do not overlap. */
export function intersection(a: Box, b: Box): Box {
  return {
    minX: Math.max(a.minX, b.minX),
    minY: Math.max(a.minY, b.minY),
    maxX: Math.min(a.maxX, b.maxX),
    maxY: Math.min(a.maxY, b.maxY),
  };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.minX <= b.maxX && b.minX <= a.maxX && a.minY <= b.maxY && b.minY <= a.maxY;
}

export function holds(outer: Box, inner: Box): boolean {
  return inner.minX >= outer.minX && inner.maxX <= outer.maxX && inner.minY >= outer.minY && inner.maxY <= outer.maxY;
}

/** Leaves out the right and bottom borders, so that of boxes side by side just one owns a point. */
export function owns(box: Box, point: Point): boolean {
  return point[0] >= box.minX && point[0] < box.maxX && point[1] >= box.minY && point[1] < box.maxY;
}
