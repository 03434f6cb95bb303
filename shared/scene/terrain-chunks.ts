// What the brushes changed, in a copy-on-write tree of two levels: an edit copies two short arrays and one bucket,
// however much has been edited elsewhere. Free of zod, since games ship it.
import type { Point } from '../geometry/box';
import { memoised } from './memo';

export type SpeciesName = 'oak' | 'birch' | 'pine' | 'maple' | 'willow' | 'bush';

export interface PlantedTree {
  readonly species: SpeciesName;
  /** Metres. */
  readonly position: Point;
  readonly seed: number;
}

/** 32 × 32 samples of the ground, in rows. A missing array is all 0. */
export interface TerrainChunk {
  readonly x: number;
  readonly y: number;
  /** Millimetres added to the height: n up is stored as 2n, and n down as 2n − 1. */
  readonly heights?: Uint32Array | undefined;
  /** Two decimal digits for each material, grass first: its painted share, in 99ths. */
  readonly paint?: Uint32Array | undefined;
  /** 1 where scattered trees were erased. */
  readonly cleared?: Uint32Array | undefined;
  readonly trees?: readonly PlantedTree[] | undefined;
}

type Bucket = readonly TerrainChunk[];
/** Indexed by the low bits of x, then of y. */
export type ChunkTree = readonly (readonly (Bucket | undefined)[] | undefined)[];

const LOW_BITS = 63;
const inOrder = (a: TerrainChunk, b: TerrainChunk): number => a.y - b.y || a.x - b.x;

export function chunkAt(tree: ChunkTree, x: number, y: number): TerrainChunk | undefined {
  return tree[x & LOW_BITS]?.[y & LOW_BITS]?.find((chunk) => chunk.x === x && chunk.y === y);
}

/** Replaces the chunk at its place. One that holds nothing is removed. */
export function withChunk(tree: ChunkTree, chunk: TerrainChunk): ChunkTree {
  const { x, y, heights, paint, cleared, trees } = chunk;
  const next = Array.from({ length: LOW_BITS + 1 }, (_, at) => tree[at]);
  const column = Array.from({ length: LOW_BITS + 1 }, (_, at) => tree[x & LOW_BITS]?.[at]);
  const bucket = (column[y & LOW_BITS] ?? []).filter((other) => other.x !== x || other.y !== y);
  if (heights ?? paint ?? cleared ?? trees?.length) bucket.push(chunk);
  column[y & LOW_BITS] = bucket.length > 0 ? bucket.sort(inOrder) : undefined;
  next[x & LOW_BITS] = column.some(Boolean) ? column : undefined;
  return next.some(Boolean) ? next : [];
}

export function chunkTree(chunks: readonly TerrainChunk[]): ChunkTree {
  return chunks.reduce(withChunk, []);
}

const sizeOf = memoised((column: readonly (Bucket | undefined)[]) =>
  column.reduce((sum, bucket) => sum + (bucket?.length ?? 0), 0),
);

/** An edit counts only the columns that it changed. */
export function chunkCount(tree: ChunkTree): number {
  return tree.reduce((count, column) => count + (column ? sizeOf(column) : 0), 0);
}

/** Row by row, as they are saved. */
export function chunkList(tree: ChunkTree): TerrainChunk[] {
  return tree.flatMap((column) => column?.flatMap((bucket) => bucket ?? []) ?? []).sort(inOrder);
}

/** The chunks that only one of two trees holds. Shared branches are not entered. */
export function changedChunks(before: ChunkTree, after: ChunkTree): TerrainChunk[] {
  const changed: TerrainChunk[] = [];
  for (let x = 0; x <= LOW_BITS; x++) {
    if (before[x] === after[x]) continue;
    for (let y = 0; y <= LOW_BITS; y++) {
      const [a, b] = [before[x]?.[y] ?? [], after[x]?.[y] ?? []];
      if (a !== b) changed.push(...a.filter((one) => !b.includes(one)), ...b.filter((one) => !a.includes(one)));
    }
  }
  return changed;
}
