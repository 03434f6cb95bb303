// The uniforms of world-project.glsl, world-pattern.glsl and world-light.glsl, which every pass inherits.
import type { mat4 } from 'gl-matrix';
import type { DefaultContext, Regl, Texture2D } from 'regl';
import type { Point } from '../../shared/geometry/box';
import { toRgb } from '../../shared/scene/color';
import type { Vec3 } from '../../shared/world/mesh';
import { seededRandom } from '../../shared/world/noise';
import { scaleOf } from '../../shared/world/projection';
import type { Sunlight } from '../../shared/world/sun';
import type { Lens } from './cameras';
import type { Lamps } from './lamps';
import type { Materials } from './materials';
import { PERIOD, type WorldView } from './view';

const NOISE_SIDE = 256;
const NO_MATRIX = new Array<number>(16).fill(0);

export interface BoundShadow {
  readonly depths: Texture2D;
  readonly toMap: mat4;
  readonly size: Point;
}

export interface Shadows {
  readonly near?: BoundShadow | undefined;
  readonly far?: BoundShadow | undefined;
  readonly moving?: Texture2D | undefined;
}

export interface Daylight extends Sunlight {
  readonly toSun: Vec3;
}

export interface Bindings {
  readonly view: WorldView;
  readonly lens: Pick<Lens, 'toClip' | 'sight'>;
  /** Whether heights count from a thing's foot. */
  readonly flatten: boolean;
  readonly daylight: Daylight;
  readonly shadows?: Shadows;
  readonly lamps?: Lamps | undefined;
  readonly materials?: Materials | undefined;
  readonly unlit?: boolean;
  /** In world units. */
  readonly reveal?: Point | undefined;
}

function noiseTexture(regl: Regl): Texture2D {
  const random = seededRandom(1);
  const data = Uint8Array.from({ length: NOISE_SIDE ** 2 }, () => random() * 256);
  const side = { width: NOISE_SIDE, height: NOISE_SIDE };
  return regl.texture({ ...side, data, format: 'luminance', wrap: 'repeat', min: 'linear', mag: 'linear' });
}

export function createBindingScope(regl: Regl): (bindings: Bindings, draw: () => void) => void {
  const blank = regl.texture({ width: 1, height: 1, data: [0, 0, 0, 0] });
  const noise = noiseTexture(regl);
  const uniforms: Record<string, (context: DefaultContext, bindings: Bindings) => unknown> = {
    toClip: (_, { lens }) => lens.toClip,
    flatten: (_, { flatten }) => Number(flatten),
    time: (_, { view }) => view.time,
    noiseCells: () => noise,
    broadShift: (_, { view }) => view.origin.map((along) => along % (64 * PERIOD)),
    materials: (_, { materials }) => materials?.texture ?? blank,
    materialTexels: (_, { materials }) => materials?.texels ?? 1,
    toMaterial: (_, { view: { origin, scene } }) => {
      const size = scene.terrain?.materialSize ?? 1;
      return [...origin.map((along) => (along / size) % 1), 1 / size];
    },
    toSun: (_, { daylight }) => daylight.toSun,
    sunColor: (_, { daylight }) => daylight.light,
    nearMap: (_, { shadows }) => shadows?.near?.depths ?? blank,
    toNearMap: (_, { shadows }) => shadows?.near?.toMap ?? NO_MATRIX,
    nearSize: (_, { shadows }) => shadows?.near?.size ?? [0, 0],
    farMap: (_, { shadows }) => shadows?.far?.depths ?? blank,
    toFarMap: (_, { shadows }) => shadows?.far?.toMap ?? NO_MATRIX,
    farSize: (_, { shadows }) => shadows?.far?.size ?? [0, 0],
    movingMap: (_, { shadows }) => shadows?.moving ?? blank,
    hasMoving: (_, { shadows }) => shadows?.moving !== undefined,
    liveLamps: (_, { lamps }) => lamps?.live ?? blank,
    bakedLamps: (_, { lamps }) => lamps?.baked ?? blank,
    zones: (_, { lamps }) => lamps?.zones ?? blank,
    hasZones: (_, { lamps }) => lamps?.zones !== undefined,
    toLamps: (_, { lamps }) => lamps?.toLamps ?? [0, 0, 0, 0],
    ambient: (_, { view }) => toRgb(view.scene.lighting.ambient),
    maxLuminosity: (_, { view }) => view.scene.lighting.maxLuminosity,
    unlit: (_, { unlit = false }) => unlit,
    reveal: (_, { reveal, view: { origin, scene, pixelsPerMetre } }) =>
      reveal ? [...reveal.map((along, i) => along / pixelsPerMetre - origin[i]), scaleOf(scene).tilt, 1] : [0, 0, 0, 0],
    eye: (_, { view: { eye, origin } }) => eye?.position.map((along, i) => along - (origin[i] ?? 0)) ?? [0, 0, 0],
    sight: (_, { lens }) => lens.sight,
    horizonColor: (_, { daylight }) => daylight.horizon,
    zenithColor: (_, { daylight }) => daylight.zenith,
  };
  const scope = regl({ uniforms });
  return (bindings, draw) => scope(bindings, draw);
}

/** The size of a pixel of the current target, in texture coordinates. */
export const pixelOf = ({ viewportWidth, viewportHeight }: DefaultContext): Point => [
  1 / viewportWidth,
  1 / viewportHeight,
];
