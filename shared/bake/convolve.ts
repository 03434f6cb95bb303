import type { WallTexels } from './wall-texels';

/** The fast kernel takes this many taps on each side, which is all of them at the default blur. */
const NEAR_TAPS = 3;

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
  readonly walls: WallTexels;
  /** The index in the whole grid of the buffers' first texel. */
  readonly firstTexel: number;
}

/** Most texels are far from walls, so all are blurred as if there were none, and the few others are then redone. */
export function blur(pass: BlurPass): void {
  const { from, to, direction, weights, width, firstRow, rows } = pass;
  const margin = blurMargin(weights);
  const columns = width - 2 * margin;
  const start = 3 * (firstRow * width + margin);
  const stride = direction === 'across' ? 3 : 3 * width;
  const near = Float64Array.from({ length: NEAR_TAPS + 1 }, (_, tap) => weights.at(tap) ?? 0);
  if (direction === 'across') {
    for (let row = 0; row < rows; row++) nearTaps(to, from, start + 3 * width * row, 3, stride, columns, near);
  } else {
    nearTaps(to, from, start, 3 * columns, stride, rows, near);
  }
  for (let row = 0; row < rows; row++) {
    for (let tap = NEAR_TAPS + 1; tap < weights.length; tap++) {
      addTap(to, from, start + 3 * width * row, 3 * columns, tap * stride, weights[tap]);
    }
  }
  redoNearWalls(pass, stride, pass.walls.takeBefore(pass.firstTexel + (firstRow + rows) * width));
}

/**
 * Blurs `lines` neighbouring lines of `length` values, `stride` apart. The window slides through variables, so each
 * value is loaded once. `| 0` spares the compiler an overflow check on each index.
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
  const w1 = weights[1];
  const w2 = weights[2];
  const w3 = weights[3];
  const ahead = (3 * stride) | 0;
  for (let first = start; first < start + lines; first++) {
    let back3 = from[first - ahead];
    let back2 = from[first - 2 * stride];
    let back1 = from[first - stride];
    let here = from[first];
    let ahead1 = from[first + stride];
    let ahead2 = from[first + 2 * stride];
    for (let at = first | 0, end = (first + length * stride) | 0; at < end; at = (at + stride) | 0) {
      const ahead3 = from[(at + ahead) | 0];
      to[at] = w0 * here + w1 * (back1 + ahead1) + (w2 * (back2 + ahead2) + w3 * (back3 + ahead3));
      back3 = back2;
      back2 = back1;
      back1 = here;
      here = ahead1;
      ahead1 = ahead2;
      ahead2 = ahead3;
    }
  }
}

function addTap(to: Float64Array, from: Float64Array, start: number, count: number, by: number, weight: number): void {
  for (let at = start; at < start + count; at++) to[at] += weight * (from[(at - by) | 0] + from[(at + by) | 0]);
}

function redoNearWalls({ from, to, weights, walls, firstTexel }: BlurPass, stride: number, texels: Int32Array): void {
  const { reach } = walls;
  for (let i = 0; i < texels.length; i++) {
    const centre = 3 * (texels[i] - firstTexel);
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
