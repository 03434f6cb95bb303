// The leaf plates of a tree. They are lit as parts of one rounded crown, which reads better than as flat cards.
import { vec3 } from 'gl-matrix';
import { clamp } from '../geometry/scalar';
import { toRgb } from '../scene/color';
import type { MeshPoint, Vec3 } from './mesh';
import type { Species } from './species';
import { along, type Branch, scaled, squareTo, turned, unit } from './tree-skeleton';
import { atlasUv } from './tree-texture';

export interface Plate {
  readonly centre: Vec3;
  readonly facing: Vec3;
  /** Where the top of its texture points. */
  readonly tip: Vec3;
  /** The middle of its branch. */
  readonly tuft: Vec3;
  /** From 0 to 1, so that neighbours differ in colour. */
  readonly tone: number;
}

const PLATES_A_BRANCH = 6;
const UP: Vec3 = [0, 0, 1];
const CORNERS = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;

export function growPlates(species: Species, branches: readonly Branch[], random: () => number): Plate[] {
  const any = (): Vec3 => [random() * 2 - 1, random() * 2 - 1, random() * 2 - 1];
  const [needles, hangs] = [species.leaf === 'needles', species.leaf === 'narrow'];
  return branches
    .filter(({ size }) => size < species.sizes[0])
    .flatMap(({ from, to, axis, across }) => {
      const span = along(to, from, -1);
      const tone = random();
      return Array.from({ length: PLATES_A_BRANCH }, (_, i): Plate => {
        const side = turned(axis, across, i * 2.4 + random());
        const stalk = along(from, span, (i + 1) / PLATES_A_BRANCH);
        const centre = along(along(stalk, side, species.plate * (needles ? 0.08 : 0.38)), UP, hangs ? -random() : 0);
        const outward = unit([centre[0], centre[1], 0]);
        const facing = unit(along(along(scaled(UP, hangs ? 0.6 : 1), outward, 0.65), any(), needles ? 0.3 : 0.6));
        const tip = squareTo(facing, along(outward, any(), needles || hangs ? 0.4 : 1.5));
        return { centre, facing, tip, tuft: along(from, span, 0.5), tone: 0.65 * tone + 0.35 * random() };
      });
    });
}

/** Gives a plate's four corners, at `enlarged` times its size. */
export function plateShaper(species: Species, all: readonly Plate[]): (plate: Plate, enlarged: number) => MeshPoint[] {
  const heights = all.map(({ centre }) => centre[2]);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const reach = Math.max(...all.map(({ centre }) => Math.hypot(centre[0], centre[1])));
  const heart: Vec3 = [0, 0, low + 0.3 * (high - low)];
  const [deep, bright] = species.foliage.map(toRgb);

  return ({ centre, facing, tip, tuft, tone }, enlarged) => {
    // A conifer's plates shrink towards its top, which keeps its point.
    const taper = species.leaf === 'needles' ? 1.3 - (0.85 * (centre[2] - low)) / (high - low) : 1;
    const side = species.plate * enlarged * taper;
    const right = turned(facing, tip, Math.PI / 2);
    return CORNERS.map(([u, v]) => {
      const position = along(along(centre, right, (u - 0.5) * side), tip, (0.5 - v) * side);
      const rounded = along(unit(along(position, heart, -1)), unit(along(position, tuft, -1)), 0.45);
      const [up, out] = [(position[2] - low) / (high - low), Math.hypot(position[0], position[1]) / reach];
      const exposure = clamp(0.62 * up + 0.25 * out + 0.45 * tone - 0.22, 0, 1);
      const [red, green, blue] = vec3.lerp([0, 0, 0], deep, bright, exposure);
      return { position, normal: along(rounded, UP, 0.55), uv: atlasUv(species.leaf, u, v), color: [red, green, blue] };
    });
  };
}
