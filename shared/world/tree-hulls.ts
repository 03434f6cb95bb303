// Trunks as hulls, so that they shade lamps by the same code as walls do, live and baked.
import {
  boxAround,
  boxAt,
  boxCorners,
  boxNear,
  grow,
  intersection,
  overlaps,
  type Box,
  type Point,
} from '../geometry/box';
import { createMemo, memoised } from '../scene/memo';
import type { Hull, Light, Scene } from '../scene/schema';
import type { PlantedTree } from '../scene/terrain-chunks';
import { squaresIn } from './ground';
import { treeLook } from './scatter';
import { SPECIES } from './species';

const SIDES = 8;
/** Metres. A thinner stem casts no shadow, and no trunk is thicker than the second. */
const [THINNEST, THICKEST] = [0.1, 0.5];
/** Metres. Trees are asked for in squares, each once however many lamps reach it. */
const SQUARE = 16;

const joinedTo = memoised((_: readonly Hull[]) => createMemo<readonly Hull[]>());

/** It has no height, since the tree's mesh casts the sun's shadow, and is lit inside, where the tree takes its light. */
const trunkHull = memoised((tree: PlantedTree, pixelsPerMetre: number): Hull => {
  const [x, y] = tree.position;
  const radius = SPECIES[tree.species].trunkRadius * treeLook(tree).scale;
  const points = Array.from({ length: SIDES }, (_, i): Point => {
    const angle = (2 * Math.PI * i) / SIDES;
    return [(x + radius * Math.cos(angle)) * pixelsPerMetre, (y + radius * Math.sin(angle)) * pixelsPerMetre];
  });
  const id = `trunk:${x},${y}`;
  return { id, name: '', points, holes: [], open: false, solid: true, enabled: true, inside: 'lit' };
});

/** In world units. A bush has none. */
export function trunkHulls(trees: readonly PlantedTree[], pixelsPerMetre: number): Hull[] {
  return trees
    .filter(({ species }) => SPECIES[species].trunkRadius >= THINNEST)
    .map((tree) => trunkHull(tree, pixelsPerMetre));
}

/** Where a trunk may come between the light and the region, if the light reaches it. */
function shadingBox({ position, radius, sourceRadius = 0, length = 0 }: Light, region: Box): Box | undefined {
  const source = boxNear(position, sourceRadius + length / 2);
  const lit = grow(source, radius);
  if (!overlaps(lit, region)) return undefined;
  return boxAround([source, intersection(lit, region)].flatMap(boxCorners));
}

/**
 * The scene as it is lit within `region`, in world units. `treesIn` gives the trees in a box of metres. While they
 * keep their identity, so do their hulls and the list of hulls. The result is not to be edited or saved.
 */
export function withTrunkHulls(scene: Scene, region: Box, treesIn: (box: Box) => readonly PlantedTree[]): Scene {
  if (!scene.terrain) return scene;
  const { pixelsPerMetre } = scene.terrain;
  const squares = new Map<string, Box>();
  for (const light of scene.lights) {
    const box = light.enabled && light.castsShadows && shadingBox(light, region);
    if (!box) continue;
    for (const { x, y } of squaresIn(grow(box, THICKEST * pixelsPerMetre), SQUARE * pixelsPerMetre)) {
      squares.set(`${x},${y}`, boxAt([x * SQUARE, y * SQUARE], [SQUARE, SQUARE]));
    }
  }
  const trunks = trunkHulls([...new Set([...squares.values()].flatMap((square) => treesIn(square)))], pixelsPerMetre);
  if (trunks.length === 0) return scene;

  return { ...scene, hulls: joinedTo(scene.hulls)(trunks, () => scene.hulls.concat(trunks)) };
}
