// Tree meshes: rings joined along a skeleton, and leaf plates, at three levels of detail.
import { toRgb } from '../scene/color';
import { buildMesh, type Mesh, type MeshPoint } from './mesh';
import { hash, seededRandom } from './noise';
import { SPECIES, SPECIES_NAMES } from './species';
import type { SpeciesName } from '../scene/terrain-chunks';
import { growPlates, plateShaper } from './tree-leaves';
import { along, type Branch, growBranches, turned } from './tree-skeleton';
import { atlasUv, treeTexture } from './tree-texture';

/**
 * `ring` is the points of a ring, `thinnest` the smallest branch that is drawn, and one plate in `stride` is kept.
 * Strides share no factor with six, so that they take plates from all along the branches.
 */
const DETAILS = [
  { pixelsPerMetre: 20, ring: 10, thinnest: 0, stride: 1, enlarged: 1 },
  { pixelsPerMetre: 7, ring: 5, thinnest: 0.45, stride: 5, enlarged: 1.7 },
  { pixelsPerMetre: 0, ring: 3, thinnest: 0.75, stride: 13, enlarged: 2.3 },
] as const;

/** Metres that the trunk goes under its foot, so that it meets the ground on a slope. */
const ROOT = 0.3;
/** A whole crown lets no sun through, so only enough plates cast to cover the ground under it this many times. */
const SHADING_LAYERS = 5;
/** Its multiples pick a share of the plates from all over the crown. */
const GOLDEN = 0.618034;

/** The level of detail, 0 being the fullest, for a tree where a metre covers this many screen pixels. */
export function treeDetail(pixelsPerMetre: number): number {
  let detail = 0;
  while (pixelsPerMetre < DETAILS[detail].pixelsPerMetre) detail++;
  return detail;
}

/** One part, textured by `treeTexture`. The same arguments give the same tree, and all its details the same shape. */
export function treeMesh(name: SpeciesName, seed: number, variant: number, detail: number): Mesh {
  const species = SPECIES[name];
  const { ring, thinnest, stride, enlarged } = DETAILS[detail];
  const random = seededRandom(hash(seed, SPECIES_NAMES.indexOf(name), variant));
  const branches = growBranches(species, species.height - species.plate / 2, random);
  const plates = growPlates(species, branches, random);
  const color = toRgb(species.bark);
  const points: MeshPoint[] = [];
  const indices: number[] = [];

  // Bark is mirrored round a ring and from one ring to the next, so that shared points leave no seam.
  const addRing = ({ from, to, axis, across, radii }: Branch, end: 0 | 1, v: number): number => {
    const centre = end ? to : from[2] === 0 ? along(from, axis, -ROOT) : from;
    for (let i = 0; i < ring; i++) {
      const normal = turned(axis, across, (2 * Math.PI * i) / ring);
      const uv = atlasUv(species.papery ? 'papery' : 'furrowed', Math.abs((2 * i) / ring - 1), v);
      points.push({ position: along(centre, normal, radii[end]), normal, uv, color });
    }
    return points.length - ring;
  };
  const lastRings = new Map<number | undefined, { first: number; v: number }>();
  branches.forEach((branch, index) => {
    if (branch.size < thinnest) return;
    const { first: start, v } = lastRings.get(branch.continues) ?? { first: addRing(branch, 0, 0), v: 0 };
    const end = addRing(branch, 1, 1 - v);
    lastRings.set(index, { first: end, v: 1 - v });
    for (let i = 0; i < ring; i++) {
      const next = (i + 1) % ring;
      indices.push(start + i, start + next, end + next, start + i, end + next, end + i);
    }
  });

  const corners = plateShaper(species, plates);
  const kept = plates.filter((_, i) => i % stride === 0);
  const crown = (2 * Math.PI * plates.reduce((sum, { centre: [x, y] }) => sum + x * x + y * y, 0)) / plates.length;
  const share = (SHADING_LAYERS * crown) / (kept.length * (species.plate * enlarged) ** 2);
  const shadowless: number[] = [];
  kept.forEach((plate, i) => {
    const first = points.length;
    points.push(...corners(plate, enlarged));
    ((i * GOLDEN) % 1 < share ? indices : shadowless).push(first, first + 1, first + 2, first, first + 2, first + 3);
  });
  const swaying = points.map((point) => ({
    ...point,
    flex: Math.min(1, Math.hypot(...point.position) / species.height) ** 2,
  }));
  return buildMesh(swaying, [{ indices: indices.concat(shadowless), casting: indices.length, texture: treeTexture() }]);
}
