// A tree's branches as lines with radii. Every level of detail is made from the same skeleton.
import { vec3 } from 'gl-matrix';
import type { Vec3 } from './mesh';
import type { Species } from './species';

export interface Branch {
  readonly from: Vec3;
  readonly to: Vec3;
  /** A unit vector along the branch, and one across it that its rings start from. */
  readonly axis: Vec3;
  readonly across: Vec3;
  readonly radii: readonly [from: number, to: number];
  readonly size: number;
  /** The index of the branch whose last ring is this one's first. */
  readonly continues?: number;
}

/** Radians between successive side branches, which then never line up. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const DEGREE = Math.PI / 180;
/** The most degrees that a branch strays from its species' angle. */
const STRAY = 8;
/** A limb's length at size 1, in the units of `Species.lengths`. */
const LIMB = 0.55;
/** How much wider the foot is than the trunk above it. */
const FLARE = 1.25;

export const along = (from: Vec3, way: Vec3, amount: number): Vec3 => [
  from[0] + way[0] * amount,
  from[1] + way[1] * amount,
  from[2] + way[2] * amount,
];

export const scaled = (way: Vec3, amount: number): Vec3 => along([0, 0, 0], way, amount);

export const unit = (way: Vec3): Vec3 => scaled(way, 1 / (Math.hypot(...way) || 1));

/** The unit vector square to `axis` that is nearest to `hint`. */
export const squareTo = (axis: Vec3, hint: Vec3): Vec3 => unit(along(hint, axis, -vec3.dot(axis, hint)));

/** Turns `across`, which is square to `axis`, about it. */
export function turned(axis: Vec3, across: Vec3, radians: number): Vec3 {
  const [x, y, z] = vec3.cross([0, 0, 0], axis, across);
  return along(scaled(across, Math.cos(radians)), [x, y, z], Math.sin(radians));
}

interface Bud extends Pick<Branch, 'from' | 'axis' | 'across' | 'size' | 'continues'> {
  readonly onTrunk: boolean;
  readonly roll: number;
}

/** Parents come before their children. The top of the highest branch is at `height`. */
export function growBranches(species: Species, height: number, random: () => number): Branch[] {
  const { lengths, shrink, angles, lift, sizes, trunkRadius } = species;
  const about = (value: number, share: number): number => value * (1 + share * (2 * random() - 1));
  const radius = (size: number): number => trunkRadius * size ** 1.5;
  const branches: Branch[] = [];

  function grow({ from, axis, across, size, continues, onTrunk, roll }: Bud): void {
    const index = branches.length;
    // Limbs shorten more slowly than the trunk's joints do, which keeps the top of a crown full.
    const length = index === 0 ? lengths[0] : onTrunk ? lengths[1] * size : LIMB * Math.sqrt(size);
    const to = along(from, axis, about(length, 0.15));
    const next = size * (onTrunk ? shrink[0] : shrink[1]);
    const last = size < sizes[1];
    const radii = [radius(size) * (index === 0 ? FLARE : 1), radius(next) * (last ? 0.2 : 1)] as const;
    branches.push({ from, to, axis, across, radii, size, continues });
    if (last) return;

    const outward = turned(axis, across, roll);
    const bud = (degrees: number, rise: number): Pick<Bud, 'from' | 'axis' | 'across'> => {
      const angle = about(degrees, Math.min(0.2, STRAY / Math.abs(degrees))) * DEGREE;
      const way = unit(along(along(scaled(axis, Math.cos(angle)), outward, Math.sin(angle)), [0, 0, 1], rise));
      // Carrying `across` over keeps the tube between two rings from twisting.
      return { from: to, axis: way, across: squareTo(way, across) };
    };
    const ahead = bud(-angles[0], onTrunk ? 0.15 : lift);
    grow({ ...ahead, size: next, continues: index, onTrunk, roll: roll + about(GOLDEN_ANGLE, 0.08) });
    const aside = bud(onTrunk ? angles[1] : Math.min(angles[1], 55), onTrunk ? 0 : lift);
    grow({ ...aside, size: about(size * shrink[2], 0.08), onTrunk: false, roll: random() * 2 * Math.PI });
  }

  grow({ from: [0, 0, 0], axis: [0, 0, 1], across: [1, 0, 0], size: 1, onTrunk: true, roll: random() * 2 * Math.PI });
  const scale = height / Math.max(...branches.map(({ to }) => to[2]));
  return branches.map((branch) => ({ ...branch, from: scaled(branch.from, scale), to: scaled(branch.to, scale) }));
}
