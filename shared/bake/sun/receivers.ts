// What lies flat in the picture at each texel: the ground, water or the top of a hull.
import type { GroundPatch, SunJob } from './job';

/** Fills in each texel's height, and the cosine of the sun's angle on it. */
export function fillReceivers(heights: Float32Array, cosines: Float32Array, width: number, job: SunJob): void {
  const { ground, tops } = job;
  const toSun = job.frame.w;
  heights.fill(0);
  cosines.fill(toSun[2]);
  if (ground) fillGround(heights, cosines, width, ground, job);
  for (let at = 0; at < tops.length; at += 9) {
    const z = tops[at + 2];
    forEachSpan(tops.subarray(at, at + 9), width, heights.length / width, (from, to) => {
      for (let texel = from; texel < to; texel++) {
        if (z <= heights[texel]) continue;
        heights[texel] = z;
        cosines[texel] = toSun[2];
      }
    });
  }
}

function fillGround(
  heights: Float32Array,
  cosines: Float32Array,
  width: number,
  { x: left, y: top, spacing, columns, relief, waterLevel }: GroundPatch,
  { frame }: SunJob,
): void {
  const [sunX, sunY, sunZ] = frame.w;
  for (let y = 0, at = 0; at < heights.length; y++) {
    const down = (y + 0.5 - top) / spacing;
    const row = down | 0;
    const t = down - row;
    for (let x = 0; x < width; x++, at++) {
      const across = (x + 0.5 - left) / spacing;
      const column = across | 0;
      const s = across - column;
      // The cell's diagonal runs from `a` to `c`, and `b` is the corner on the texel's side of it.
      const a = 3 * (row * columns + column);
      const b = s > t ? a + 3 : a + 3 * columns;
      const c = a + 3 * columns + 3;
      const ofC = s > t ? t : s;
      const ofB = s + t - 2 * ofC;
      const ofA = 1 - ofB - ofC;
      const height = ofA * relief[a] + ofB * relief[b] + ofC * relief[c];
      heights[at] = height < waterLevel ? waterLevel : height;
      if (height < waterLevel) continue;
      const riseX = ofA * relief[a + 1] + ofB * relief[b + 1] + ofC * relief[c + 1];
      const riseY = ofA * relief[a + 2] + ofB * relief[b + 2] + ofC * relief[c + 2];
      const facing = sunZ - riseX * sunX - riseY * sunY;
      cosines[at] = facing > 0 ? facing / Math.sqrt(1 + riseX * riseX + riseY * riseY) : 0;
    }
  }
}

/** The runs of texels whose centres lie in a triangle, seen from above. */
function forEachSpan(
  corners: Float64Array,
  width: number,
  height: number,
  take: (from: number, to: number) => void,
): void {
  const first = Math.max(0, Math.ceil(Math.min(corners[1], corners[4], corners[7]) - 0.5));
  const last = Math.min(height - 1, Math.floor(Math.max(corners[1], corners[4], corners[7]) - 0.5));
  for (let row = first; row <= last; row++) {
    let left = Infinity;
    let right = -Infinity;
    for (let from = 0, to = 6; from < 9; to = from, from += 3) {
      const share = (row + 0.5 - corners[from + 1]) / (corners[to + 1] - corners[from + 1]);
      if (!(share >= 0 && share <= 1)) continue;
      const x = corners[from] + share * (corners[to] - corners[from]);
      left = Math.min(left, x);
      right = Math.max(right, x);
    }
    // A centre on the edge between two triangles must not round out of both.
    const [from, to] = [Math.ceil(left - 0.5 - 1e-7), Math.floor(right - 0.5 + 1e-7) + 1];
    take(row * width + Math.max(0, from), row * width + Math.min(width, to));
  }
}
