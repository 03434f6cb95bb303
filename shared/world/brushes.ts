// One dab of each brush. A dab is pure, copies only the chunks under it, and returns the same terrain if it did nothing.
import { boxNear, grow, type Box, type Point } from '../geometry/box';
import { distance } from '../geometry/polygon';
import { clamp, mix, smoothstep } from '../geometry/scalar';
import { CHUNK } from '../scene/cells';
import { rounded } from '../scene/checks';
import { EditError } from '../scene/error';
import { withFields } from '../scene/identity';
import { LIMITS } from '../scene/limits';
import type { Terrain } from '../scene/schema';
import { chunkAt, chunkCount, withChunk, type PlantedTree, type SpeciesName } from '../scene/terrain-chunks';
import { paintCell, paintOf, riseCell, riseOf, type Plane } from './cell-values';
import { CELL, CHUNK_METRES, MATERIALS, squaresIn, type Material } from './ground';
import type { Land } from './land';
import { hash, seededRandom } from './noise';
import { placementsIn } from './placements';

export const MAX_BRUSH_RADIUS = 64;

/** In metres. */
export interface Dab {
  readonly centre: Point;
  readonly radius: number;
  /** At the centre: metres for raise and lower, and otherwise a share from 0 to 1. */
  readonly strength: number;
}

export type Sculpting =
  { readonly mode: 'raise' | 'lower' | 'smooth' } | { readonly mode: 'flatten'; readonly height: number };

function boxOf({ centre: [x, y], radius }: Pick<Dab, 'centre' | 'radius'>): Box {
  if (!(radius > 0 && radius <= MAX_BRUSH_RADIUS)) {
    throw new EditError(`A brush's radius must be above 0 and at most ${MAX_BRUSH_RADIUS} m`);
  }
  if (!(Math.max(Math.abs(x), Math.abs(y)) + radius <= LIMITS.coordinate)) {
    throw new EditError(`Nothing can lie further than ${LIMITS.coordinate} from the origin`);
  }
  return boxNear([x, y], radius);
}

/** Refuses what would save as a file that does not open. */
function withEdits(terrain: Terrain, edits: Terrain['edits']): Terrain {
  if (chunkCount(edits) > LIMITS.terrainChunks) {
    throw new EditError(`At most ${LIMITS.terrainChunks} squares of ${CHUNK_METRES} m can be changed by brush`);
  }
  return withFields(terrain, { edits });
}

/** Changes each sample under a brush. `reach` is 0 at the centre and 1 at the rim. */
function stamp(
  terrain: Terrain,
  dab: Pick<Dab, 'centre' | 'radius'>,
  plane: Plane,
  change: (cell: number, reach: number, x: number, y: number) => number,
): Terrain {
  let { edits } = terrain;
  for (const square of squaresIn(boxOf(dab), CHUNK_METRES)) {
    const chunk = chunkAt(edits, square.x, square.y);
    const before = chunk?.[plane];
    let cells: Uint32Array | undefined;
    for (let at = 0; at < CHUNK * CHUNK; at++) {
      const x = square.x * CHUNK_METRES + (at % CHUNK) * CELL;
      const y = square.y * CHUNK_METRES + Math.floor(at / CHUNK) * CELL;
      const reach = Math.sqrt((x - dab.centre[0]) ** 2 + (y - dab.centre[1]) ** 2) / dab.radius;
      if (reach >= 1) continue;
      const cell = before?.[at] ?? 0;
      const next = change(cell, reach, x, y);
      if (next !== cell) (cells ??= before?.slice() ?? new Uint32Array(CHUNK * CHUNK))[at] = next;
    }
    if (cells) edits = withChunk(edits, { ...square, ...chunk, [plane]: cells.some(Boolean) ? cells : undefined });
  }
  return withEdits(terrain, edits);
}

/** Full out to half the radius, so that a path has a floor and a building plot is level. */
const plateau = ({ strength }: Dab, reach: number): number => clamp(strength, 0, 1) * smoothstep(1, 0.5, reach);

/** The land's heights around a dab, each found once. */
function heightsAround(land: Land, dab: Dab, margin: number): Land['heightAt'] {
  const { minX, minY } = boxOf(dab);
  const [left, top] = [Math.floor((minX - margin) / CELL), Math.floor((minY - margin) / CELL)];
  const side = Math.ceil((2 * (dab.radius + margin)) / CELL) + 2;
  const known = new Float64Array(side * side).fill(NaN);
  return (x, y) => {
    const at = (y / CELL - top) * side + x / CELL - left;
    return Number.isNaN(known[at]) ? (known[at] = land.heightAt(x, y)) : known[at];
  };
}

