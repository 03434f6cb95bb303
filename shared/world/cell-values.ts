// The numbers in a terrain chunk, as `TerrainChunk` describes them.
import { clamp } from '../geometry/scalar';
import { CHUNK } from '../scene/cells';
import { LIMITS } from '../scene/limits';
import { chunkAt, type ChunkTree, type TerrainChunk } from '../scene/terrain-chunks';
import type { Weights } from './ground';

export type Plane = 'heights' | 'paint' | 'cleared';

export const riseOf = (cell: number): number => (cell & 1 ? -(cell + 1) : cell) / 2000;

export function riseCell(metres: number): number {
  const millimetres = Math.round(clamp(metres, -LIMITS.altitude, LIMITS.altitude) * 1000);
  return millimetres < 0 ? -2 * millimetres - 1 : 2 * millimetres;
}

const PLACES = [1e6, 1e4, 100, 1];

/** The painted share of one material. */
export const paintOf = (cell: number, material: number): number => (Math.floor(cell / PLACES[material]) % 100) / 99;

export const paintCell = (shareOf: (material: number) => number): number =>
  PLACES.reduce((cell, place, material) => cell + place * Math.round(99 * shareOf(material)), 0);

/** Paint over the weights that height and slope give. */
export function painted(under: Weights, shareOf: (material: number) => number): Weights {
  const [grass, earth, rock, sand] = [shareOf(0), shareOf(1), shareOf(2), shareOf(3)];
  const total = grass + earth + rock + sand;
  const left = Math.max(0, 1 - total);
  const sum = total + left;
  return [
    (grass + left * under[0]) / sum,
    (earth + left * under[1]) / sum,
    (rock + left * under[2]) / sum,
    (sand + left * under[3]) / sum,
  ];
}

/** Reads one plane of the edits by sample. Neighbouring reads find their chunk once. */
export function planeReader(edits: ChunkTree, plane: Plane): (i: number, j: number) => number {
  if (edits.length === 0) return () => 0;
  let [lastX, lastY] = [NaN, NaN];
  let cells: TerrainChunk[Plane];
  return (i, j) => {
    const x = Math.floor(i / CHUNK);
    const y = Math.floor(j / CHUNK);
    if (x !== lastX || y !== lastY) {
      cells = chunkAt(edits, x, y)?.[plane];
      lastX = x;
      lastY = y;
    }
    return cells ? cells[(j - y * CHUNK) * CHUNK + i - x * CHUNK] : 0;
  };
}
