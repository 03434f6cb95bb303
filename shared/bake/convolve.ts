/** The kernel takes this many taps on each side at once, which is all of them at the default blur. */
const TAPS_AT_ONCE = 3;

/** How many texels the blur reads beyond its output: its radius, rounded up to whole groups of taps. */
export function blurMargin(weights: Float64Array): number {
  return Math.max(1, Math.ceil((weights.length - 1) / TAPS_AT_ONCE)) * TAPS_AT_ONCE;
}

/** One direction of the blur. */
export interface BlurAxis {
  readonly weights: Float64Array;
  /** Values from one tap to the next. */
  readonly stride: number;
  /** From `fillReach`; `channel` is the reach backwards, and the next one forwards. */
  readonly reach: Uint8Array;
  readonly channel: number;
}

/**
 * Blurs one row of RGB texels, starting at texel `first` of `light`, into all of `out`.
 * Most texels are far from walls, so the row is blurred as if there were none, and the few others are then redone.
 */
export function blurRow(out: Float32Array, light: Float32Array, first: number, axis: BlurAxis): void {
  const { weights, stride, reach, channel } = axis;
  const radius = weights.length - 1;
  nearTaps(out, light, 3 * first, stride, weights);
  for (let tap = TAPS_AT_ONCE + 1; tap <= radius; tap += TAPS_AT_ONCE) {
    farTaps(out, light, 3 * first, stride, weights, tap);
  }
  for (let i = 0, cell = 4 * first + channel; i < out.length; i += 3, cell += 4) {
    const back = reach[cell];
    const forward = reach[cell + 1];
    if (back + forward === 2 * radius) continue;
    let red = 0;
    let green = 0;
    let blue = 0;
    let total = 0;
    for (let tap = 0 - back, at = 3 * first + i - back * stride; tap <= forward; tap++, at += stride) {
      const weight = weights[Math.abs(tap)];
      red += weight * light[at];
      green += weight * light[at + 1];
      blue += weight * light[at + 2];
      total += weight;
    }
    out[i] = red / total;
    out[i + 1] = green / total;
    out[i + 2] = blue / total;
  }
}

function weightAt(weights: Float64Array, tap: number): number {
  return tap < weights.length ? weights[tap] : 0;
}

// `| 0` spares the compiler an overflow check on each index; these two loops are a third of a bake.

function nearTaps(out: Float32Array, light: Float32Array, start: number, stride: number, weights: Float64Array): void {
  const w0 = weights[0];
  const w1 = weightAt(weights, 1);
  const w2 = weightAt(weights, 2);
  const w3 = weightAt(weights, 3);
  const d1 = stride | 0;
  const d2 = (2 * stride) | 0;
  const d3 = (3 * stride) | 0;
  for (let i = 0, at = start | 0, length = out.length; i < length; i++, at = (at + 1) | 0) {
    out[i] =
      w0 * light[at] +
      w1 * (light[(at - d1) | 0] + light[(at + d1) | 0]) +
      w2 * (light[(at - d2) | 0] + light[(at + d2) | 0]) +
      w3 * (light[(at - d3) | 0] + light[(at + d3) | 0]);
  }
}

function farTaps(
  out: Float32Array,
  light: Float32Array,
  start: number,
  stride: number,
  weights: Float64Array,
  tap: number,
): void {
  const w1 = weights[tap];
  const w2 = weightAt(weights, tap + 1);
  const w3 = weightAt(weights, tap + 2);
  const d1 = (tap * stride) | 0;
  const d2 = (d1 + stride) | 0;
  const d3 = (d2 + stride) | 0;
  for (let i = 0, at = start | 0, length = out.length; i < length; i++, at = (at + 1) | 0) {
    out[i] +=
      w1 * (light[(at - d1) | 0] + light[(at + d1) | 0]) +
      w2 * (light[(at - d2) | 0] + light[(at + d2) | 0]) +
      w3 * (light[(at - d3) | 0] + light[(at + d3) | 0]);
  }
}
