// Where trees grow by themselves, and how each differs from its neighbours. Metres.
import type { Box } from '../geometry/box';
import { mix, smoothstep } from '../geometry/scalar';
import type { Rgb } from '../scene/color';
import type { PlantedTree } from '../scene/terrain-chunks';
import type { TerrainSettings } from '../scene/world-schema';
import type { Ground } from './ground';
import { hash, type Noise, seededNoise, seededRandom } from './noise';
import { SPECIES_NAMES, TREE_VARIANTS } from './species';

/** All rules share one lattice, with at most a tree in a cell, so trunks never meet. */
const CELL = 3;
const CELLS_A_HECTARE = 10_000 / CELL ** 2;
/** The share of a cell's side that its tree may stray over. */
const JITTER = 0.7;
/** About the width of a wood. */
const WOOD_SIZE = 90;
/** The span of the noise over which a wood thins out at its edge. */
const FRINGE = 0.2;
/** The grass weight that a tree needs, which keeps paths, beaches and crags clear. */
const LEAST_GRASS = 0.35;
/** Keeps these numbers apart from others that come from the terrain's seed. */
const SALT = 0x7ee5;

/** From 0 outside a wood to 1 within it. */
function woodedness(noise: number, cover: number): number {
  if (cover === 0 || cover === 1) return cover;
  // The noise is near enough to even between ±0.8 for this to leave `cover` of the land above the line.
  const line = mix(0.8, -0.8, cover);
  return smoothstep(line - FRINGE / 2, line + FRINGE / 2, noise);
}

/** The trees in a box, without its right and bottom borders. A place has the same trees whichever box is asked for. */
export function scatterTrees(terrain: TerrainSettings, ground: Ground, box: Box): PlantedTree[] {
  const { seed, scatter, waterLevel } = terrain;
  // Woods follow the species and not the rule's place in the list, so removing a rule does not move the others.
  const woods: Noise[] = scatter.map(({ species }) => seededNoise(hash(seed, SALT, SPECIES_NAMES.indexOf(species))));
  const trees: PlantedTree[] = [];
  for (let row = Math.floor(box.minY / CELL); row * CELL < box.maxY; row++) {
    for (let column = Math.floor(box.minX / CELL); column * CELL < box.maxX; column++) {
      const cell = hash(hash(seed, SALT), column, row);
      const random = seededRandom(cell);
      const [x, y] = [column, row].map((at) => (at + 0.5 + JITTER * (random() - 0.5)) * CELL);
      if (x < box.minX || x >= box.maxX || y < box.minY || y >= box.maxY) continue;
      const rule = scatter.find(({ species, density, cover, minHeight, maxHeight, maxSlope }, index) => {
        const roll = (hash(cell, SPECIES_NAMES.indexOf(species), 1) / 2 ** 32) * CELLS_A_HECTARE;
        if (roll >= density || roll >= density * woodedness(woods[index](x / WOOD_SIZE, y / WOOD_SIZE), cover))
          return false;
        const height = ground.heightAt(x, y) - waterLevel;
        return height >= minHeight && height <= maxHeight && ground.slopeAt(x, y) <= maxSlope;
      });
      if (rule && ground.weightsAt(x, y)[0] >= LEAST_GRASS)
        trees.push({ species: rule.species, position: [x, y], seed: cell });
    }
  }
  return trees;
}

export interface TreeLook {
  readonly variant: number;
  readonly scale: number;
  /** Degrees clockwise. */
  readonly rotation: number;
  /** Multiplies the mesh's colours. */
  readonly tint: Rgb;
}

export function treeLook({ seed }: Pick<PlantedTree, 'seed'>): TreeLook {
  const random = seededRandom(hash(seed, SALT));
  const [shade, warmth] = [mix(0.88, 1.06, random()), mix(-0.08, 0.1, random())];
  return {
    variant: Math.floor(random() * TREE_VARIANTS),
    scale: mix(0.72, 1.2, random()),
    rotation: random() * 360,
    tint: [shade * (1 + warmth), shade, shade * (1 - warmth)],
  };
}