export function sculpt(land: Land, dab: Dab, how: Sculpting): Terrain {
  // A wide brush smooths wide bumps. The near taps keep it from leaving those as fine as its step.
  const step = CELL * Math.ceil(dab.radius / 4);
  const height = heightsAround(land, dab, step);
  const around = (x: number, y: number, by: number): number =>
    height(x - by, y) + height(x + by, y) + height(x, y - by) + height(x, y + by);
  const riseAt = (reach: number, x: number, y: number): number => {
    if (how.mode === 'flatten') return (how.height - height(x, y)) * plateau(dab, reach);
    if (how.mode !== 'smooth') return (how.mode === 'raise' ? 1 : -1) * dab.strength * smoothstep(1, 0, reach);
    return (around(x, y, CELL) + around(x, y, step) - 8 * height(x, y)) * 0.1 * plateau(dab, reach);
  };
  return stamp(land.terrain, dab, 'heights', (cell, reach, x, y) => riseCell(riseOf(cell) + riseAt(reach, x, y)));
}

/** `auto` takes paint off, back to what height and slope give. */
export function paintGround(terrain: Terrain, dab: Dab, material: Material | 'auto'): Terrain {
  return stamp(terrain, dab, 'paint', (cell, reach) => {
    const amount = plateau(dab, reach);
    return paintCell((index) => {
      const share = paintOf(cell, index);
      const target = MATERIALS[index] === material ? 1 : 0;
      // Rounding would stall a weak brush short of its goal, so in its middle it moves a step at least.
      const least = reach <= 0.5 && amount > 0 ? 1 / 99 : 0;
      const next = mix(share, target, amount);
      return clamp(target ? Math.max(next, share + least) : Math.min(next, share - least), 0, 1);
    });
  });
}

export function plantTree(terrain: Terrain, species: SpeciesName, at: Point): Terrain {
  const position: Point = [rounded(at[0]), rounded(at[1])];
  const [x, y] = position.map((metres) => Math.floor(metres / CHUNK_METRES));
  const chunk = chunkAt(terrain.edits, x, y);
  const tree: PlantedTree = { species, position, seed: hash(Math.round(at[0] * 100), Math.round(at[1] * 100)) };
  const trees = [...(chunk?.trees ?? []), tree];
  if (trees.length > LIMITS.treesPerChunk) {
    throw new EditError(`At most ${LIMITS.treesPerChunk} trees can be planted in ${CHUNK_METRES} m square`);
  }
  return withEdits(terrain, withChunk(terrain.edits, { x, y, ...chunk, trees }));
}

/** Plants on dry ground, `spacing` metres from any other tree. A strength of 1 about fills the brush. */
export function plantTrees(land: Land, dab: Dab, species: SpeciesName, spacing: number): Terrain {
  const box = boxOf(dab);
  const gap = Math.max(1, spacing);
  const taken = placementsIn(land, grow(box, gap)).map(({ position }) => position);
  const random = seededRandom(hash(Math.round(box.minX * 100), Math.round(box.minY * 100), taken.length));
  const tries = Math.min(1000, Math.ceil(clamp(dab.strength, 0, 1) * Math.PI * (dab.radius / gap) ** 2));
  let { terrain } = land;
  for (let attempt = 0; attempt < tries; attempt++) {
    const [angle, away] = [2 * Math.PI * random(), dab.radius * Math.sqrt(random())];
    const at: Point = [dab.centre[0] + away * Math.cos(angle), dab.centre[1] + away * Math.sin(angle)];
    if (land.heightAt(...at) < terrain.waterLevel || taken.some((other) => distance(other, at) < gap)) continue;
    taken.push(at);
    terrain = plantTree(terrain, species, at);
  }
  return terrain;
}

/** Removes planted trees, and keeps the rules from scattering any here, whatever they become. */
export function eraseTrees(terrain: Terrain, dab: Pick<Dab, 'centre' | 'radius'>): Terrain {
  let { edits } = stamp(terrain, dab, 'cleared', () => 1);
  for (const { x, y } of squaresIn(boxOf(dab), CHUNK_METRES)) {
    const chunk = chunkAt(edits, x, y);
    const trees = chunk?.trees?.filter(({ position }) => distance(position, dab.centre) > dab.radius);
    if (!chunk || trees?.length === chunk.trees?.length) continue;
    edits = withChunk(edits, { ...chunk, trees: trees?.length ? trees : undefined });
  }
  return withFields(terrain, { edits });
}
