// The hamlet's ground, made with the editor's brushes. Metres.
import type { Point } from '../../../shared/geometry/box';
import { distance } from '../../../shared/geometry/polygon';
import type { Terrain } from '../../../shared/scene/schema';
import type { SpeciesName } from '../../../shared/scene/terrain-chunks';
import { eraseTrees, paintGround, plantTree, plantTrees, sculpt } from '../../../shared/world/brushes';
import type { Material } from '../../../shared/world/ground';
import { createLand } from '../../../shared/world/land';

type Step = (terrain: Terrain) => Terrain;

/** Metres above the water. */
const GREEN_HEIGHT = 1;

const level =
  (centre: Point, radius: number, height: number): Step =>
  (terrain) =>
    sculpt(createLand(terrain), { centre, radius, strength: 1 }, { mode: 'flatten', height });

const raise =
  (centre: Point, radius: number, strength: number): Step =>
  (terrain) =>
    sculpt(createLand(terrain), { centre, radius, strength }, { mode: 'raise' });

const paint =
  (material: Material, centre: Point, radius: number, strength = 1): Step =>
  (terrain) =>
    paintGround(terrain, { centre, radius, strength }, material);

const clear =
  (centre: Point, radius: number): Step =>
  (terrain) =>
    eraseTrees(terrain, { centre, radius });

const wood =
  (species: SpeciesName, centre: Point, radius: number, spacing: number): Step =>
  (terrain) =>
    plantTrees(createLand(terrain), { centre, radius, strength: 1 }, species, spacing);

const trees = (species: SpeciesName, ...places: Point[]): Step[] =>
  places.map((place) => (terrain) => plantTree(terrain, species, place));

/** A path of earth along a quadratic curve. */
function path(radius: number, from: Point, bend: Point, to: Point): Step[] {
  const dabs = Math.ceil((2 * (distance(from, bend) + distance(bend, to))) / radius);
  return Array.from({ length: dabs + 1 }, (_, i) => {
    const t = i / dabs;
    const at = (axis: 0 | 1): number => (1 - t) ** 2 * from[axis] + 2 * t * (1 - t) * bend[axis] + t * t * to[axis];
    return paint('earth', [at(0), at(1)], radius, 0.6);
  });
}

const STEPS: Step[] = [
  level([30, 19], 46, GREEN_HEIGHT),
  raise([54, 9], 13, 1.8),
  raise([46, 30], 9.5, -2.5),
  raise([54, 33], 9, -2.2),
  paint('grass', [24, 16], 30),
  ...path(1.5, [-6, 29], [12, 30], [28, 21]),
  ...path(1.4, [30, 20], [46, 22], [66, 17]),
  ...path(1.3, [29, 21], [24, 30], [29, 42]),
  ...path(1.1, [30, 19], [30, 16], [30, 13]),
  ...path(0.9, [26, 19], [19, 20], [18, 16]),
  ...path(0.9, [39, 20], [41, 19], [40.5, 16]),
  ...path(0.9, [51, 20], [50, 16], [53, 13]),
  ...path(0.9, [44, 21], [45, 22], [45, 24]),
  ...path(1.2, [11, 28], [10, 26], [9.5, 24]),
  paint('earth', [29.5, 20], 5),
  paint('rock', [29.5, 20.3], 2.6, 0.9),
  paint('earth', [34, 28], 2.4),
  clear([30, 22], 23),
  clear([50, 20], 17),
  clear([10, 28], 11),
  wood('pine', [4, 5], 9, 3.2),
  wood('oak', [17, 2], 6, 4.2),
  wood('pine', [29, 0], 5, 3.2),
  wood('birch', [41, 3], 6, 3.4),
  wood('oak', [-1, 17], 5, 4.2),
  ...trees('maple', [23, 9], [3, 36], [37, 8.5]),
  ...trees('birch', [11.5, 14], [59, 17], [35, 40], [61, 12]),
  ...trees('willow', [58.5, 27.5], [38.5, 37]),
  ...trees(
    'bush',
    [13.5, 17.5],
    [23.3, 15],
    [36, 14.5],
    [45.5, 16],
    [4, 26],
    [32, 34],
    [55.5, 22.5],
    [48, 12],
    [8, 33.5],
  ),
];

export const shaped = (terrain: Terrain): Terrain => STEPS.reduce((before, step) => step(before), terrain);
