import { owns, type Box } from '../geometry/box';
import { chunkAt, type PlantedTree } from '../scene/terrain-chunks';
import { planeReader } from './cell-values';
import { CELL, CHUNK_METRES, squaresIn, type Ground } from './ground';
import type { Land } from './land';
import { scatterTrees } from './scatter';

export interface Placement extends PlantedTree {
  /** The height of its foot. */
  readonly z: number;
}

/** The trees whose foot is in a box, less its right and bottom edges: scattered and not erased, or planted. */
export function placementsIn(land: Land, box: Box, ground: Ground = land): Placement[] {
  const { edits } = land.terrain;
  const cleared = planeReader(edits, 'cleared');
  const scattered = scatterTrees(land.terrain, ground, box).filter(
    ({ position: [x, y] }) => !cleared(Math.round(x / CELL), Math.round(y / CELL)),
  );
  const planted = squaresIn(box, CHUNK_METRES)
    .flatMap(({ x, y }) => chunkAt(edits, x, y)?.trees ?? [])
    .filter(({ position }) => owns(box, position));
  return [...scattered, ...planted].map((tree) => ({ ...tree, z: ground.heightAt(...tree.position) }));
}
