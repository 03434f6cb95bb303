// Grass: one list of blades serves every patch. Any start of the list covers a patch evenly, so thinning draws less of it.
import type { Box } from '../geometry/box';
import { clamp, mix } from '../geometry/scalar';
import { squaresIn } from './ground';
import { hash, seededRandom } from './noise';

/** A patch's side in metres. */
export const PATCH_SIZE = 5;
/** Floats a blade: x and y in metres from the patch's corner, rank, facing in radians, height share, tone, need. */
export const BLADE_FLOATS = 7;

/** Screen pixels to a metre at which the grass is whole, and at which it has all sunk into the ground's texture. */
const [FULL, GONE] = [32, 6];
/** The steps of the plastic-number sequence, whose points stay evenly spread however many are taken. */
const [STEP_X, STEP_Y] = [0.7548776662466927, 0.5698402909980532];
/** Patches draw the whole list, or a half, a quarter and so on, so that each tier can be one instanced call. */
const TIERS = 6;

const bladeCount = (perSquareMetre: number): number => Math.round(perSquareMetre * PATCH_SIZE ** 2);

/** Rank runs from 0 to 1 along the list. A blade stands where the ground's grass weight is above its need. */
export function grassBlades(seed: number, perSquareMetre: number): Float32Array {
  const count = bladeCount(perSquareMetre);
  const random = seededRandom(hash(seed, count));
  const blades = new Float32Array(count * BLADE_FLOATS);
  for (let i = 0; i < count; i++) {
    // Straying by about the spacing so far hides the sequence's rows.
    const place = (step: number): number => ((1 + i * step + (random() - 0.5) / Math.sqrt(i + 1)) % 1) * PATCH_SIZE;
    const [x, y] = [place(STEP_X), place(STEP_Y)];
    blades.set(
      [x, y, i / count, random() * 2 * Math.PI, mix(0.55, 1.25, random() ** 2), random(), mix(0.15, 0.85, random())],
      i * BLADE_FLOATS,
    );
  }
  return blades;
}

/** The share of the blades that show where a metre covers this many screen pixels: about as many for each pixel. */
export function grassDensity(pixelsPerMetre: number): number {
  return clamp((pixelsPerMetre ** 2 - GONE ** 2) / (FULL ** 2 - GONE ** 2), 0, 1);
}

export interface GrassPatch {
  /** Its corner, in metres. */
  readonly x: number;
  readonly y: number;
  /** How much of the list to draw. There are few different values. */
  readonly blades: number;
}

/** The patches that touch a box of metres. `pixelsPerMetreIn` gives the scale at a patch's nearest point, or 0 to skip it. */
export function grassPatches(box: Box, perSquareMetre: number, pixelsPerMetreIn: (patch: Box) => number): GrassPatch[] {
  const count = bladeCount(perSquareMetre);
  const patches: GrassPatch[] = [];
  for (const square of squaresIn(box, PATCH_SIZE)) {
    const x = square.x * PATCH_SIZE;
    const y = square.y * PATCH_SIZE;
    const density = grassDensity(pixelsPerMetreIn({ minX: x, minY: y, maxX: x + PATCH_SIZE, maxY: y + PATCH_SIZE }));
    if (density === 0 || count === 0) continue;
    patches.push({ x, y, blades: Math.ceil(count / 2 ** Math.min(TIERS - 1, Math.floor(-Math.log2(density)))) });
  }
  return patches;
}
