import type { Regl } from 'regl';
import type { Point } from '../../shared/geometry/box';
import { toRadians } from '../../shared/geometry/scalar';
import { memoised } from '../../shared/scene/memo';
import type { Mesh } from '../../shared/world/mesh';
import type { Page } from '../../shared/world/page';
import { makeNearest, type Wanted } from '../../shared/world/queue';
import { treeLook } from '../../shared/world/scatter';
import { SPECIES, SPECIES_NAMES, TREE_VARIANTS } from '../../shared/world/species';
import { treeDetail, treeMesh } from '../../shared/world/tree';
import { frameBudget, MeshBatches, type Instance } from './mesh-batches';
import type { StandingPass, WorldContext } from './standing';

interface Tree extends Instance {
  /** An index of `SHAPES`. */
  readonly shape: number;
  readonly height: number;
}

const DETAILS = [0, 1, 2];
const SIMPLEST = DETAILS.length - 1;
/** Each species' variants, with the names of their meshes from the fullest to the simplest. */
const SHAPES = SPECIES_NAMES.flatMap((species) =>
  Array.from({ length: TREE_VARIANTS }, (_, variant) => {
    return { species, variant, keys: DETAILS.map((detail) => `${species}/${variant}/${detail}`) };
  }),
);
/** No crown reaches further from its trunk than this share of the tree's height. */
const SPREAD = 0.9;
/** In 3D a shadow map's trees share one detail: that of a picture of the map's box, this many pixels wide. */
const SHADOW_PIXELS = 3000;

const treesOn = memoised((page: Page): readonly Tree[] =>
  page.trees.map((placement): Tree => {
    const { species, position, z } = placement;
    const { variant, scale, rotation, tint } = treeLook(placement);
    const shape = SPECIES_NAMES.indexOf(species) * TREE_VARIANTS + variant;
    const [heading, height] = [toRadians(rotation), SPECIES[species].height * scale];
    return { x: position[0], y: position[1], z, scale, heading, bank: 0, flap: 0, lift: 0, tint, shape, height };
  }),
);

function eachTree({ pagesIn, box, shows }: WorldContext, visit: (tree: Tree) => void): void {
  for (const page of pagesIn(box)) {
    for (const tree of treesOn(page)) {
      if (shows(tree.x, tree.y, tree.z, SPREAD * tree.height, 1.15 * tree.height)) visit(tree);
    }
  }
}

const firstVariantOf = (shape: number): number => shape - SHAPES[shape].variant;

/** Each shape's nearest tree in view. A species' first variant stands in for the others, and so counts theirs too. */
function nearestOfShapes(view: WorldContext): (Tree | undefined)[] {
  const nearest: (Tree | undefined)[] = [];
  const away = (tree?: Tree): number => (tree ? Math.hypot(tree.x - view.focus[0], tree.y - view.focus[1]) : Infinity);
  function offer(shape: number, tree: Tree): void {
    if (away(tree) < away(nearest[shape])) nearest[shape] = tree;
  }
  eachTree(view, (tree) => {
    offer(tree.shape, tree);
    offer(firstVariantOf(tree.shape), tree);
  });
  return nearest;
}

/** First the one cheap mesh that lets a species show at all, then what is in view from simple to full, then the rest. */
function rankOf(variant: number, detail: number, isInView: boolean): number {
  if (variant === 0 && detail === SIMPLEST) return 0;
  return DETAILS.length - detail + (isInView ? 0 : DETAILS.length);
}

export function createTreePass(regl: Regl): StandingPass {
  const batches = new MeshBatches(regl, 'TREE');
  const made = new Map<string, Mesh>();
  let seed = 0;

  function make(shape: number, detail: number, view: WorldContext): Mesh {
    const { species, variant } = SHAPES[shape];
    return batches.warm(treeMesh(species, seed, variant, detail), view);
  }

  /** While a mesh waits in the queue, the fullest that there is of its shape stands in, or else its species' first. */
  function meshOf(shape: number, detail: number, view: WorldContext): Mesh | undefined {
    const { keys } = SHAPES[shape];
    if (!view.progressive && !made.has(keys[detail])) made.set(keys[detail], make(shape, detail, view));
    const choices = [keys[detail], ...keys, SHAPES[firstVariantOf(shape)].keys[SIMPLEST]];
    return choices.map((key) => made.get(key)).find(Boolean);
  }

  function render(view: WorldContext, purpose: 'draw' | 'cast', fixedDetail?: number): void {
    if (!view.scene.terrain) return;
    // Looked up once for each shape and detail, and not for each tree.
    const meshes: (Mesh | undefined)[] = [];
    eachTree(view, (tree) => {
      // The shadows of far trees share a variant, which halves their calls.
      const shape = fixedDetail === SIMPLEST ? firstVariantOf(tree.shape) : tree.shape;
      const detail = fixedDetail ?? treeDetail(view.scaleAt(tree.x, tree.y, tree.z));
      const mesh = (meshes[shape * DETAILS.length + detail] ??= meshOf(shape, detail, view));
      if (mesh) batches.add(mesh, tree, view);
    });
    batches.flush(view, purpose);
  }

  /** Every mesh is queued, and not only those in view, so that travelling never waits for one. */
  function queue(view: WorldContext): number {
    const nearest = nearestOfShapes(view);
    const wanted = SHAPES.flatMap(({ keys, variant }, shape) => {
      const tree = nearest[shape];
      const position: Point = tree ? [tree.x, tree.y] : [Number.MAX_SAFE_INTEGER, 0];
      return keys.map((key, detail): Wanted<Mesh> => ({
        key,
        position,
        rank: rankOf(variant, detail, tree !== undefined),
        make: () => make(shape, detail, view),
      }));
    });
    return makeNearest(made, wanted, view.focus, frameBudget(view));
  }

  return {
    kind: 'still',
    prepare(view) {
      const { terrain } = view.scene;
      if (made.size > 0 && terrain?.seed !== seed) {
        made.clear();
        batches.keep([], view);
      }
      seed = terrain?.seed ?? 0;
      if (!terrain || !view.progressive) return { finished: true, revision: 0 };
      const waiting = made.size < SHAPES.length * DETAILS.length ? queue(view) : 0;
      return { finished: waiting === 0, revision: waiting };
    },
    draw: (view) => render(view, 'draw'),
    cast: (view) => render(view, 'cast', view.eye && treeDetail(SHADOW_PIXELS / (view.box.maxX - view.box.minX))),
  };
}
