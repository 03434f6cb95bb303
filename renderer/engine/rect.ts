import type { Box } from '../../shared/geometry/box';
import type { TexelGrid } from '../../shared/lighting/grid';

/** Whole texels, counted from a top-left corner. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

function between(left: number, top: number, right: number, bottom: number): Rect {
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** The texels of `grid`, extended without end, that touch `box`, and `margin` more on every side. */
export function rectAround(box: Box, grid: Pick<TexelGrid, 'x' | 'y' | 'texelSize'>, margin: number): Rect {
  return between(
    Math.floor((box.minX - grid.x) / grid.texelSize) - margin,
    Math.floor((box.minY - grid.y) / grid.texelSize) - margin,
    Math.ceil((box.maxX - grid.x) / grid.texelSize) + margin,
    Math.ceil((box.maxY - grid.y) / grid.texelSize) + margin,
  );
}

/** The smallest rectangle that holds every texel of `grid` within `margin` texels of any of the boxes. */
export function rectAroundAll(boxes: readonly Box[], grid: TexelGrid, margin: number): Rect | undefined {
  const whole = wholeRect(grid);
  let all: Rect | undefined;
  for (const box of boxes) {
    const part = intersect(rectAround(box, grid, margin), whole);
    if (part) all = all ? unite(all, part) : part;
  }
  return all;
}

export function wholeRect({ width, height }: TexelGrid): Rect {
  return { x: 0, y: 0, width, height };
}

export function subgrid({ x, y, texelSize }: Pick<TexelGrid, 'x' | 'y' | 'texelSize'>, rect: Rect): TexelGrid {
  return { x: x + rect.x * texelSize, y: y + rect.y * texelSize, width: rect.width, height: rect.height, texelSize };
}

export function expand({ x, y, width, height }: Rect, margin: number): Rect {
  return between(x - margin, y - margin, x + width + margin, y + height + margin);
}

/** The squares of a grid of `side` texels that touch `rect`, the most central first. */
export function tilesOver({ x, y, width, height }: Rect, side: number): Rect[] {
  const tiles: Rect[] = [];
  for (let top = Math.floor(y / side) * side; top < y + height; top += side) {
    for (let left = Math.floor(x / side) * side; left < x + width; left += side) {
      tiles.push({ x: left, y: top, width: side, height: side });
    }
  }
  const distance = (tile: Rect): number =>
    Math.hypot(tile.x - x - (width - side) / 2, tile.y - y - (height - side) / 2);
  return tiles.sort((a, b) => distance(a) - distance(b));
}

/** The parts of `rect` that are not in `hole`. */
export function subtract(rect: Rect, hole: Rect): Rect[] {
  const inner = intersect(rect, hole);
  if (!inner) return [rect];
  const [right, bottom] = [rect.x + rect.width, rect.y + rect.height];
  const innerBottom = inner.y + inner.height;
  return [
    between(rect.x, rect.y, right, inner.y),
    between(rect.x, innerBottom, right, bottom),
    between(rect.x, inner.y, inner.x, innerBottom),
    between(inner.x + inner.width, inner.y, right, innerBottom),
  ].filter(({ width, height }) => width > 0 && height > 0);
}

export function contains(outer: Rect, inner: Rect): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

export function intersect(a: Rect, b: Rect): Rect | undefined {
  const rect = between(
    Math.max(a.x, b.x),
    Math.max(a.y, b.y),
    Math.min(a.x + a.width, b.x + b.width),
    Math.min(a.y + a.height, b.y + b.height),
  );
  return rect.width > 0 && rect.height > 0 ? rect : undefined;
}

function unite(a: Rect, b: Rect): Rect {
  return between(
    Math.min(a.x, b.x),
    Math.min(a.y, b.y),
    Math.max(a.x + a.width, b.x + b.width),
    Math.max(a.y + a.height, b.y + b.height),
  );
}
