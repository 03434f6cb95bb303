import type { WallTexels } from './wall-texels';

/** The fast kernel takes this many taps on each side, which is all of them at the default blur. */
const NEAR_TAPS = 3;

/** That kernel reads and writes up to this many steps past the end of a line, to no purpose but a simple loop. */
export const OVERRUN = 2;

/** How many texels the blur reads beyond its output. */
export function blurMargin(weights: Float64Array): number {
  return Math.max(NEAR_TAPS, weights.length - 1);
}

/** One direction of the blur, over some whole rows of RGB texels. `from` and `to` have the same layout. */
export interface BlurPass {
  readonly from: Float64Array;
  readonly to: Float64Array;
  readonly direction: 'across' | 'down';
  readonly weights: Float64Array;
  /** Texels in a row. The `blurMargin` at each end is read but not written. */
  readonly width: number;
  readonly firstRow: number;
  readonly rows: number;
  /** Counted from row `blurMargin` of the buffers. */
  readonly walls: WallTexels;
}

/** Most texels are far from walls, so all are blurred as if there were none, and the few others are then redone. */
export function blur(pass: BlurPass): void {
  const { from, to, direction, weights, width, firstRow, rows } = pass;
  const margin = blurMargin(weights);
  const start = 3 * (firstRow * width + margin);
  const stride = direction === 'across' ? 3 : 3 * width;
  const inner = width - 2 * margin;
  if (direction === 'down') nearTaps(to, from, start, 3 * inner, stride, rows, weights);
  else for (let row = 0; row < rows; row++) nearTaps(to, from, start + 3 * row * width, 3, stride, inner, weights);
  // Here the rows count as one long run. What that writes in the margins between them is never used.
  const texels = rows * width - 2 * margin;
  for (let tap = NEAR_TAPS + 1; tap < weights.length; tap++) {
    addTap(to, from, start, 3 * texels, tap * stride, weights[tap]);
  }
  redoNearWalls(pass, stride, margin);
}

/**
 * Blurs `lines` neighbouring lines of `length` values, `stride` apart. The window `a` to `f` slides through variables,
 * three values at a step, so each is loaded once. `| 0` spares the compiler an overflow check on each index.
 */
function nearTaps(
  to: Float64Array,
  from: Float64Array,
  start: number,
  lines: number,
  stride: number,
  length: number,
  weights: Float64Array,
): void {
  const w0 = weights[0];
  const w1 = weights.length > 1 ? weights[1] : 0;
  const w2 = weights.length > 2 ? weights[2] : 0;
  const w3 = weights.length > 3 ? weights[3] : 0;
  const one = stride | 0;
  const two = (2 * stride) | 0;
  const three = (3 * stride) | 0;
  for (let first = start; first < start + lines; first++) {
    let a = from[first - three];
    let b = from[first - two];
    let c = from[first - one];
    let d = from[first];
    let e = from[first + one];
    let f = from[first + two];
    const end = (first + length * one) | 0;
    let at = first | 0;
    while (at < end) {
      const next = (at + three) | 0;
      const g = from[next];
      const h = from[(next + one) | 0];
      const i = from[(next + two) | 0];
      to[at] = w0 * d + w1 * (c + e) + (w2 * (b + f) + w3 * (a + g));
      to[(at + one) | 0] = w0 * e + w1 * (d + f) + (w2 * (c + g) + w3 * (b + h));
      to[(at + two) | 0] = w0 * f + w1 * (e + g) + (w2 * (d + h) + w3 * (c + i));
      a = d;
      b = e;
      c = f;
      d = g;
      e = h;
      f = i;
      at = next;
    }
  }
}

function addTap(to: Float64Array, from: Float64Array, start: number, count: number, by: number, weight: number): void {
  for (let at = start; at < start + count; at++) to[at] += weight * (from[(at - by) | 0] + from[(at + by) | 0]);
}

function redoNearWalls(
  { from, to, weights, walls, width, firstRow, rows }: BlurPass,
  stride: number,
  margin: number,
): void {
  const { reach, texels } = walls;
  const [start, end] = [3 * (firstRow * width + margin), 3 * ((firstRow + rows) * width - margin)];
  for (let i = 0; i < texels.length; i++) {
    const centre = 3 * (texels[i] + margin * width);
    if (centre < start || centre >= end) continue;
    // No tap held any light, so dropping some changes nothing.
    if (to[centre] === 0 && to[centre + 1] === 0 && to[centre + 2] === 0) continue;
    const back = reach[4 * texels[i]];
    const forward = reach[4 * texels[i] + 1];
    let red = 0;
    let green = 0;
    let blue = 0;
    let total = 0;
    for (let tap = 0 - back, at = centre - back * stride; tap <= forward; tap++, at = (at + stride) | 0) {
      const weight = weights[Math.abs(tap)];
      red += weight * from[at];
      green += weight * from[(at + 1) | 0];
      blue += weight * from[(at + 2) | 0];
      total += weight;
    }
    const scale = 1 / total;
    to[centre] = red * scale;
    to[centre + 1] = green * scale;
    to[centre + 2] = blue * scale;
  }
}
