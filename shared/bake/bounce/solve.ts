// The radiance of every wall, after all bounces. It is solved once for a scene; pages then only look at the walls.
import type { Point } from '../../geometry/box';
import { clamp } from '../../geometry/scalar';
import { toRgb } from '../../scene/color';
import { HULL_DEFAULTS } from '../../scene/defaults';
import { memoised } from '../../scene/memo';
import type { Hull, Light, Scene } from '../../scene/schema';
import { sharedBytes } from '../shared-bytes';
import { type CookieSampler, DirectLight } from './direct';
import { GOLDEN, Line } from './line';
import { buildWalls, eachFace, type Walls } from './walls';

/** All that the bounced light of one group depends on, as plain data that can be sent to a worker. */
export interface BounceJob {
  readonly origin: Point;
  readonly walls: Walls;
  /** RGB for each face. */
  readonly radiance: Float32Array;
  /** Texels between probes. It is even, so a probe lies on a texel's corner. */
  readonly spacing: number;
  /** Each probe looks both ways along this many lines. */
  readonly orientations: number;
}

/** Gives the job for some lights, with the hulls' own emission if `emissive`, or nothing if every wall stays dark. */
export type BounceSolver = (lights: readonly Light[], emissive: boolean) => BounceJob | undefined;

/** A region of up to this many texels can afford the finer lattice. */
const SMALL_REGION = 2 ** 18;
/** Rays from each face, for each bounce after the first. */
const FACE_RAYS = 64;
/**
 * One ray more or less on a bright wall shows as a streak of `radiance / (2 × orientations)`. This many orientations
 * for each unit of the brightest radiance keep that under half a byte of a page.
 */
const ORIENTATIONS_PER_RADIANCE = 128;
const MIN_ORIENTATIONS = 192;
const MAX_ORIENTATIONS = 1024;

function emits({ enabled, emission, emissionPower }: Hull): boolean {
  return enabled && emission !== undefined && emission !== HULL_DEFAULTS.emission && emissionPower !== 0;
}

/** The editor asks at every change of its state. */
const anyEmits = memoised((hulls: readonly Hull[]) => hulls.some(emits));

/** Whether a bake of the scene holds light that the live renderer cannot draw. */
export function hasBounce({ lighting, hulls }: Scene): boolean {
  return lighting.bounces > 0 || anyEmits(hulls);
}

/** Undefined for a scene with no bounced or emitted light. The groups share the solver's walls. */
export function bounceSolver(scene: Scene, cookieAt: CookieSampler): BounceSolver | undefined {
  if (!hasBounce(scene)) return undefined;
  const { origin, size, lighting, hulls } = scene;
  const spacing = lighting.texelSize >= 2 || (size[0] * size[1]) / lighting.texelSize ** 2 <= SMALL_REGION ? 2 : 4;
  const walls = buildWalls(scene, spacing / 2);
  if (!walls) return undefined;
  const direct = new DirectLight(scene, walls, cookieAt);
  const reflectance = hulls.map(({ color = HULL_DEFAULTS.color }, hull) =>
    toRgb(color).map((channel, i) => channel * (1 - walls.transmission[3 * hull + i])),
  );

  return (lights, emissive) => {
    const radiance = new Float32Array(sharedBytes(24 * walls.patchEnds.length));
    const emission = hulls.map((hull) => (emissive && emits(hull) ? emissionOf(hull) : undefined));
    const shine = (received: Float32Array | undefined): void => {
      walls.hulls.forEach((hull, edge) => {
        for (let at = 6 * walls.firstPatch[edge]; at < 6 * walls.firstPatch[edge + 1]; at++) {
          radiance[at] = (emission[hull]?.[at % 3] ?? 0) + (received?.[at] ?? 0) * reflectance[hull][at % 3];
        }
      });
    };
    shine(undefined);
    const lit = lighting.bounces > 0 ? direct.received(lights) : undefined;
    for (let bounce = 0; lit && bounce < lighting.bounces; bounce++) {
      shine(radiance.some((value) => value > 0) ? withReflections(lit, walls, radiance) : lit);
    }
    const peak = radiance.reduce((most, value) => Math.max(most, value), 0);
    if (peak === 0) return undefined;
    const wanted = Math.ceil((peak * ORIENTATIONS_PER_RADIANCE) / 2) * 2;
    const orientations = clamp(wanted, MIN_ORIENTATIONS, MAX_ORIENTATIONS);
    return { origin, walls, radiance, spacing, orientations };
  };
}

function emissionOf({
  emission = HULL_DEFAULTS.emission,
  emissionPower = HULL_DEFAULTS.emissionPower,
}: Hull): number[] {
  return toRgb(emission).map((channel) => channel * emissionPower);
}

/**
 * What each face receives from the lights and from the other faces. Radiance L from an angle dθ is light of
 * L dθ / 2π, so rays spaced evenly in the sine of their incidence each bring L / π over their number.
 */
function withReflections(lit: Float32Array, walls: Walls, radiance: Float32Array): Float32Array {
  const received = lit.slice();
  const line = new Line(walls, radiance);
  const sum = new Float64Array(3);
  for (let edge = 0; edge < walls.hulls.length; edge++) {
    eachFace(walls, edge, (face, x, y, normalX, normalY) => {
      // Neighbours look between each other's rays, and so their errors cancel.
      const shift = (((face >> 1) + 1) * GOLDEN) % 1;
      sum.fill(0);
      for (let ray = 0; ray < FACE_RAYS; ray++) {
        const sin = (2 * (ray + shift)) / FACE_RAYS - 1;
        const cos = Math.sqrt(1 - sin * sin);
        line.look(sum, x, y, cos * normalX - sin * normalY, cos * normalY + sin * normalX);
      }
      for (let channel = 0; channel < 3; channel++)
        received[3 * face + channel] += sum[channel] / (Math.PI * FACE_RAYS);
    });
  }
  return received;
}
