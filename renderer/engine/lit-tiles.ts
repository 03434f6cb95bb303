// A few lights among walls leave much of a view dark, and there the blur has nothing to do.
import type { Emitter, LightField } from '../../shared/lighting/field';
import { gridBox, type TexelGrid } from '../../shared/lighting/grid';
import type { Coverage } from './coverage';
import type { Rect } from './rect';

/** In texels. A rasteriser shades a rectangle's diagonal twice, which smaller tiles would not repay. */
const TILE = 32;
/** With more lights than this on the lightmap, or more of its tiles lit than this share, too little is saved. */
const MOST_LIGHTS = 16;
const MOST_LIT = 0.7;

export interface LitTiles {
  readonly columns: number;
  readonly rows: number;
  /** 1 for each tile that the blur may put light in, row by row. */
  readonly marks: Uint8Array;
}

/** Undefined if there are too many lights to be worth tracing. */
export function findLitTiles(field: LightField, { grid, weights }: Coverage): LitTiles | undefined {
  const emitters = field.emittersIn(gridBox(grid));
  if (emitters.length > MOST_LIGHTS) return undefined;
  const [columns, rows] = [Math.ceil(grid.width / TILE), Math.ceil(grid.height / TILE)];
  const tiles = { columns, rows, marks: new Uint8Array(columns * rows) };
  // A texel's centre lies half a texel inside its tile, which covers the ramps at a wedge's sides.
  const reach = (weights.length - 1) / TILE;
  for (const emitter of emitters) {
    const { outline, extras } = field.regions(emitter);
    markFan(tiles, grid, emitter, extras.length > 0 ? cornersOf(emitter) : outline, reach);
  }
  return tiles;
}

/**
 * Rectangles around all that is lit in either of two frames on one grid. The rest held zeros and still does.
 * Undefined if it is quicker to blur everything.
 */
export function litInEither({ columns, marks }: LitTiles, other: LitTiles): Rect[] | undefined {
  const left = new Uint8Array(marks.length);
  let count = 0;
  for (let at = 0; at < left.length; at++) count += left[at] = marks[at] | other.marks[at];
  if (count > MOST_LIT * left.length) return undefined;
  const rects: Rect[] = [];
  // Each is made as wide as it can be, and then as tall.
  for (let first = left.indexOf(1); first >= 0; first = left.indexOf(1, first)) {
    let width = 1;
    while ((first + width) % columns > 0 && left[first + width]) width++;
    let at = first;
    for (; at < left.length && !left.subarray(at, at + width).includes(0); at += columns) left.fill(0, at, at + width);
    const [x, y, height] = [first % columns, Math.floor(first / columns), (at - first) / columns];
    rects.push({ x: x * TILE, y: y * TILE, width: width * TILE, height: height * TILE });
  }
  return rects;
}

function cornersOf({ x, y, minX, minY, maxX, maxY }: Emitter): Float64Array {
  return Float64Array.of(maxX - x, maxY - y, minX - x, maxY - y, minX - x, minY - y, maxX - x, minY - y);
}

/** Marks what lies within `reach` tiles of a polygon that is star-shaped about a light, and relative to it. */
function markFan(
  { columns, rows, marks }: LitTiles,
  grid: TexelGrid,
  { x, y }: Emitter,
  polygon: Float64Array,
  reach: number,
): void {
  const scale = 1 / (TILE * grid.texelSize);
  const xs = new Float64Array(3).fill((x - grid.x) * scale);
  const ys = new Float64Array(3).fill((y - grid.y) * scale);
  for (let at = 0, before = polygon.length - 2; at < polygon.length; before = at, at += 2) {
    xs[1] = xs[0] + polygon[before] * scale;
    ys[1] = ys[0] + polygon[before + 1] * scale;
    xs[2] = xs[0] + polygon[at] * scale;
    ys[2] = ys[0] + polygon[at + 1] * scale;
    const end = Math.min(rows, Math.max(ys[0], ys[1], ys[2]) + reach);
    for (let row = Math.max(0, Math.floor(Math.min(ys[0], ys[1], ys[2]) - reach)); row < end; row++) {
      let left = Infinity;
      let right = -Infinity;
      for (let i = 0, j = 2; i < 3; j = i++) {
        const from = Math.max(row - reach, Math.min(ys[i], ys[j]));
        const to = Math.min(row + 1 + reach, Math.max(ys[i], ys[j]));
        if (from > to) continue;
        // A level side gives its first corner, and the next side gives the other.
        const slope = ys[i] === ys[j] ? 0 : (xs[j] - xs[i]) / (ys[j] - ys[i]);
        const a = xs[i] + (from - ys[i]) * slope;
        const b = xs[i] + (to - ys[i]) * slope;
        left = Math.min(left, a, b);
        right = Math.max(right, a, b);
      }
      const last = Math.min(columns, right + reach);
      for (let column = Math.max(0, Math.floor(left - reach)); column < last; column++)
        marks[row * columns + column] = 1;
    }
  }
}
