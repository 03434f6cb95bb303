import { falloff } from '../lighting/falloff';
import type { Emitter } from '../lighting/field';
import type { TexelGrid } from '../lighting/grid';

/** For each row, where the span in progress began, or NaN. Every span closes, so it is all NaN between calls. */
let spanStarts = new Float64Array(0);

/**
 * Adds one light to the RGB texels whose centres lie inside its outline.
 * The outline is star-shaped and starts on the +x axis, so it crosses each row in order, and crossings pair up as
 * they come, with no sorting.
 */
export function addLight(light: Float32Array, grid: TexelGrid, emitter: Emitter, outline: Float64Array): void {
  const { width, height, texelSize } = grid;
  if (spanStarts.length < height) spanStarts = new Float64Array(height).fill(NaN);
  const starts = spanStarts;
  const { red, green, blue } = emitter;
  // From here on, positions are in texels, and whole numbers are texel centres.
  const centreX = (emitter.x - grid.x) / texelSize - 0.5;
  const centreY = (emitter.y - grid.y) / texelSize - 0.5;
  const step = texelSize / emitter.radius;
  for (let i = 0; i < outline.length; i += 2) {
    const next = i + 2 < outline.length ? i + 2 : 0;
    const y1 = centreY + outline[i + 1] / texelSize;
    const y2 = centreY + outline[next + 1] / texelSize;
    const firstRow = clamp(Math.ceil(Math.min(y1, y2)), height);
    const endRow = clamp(Math.ceil(Math.max(y1, y2)), height);
    if (firstRow === endRow) continue;
    const x1 = centreX + outline[i] / texelSize;
    const slope = (outline[next] - outline[i]) / texelSize / (y2 - y1);
    for (let row = firstRow; row < endRow; row++) {
      const x = x1 + (row - y1) * slope;
      const start = starts[row];
      if (Number.isNaN(start)) {
        starts[row] = x;
        continue;
      }
      starts[row] = NaN;
      const first = clamp(Math.ceil(start < x ? start : x), width);
      const end = 3 * (row * width + clamp(Math.ceil(start < x ? x : start), width));
      const dySquared = ((row - centreY) * step) ** 2;
      let dx = (first - centreX) * step;
      for (let at = 3 * (row * width + first); at < end; at += 3, dx += step) {
        const share = falloff(Math.sqrt(dx * dx + dySquared));
        light[at] += red * share;
        light[at + 1] += green * share;
        light[at + 2] += blue * share;
      }
    }
  }
}

function clamp(index: number, limit: number): number {
  return index <= 0 ? 0 : index > limit ? limit : index | 0;
}
