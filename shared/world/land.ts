// The terrain as functions of place. Pages are samples of these, which is why they agree at their borders.
import { clamp, mix, smoothstep } from '../geometry/scalar';
import type { HeightmapSettings, Terrain, TerrainSettings } from '../scene/schema';
import { paintOf, painted, planeReader, riseOf } from './cell-values';
import { bilinear, CELL, slopeFrom, type Ground } from './ground';
import type { Heightmap } from './heightmap';
import { seededCover, seededHeights, type Cover } from './relief';

export interface Land extends Ground {
  readonly terrain: Terrain;
  readonly heightmap: Heightmap | undefined;
  /** `weightsAt`, for a caller that has the height and slope already. */
  readonly coverAt: Cover;
}

/** Metres around a heightmap in which its edge becomes the seeded land. */
const SKIRT = 48;

function withHeightmap(around: Ground['heightAt'], settings: HeightmapSettings, map: Heightmap): Ground['heightAt'] {
  const { position, spacing, low, high } = settings;
  const sample = (i: number, j: number): number => map.samples[j * map.width + i];
  return (x, y) => {
    const u = (x - position[0]) / spacing;
    const v = (y - position[1]) / spacing;
    const i = clamp(u, 0, map.width - 1);
    const j = clamp(v, 0, map.height - 1);
    const height = mix(low, high, bilinear(sample, i, j) / 65535);
    if (i === u && j === v) return height;
    return mix(height, around(x, y), smoothstep(0, SKIRT, Math.hypot(u - i, v - j) * spacing));
  };
}

/** The settings that decide what a page holds, as text to compare. Wind, tilt and colours are not among them. */
export function shapeOf(terrain: TerrainSettings): string {
  const { seed, hills, hillSize, ridges, ridgeSize, waterLevel, rockSlope, shore, heightmap, scatter } = terrain;
  return JSON.stringify([seed, hills, hillSize, ridges, ridgeSize, waterLevel, rockSlope, shore, heightmap, scatter]);
}

/** Seeding takes milliseconds, and every dab of a brush makes a new land from the same seed. */
let seeded: { shape: string; heights: Ground['heightAt']; cover: Cover } | undefined;

/** `heightmap` is the decoded file that the terrain names. Without it, the land is the seed's. */
export function createLand(terrain: Terrain, heightmap?: Heightmap): Land {
  const shape = shapeOf(terrain);
  if (seeded?.shape !== shape) seeded = { shape, heights: seededHeights(terrain), cover: seededCover(terrain) };
  const { heights, cover } = seeded;
  const base = terrain.heightmap && heightmap ? withHeightmap(heights, terrain.heightmap, heightmap) : heights;
  const rises = planeReader(terrain.edits, 'heights');
  const paint = planeReader(terrain.edits, 'paint');
  const rise = (i: number, j: number): number => riseOf(rises(i, j));
  const edited = terrain.edits.length > 0;

  const heightAt: Ground['heightAt'] = edited ? (x, y) => base(x, y) + bilinear(rise, x / CELL, y / CELL) : base;
  const slopeAt = slopeFrom(heightAt, CELL);
  const coverAt: Cover = (x, y, height, slope) => {
    const under = cover(x, y, height, slope);
    if (!edited || bilinear(paint, x / CELL, y / CELL) === 0) return under;
    return painted(under, (material) => bilinear((i, j) => paintOf(paint(i, j), material), x / CELL, y / CELL));
  };
  const weightsAt: Ground['weightsAt'] = (x, y) => coverAt(x, y, heightAt(x, y), slopeAt(x, y));
  return { terrain, heightmap, heightAt, slopeAt, coverAt, weightsAt };
}
