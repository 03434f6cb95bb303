// What tells one kind of tree from another. A branch's size is 1 at the foot and shrinks at every fork.
import type { SpeciesName } from '../scene/terrain-chunks';

export type LeafShape = 'lobed' | 'oval' | 'needles' | 'star' | 'narrow';

export interface Species {
  /** Metres, at scale 1. */
  readonly height: number;
  /** Metres, at the foot. */
  readonly trunkRadius: number;
  /** The lengths at size 1 of the first branch and of the rest of the trunk, before the tree is scaled to its height. */
  readonly lengths: readonly [bole: number, trunk: number];
  /** The share of its parent's size that a child keeps: up the trunk, along a limb, and starting anew. */
  readonly shrink: readonly [trunk: number, limb: number, side: number];
  /** Degrees from the parent, for the child that continues and the one that starts anew. */
  readonly angles: readonly [bend: number, spread: number];
  /** How limbs turn: up if positive, down if negative. */
  readonly lift: number;
  /** Branches under the first size carry leaves, and those under the second do not fork. */
  readonly sizes: readonly [leafy: number, last: number];
  readonly leaf: LeafShape;
  /** A leaf plate's side in metres. */
  readonly plate: number;
  /** Leaves in the heart of the crown, and at its top. */
  readonly foliage: readonly [deep: string, bright: string];
  readonly bark: string;
  readonly papery?: true;
}

export const SPECIES: Readonly<Record<SpeciesName, Species>> = {
  oak: {
    height: 8.5,
    trunkRadius: 0.36,
    lengths: [1.05, 0.48],
    shrink: [0.84, 0.76, 0.64],
    angles: [12, 60],
    lift: 0.1,
    sizes: [0.36, 0.23],
    leaf: 'lobed',
    plate: 1.5,
    foliage: ['#38642f', '#8fb84a'],
    bark: '#75593f',
  },
  birch: {
    height: 9,
    trunkRadius: 0.17,
    lengths: [1.6, 0.56],
    shrink: [0.87, 0.72, 0.52],
    angles: [5, 48],
    lift: 0.14,
    sizes: [0.4, 0.22],
    leaf: 'oval',
    plate: 1.25,
    foliage: ['#568036', '#c3d662'],
    bark: '#f0ebdd',
    papery: true,
  },
  pine: {
    height: 11,
    trunkRadius: 0.26,
    lengths: [0.5, 0.11],
    shrink: [0.96, 0.6, 0.31],
    angles: [1, 92],
    lift: -0.03,
    sizes: [0.34, 0.155],
    leaf: 'needles',
    plate: 1.6,
    foliage: ['#27513d', '#6aa060'],
    bark: '#70492f',
  },
  maple: {
    height: 7.5,
    trunkRadius: 0.25,
    lengths: [0.85, 0.22],
    shrink: [0.9, 0.7, 0.48],
    angles: [6, 62],
    lift: 0.16,
    sizes: [0.4, 0.22],
    leaf: 'star',
    plate: 1.3,
    foliage: ['#983d22', '#f0a63c'],
    bark: '#655043',
  },
  willow: {
    height: 6.5,
    trunkRadius: 0.34,
    lengths: [1.35, 0.3],
    shrink: [0.86, 0.78, 0.57],
    angles: [8, 48],
    lift: -0.34,
    sizes: [0.42, 0.25],
    leaf: 'narrow',
    plate: 1.7,
    foliage: ['#476e40', '#b2cc7c'],
    bark: '#6e6047',
  },
  bush: {
    height: 1.5,
    trunkRadius: 0.05,
    lengths: [0.06, 0.26],
    shrink: [0.84, 0.7, 0.6],
    angles: [10, 66],
    lift: 0.05,
    sizes: [0.75, 0.42],
    leaf: 'oval',
    plate: 0.85,
    foliage: ['#30592f', '#7fae4c'],
    bark: '#5e4a35',
  },
};

export const SPECIES_NAMES = Object.keys(SPECIES) as SpeciesName[];

/** Shapes of each species. Each is a draw call, and turning and scaling hide that there are few. */
export const TREE_VARIANTS = 2;
