import { falloff } from '../lighting/falloff';
import type { Emitter } from '../lighting/field';
import type { TexelGrid } from '../lighting/grid';

/** A texel centre this near a shadow's edge, in texels, is on it: its ray touches a hull, so it stays dark. */
const TOUCHING = 1e-7;

/** For each row, where the span in progress began, or NaN. Every span closes, so it is all NaN between calls. */
let spanStarts = new Float64Array(0);

/**
 * Adds one light to the RGB texels whose centres lie inside its outline.
 * The outline is star-shaped and starts on the +x axis, so it crosses each row in order, and crossings pair up as
 * they come, with no sorting.
 */
export function addLight(light: Float64Array, grid: TexelGrid, emitter: Emitter, outline: Float64Array): void {
  const { width, height, texelSize } = grid;
  if (spanStarts.length < height) spanStarts = new Float64Array(height).fill(NaN);
  const starts = spanStarts;
  // The unary plus unboxes each once, outside the loop.
  const red = +emitter.red;
  const green = +emitter.green;
  const blue = +emitter.blue;
  // From here on, positions are in texels, and whole numbers are texel centres.
  const centreX = (emitter.x - grid.x) / texelSize - 0.5;
  const centreY = (emitter.y - grid.y) / texelSize - 0.5;
  const scale = 1 / texelSize;
  const step = texelSize / emitter.radius;
  for (let i = 0; i < outline.length; i += 2) {
    const next = i + 2 < outline.length ? i + 2 : 0;
    const y1 = centreY + outline[i + 1] * scale;
    const y2 = centreY + outline[next + 1] * scale;
    const firstRow = clamp(Math.ceil(Math.min(y1, y2)), height);
    const endRow = clamp(Math.ceil(Math.max(y1, y2)), height);
    if (firstRow === endRow) continue;
    const x1 = centreX + outline[i] * scale;
    const slope = ((outline[next] - outline[i]) * scale) / (y2 - y1);
    for (let row = firstRow; row < endRow; row++) {
      const x = x1 + (row - y1) * slope;
      const start = starts[row];
      if (Number.isNaN(start)) {
        starts[row] = x;
        continue;
      }
      starts[row] = NaN;
      const first = clamp(Math.ceil((start < x ? start : x) + TOUCHING), width);
      const end = 3 * (row * width + clamp(Math.ceil((start < x ? x : start) - TOUCHING), width));
      const dy = (row - centreY) * step;
      let dx = (first - centreX) * step;
      for (let at = 3 * (row * width + first); at < end; at = (at + 3) | 0, dx += step) {
        const share = falloff(Math.sqrt(dx * dx + dy * dy));
        light[at] += red * share;
        light[(at + 1) | 0] += green * share;
        light[(at + 2) | 0] += blue * share;
      }
    }
  }
}

function clamp(index: number, limit: number): number {
  return index <= 0 ? 0 : index > limit ? limit : index | 0;
}
