// The land that a seed gives, before any edit.
import { smoothstep } from '../geometry/scalar';
import type { TerrainSettings } from '../scene/schema';
import type { Ground, Weights } from './ground';
import { hash, seededNoise, seededRandom, type Noise } from './noise';

/** Each octave is turned, which hides the lattice, and its period. */
function fractal(noise: Noise, octaves: number, gain: number): Noise {
  return (x, y) => {
    let sum = 0;
    for (let octave = 0, weight = 1; octave < octaves; octave++, weight *= gain) {
      sum += weight * noise(x, y);
      const turned = 1.63 * x - 1.21 * y + 17.3;
      y = 1.21 * x + 1.63 * y + 5.9;
      x = turned;
    }
    return sum;
  };
}

/** Moves a field so that the best of many seeded places lies at the origin. */
function startingAt(field: Noise, seed: number, fault: (around: Noise) => number): Noise {
  const random = seededRandom(seed);
  let [best, least] = [field, Infinity];
  for (let attempt = 0; attempt < 200; attempt++) {
    const [left, top] = [random() * 200, random() * 200];
    const moved: Noise = (x, y) => field(x + left, y + top);
    const found = fault(moved);
    if (found < least) [best, least] = [moved, found];
  }
  return best;
}

/** Around the first view, which lies right of and below the origin. The unit is a hill's width. */
const ring = (field: Noise, radius: number): number[] =>
  Array.from({ length: 10 }, (_, at) => field(0.15 + radius * Math.cos(at * 0.63), 0.1 + radius * Math.sin(at * 0.63)));

/** Rolling hills and lakes, with ranges of ridges here and there. The origin is a dry meadow a short walk from water. */
export function seededHeights({ seed, hills, hillSize, ridges, ridgeSize }: TerrainSettings): Ground['heightAt'] {
  const [broad, warp, crest, crag] = [1, 2, 3, 4].map((salt) => seededNoise(hash(seed, salt)));
  const swell = fractal(seededNoise(hash(seed, 5)), 5, 0.38);
  const rolling = startingAt(
    (x, y) => 0.5 + 0.5 * broad(x * 0.13, y * 0.13) + 0.55 * swell(x * 0.5, y * 0.5),
    seed,
    (field) =>
      Math.max(...[...ring(field, 0.1), ...ring(field, 0.22)].map((height) => Math.abs(height - 0.28))) +
      Math.max(0, 0.1 + Math.min(...ring(field, 0.55))),
  );
  const ranges = startingAt(seededNoise(hash(seed, 6)), seed, (field) => Math.abs(field(0, 0) + 0.6));
  const rough = fractal(crag, 4, 0.45);
  return (x, y) => {
    const low = rolling(x / hillSize, y / hillSize);
    const u = x / ridgeSize;
    const v = y / ridgeSize;
    const range = ridges === 0 ? 0 : smoothstep(-0.05, 0.75, ranges(u * 0.36, v * 0.36));
    if (range === 0) return hills * low;
    const across = crest(u + 0.09 * warp(u * 2.6, v * 2.6), v + 0.09 * warp(v * 2.6 + 31, u * 2.6));
    // The root rounds the crest a little, so that it does not alias on the lattice.
    const ridge = (1 - Math.sqrt(across * across + 0.002)) ** 2;
    return hills * low + ridges * range * (ridge + (0.03 + 0.09 * ridge) * rough(u * 7, v * 7));
  };
}

export type Cover = (x: number, y: number, height: number, slope: number) => Weights;

/** Rock on steep ground, with bare earth below it and in patches, sand at the water, and grass on the rest. */
export function seededCover({ seed, waterLevel, rockSlope, shore }: TerrainSettings): Cover {
  const fray = fractal(seededNoise(hash(seed, 7)), 2, 0.55);
  const patches = seededNoise(hash(seed, 8));
  return (x, y, height, slope) => {
    const ragged = fray(x * 0.21, y * 0.21);
    const above = height - waterLevel;
    const steep = slope + 2.5 * ragged - rockSlope;
    const rock = smoothstep(-4, 4, steep);
    const beach = shore === 0 ? 0 : 1 - smoothstep(0.45, 1.15, above / shore + 0.16 * ragged);
    const sand = (1 - rock) * beach * (1 - 0.75 * smoothstep(0.3, 2.5, -above));
    const worn = 0.8 * smoothstep(0.55, 1.1, patches(x * 0.027, y * 0.027) + 0.2 * ragged);
    const bare = Math.max(worn, 0.8 * smoothstep(-12, -1, steep), beach, smoothstep(0, 0.2, -above));
    const rest = Math.max(0, 1 - rock - sand);
    return [rest * (1 - bare), rest * bare, rock, sand];
  };
}
