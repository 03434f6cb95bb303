// What the passes of the outdoor world are told, in the flat view and the 3D one alike. Lengths are metres.
import type { Box, Point } from '../../shared/geometry/box';
import type { Vec3 } from '../../shared/world/mesh';
import type { Frame } from '../engine/frame';

/** A camera in the world. Angles are degrees. */
export interface Eye {
  readonly position: Vec3;
  /** Clockwise from +x on the map. */
  readonly yaw: number;
  /** Above the horizon. */
  readonly pitch: number;
  /** From the top of the picture to its bottom. */
  readonly fieldOfView: number;
}

export interface WorldView extends Pick<Frame, 'scene' | 'images'> {
  /** Seconds. */
  readonly time: number;
  /** False if the picture must be whole at once, however long that takes. */
  readonly progressive: boolean;
  readonly pixelsPerMetre: number;
  /** Shaders see x and y less this, which is a multiple of `PERIOD`. Subtract it before narrowing to 32 bits. */
  readonly origin: Point;
  /** Absent in the flat view. */
  readonly eye: Eye | undefined;
  /** The middle of the flat view, or the point under the eye. */
  readonly focus: Point;
  /** Holds the foot of everything that may show or, in `cast`, of everything that may shade what shows. */
  readonly box: Box;
  /** Canvas pixels that a metre spans at a point. */
  readonly scaleAt: (x: number, y: number, z: number) => number;
  /** Whether something upright with its foot there may reach into the picture or, in `cast`, the shadow map. */
  readonly shows: (x: number, y: number, z: number, radius: number, height: number) => boolean;
}

/** A pattern in a shader must repeat after this many metres, or it would jump when `origin` does. */
export const PERIOD = 256;
