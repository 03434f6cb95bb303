// The two ways of looking at the world. Matrices take metres from the view's origin, and are worked out in doubles.
import { mat4, vec3 } from 'gl-matrix';
import { boxAround, boxAt, grow, overlaps, type Box, type Point } from '../../shared/geometry/box';
import { clamp, toRadians } from '../../shared/geometry/scalar';
import type { Vec3 } from '../../shared/world/mesh';
import type { Camera } from '../engine/frame';
import { PERIOD, type Eye, type WorldView } from './view';

/** The flat view's depth buffer spans these heights above a thing's foot, so roots are cut off. */
const [DEEPEST, HIGHEST] = [-0.02, 1024];
const NEAREST = 0.15;

export interface Lens extends Pick<WorldView, 'origin' | 'eye' | 'focus' | 'box' | 'scaleAt' | 'shows'> {
  readonly toClip: mat4;
  /** Holds the ground that shows. */
  readonly ground: Box;
  /** How far the 3D view reaches; 0 for the flat one. */
  readonly sight: number;
}

/** How far the largest thing reaches from its foot. */
export interface Stature {
  readonly radius: number;
  readonly height: number;
}

/** Unit vectors of a camera, or of the sun. */
export interface Axes {
  readonly right: Vec3;
  readonly up: Vec3;
  readonly forward: Vec3;
}

export function axesOf(yaw: number, pitch: number): Axes {
  const [turn, rise] = [yaw, pitch].map(toRadians);
  const [x, y, level, z] = [Math.cos(turn), Math.sin(turn), Math.cos(rise), Math.sin(rise)];
  return { right: [-y, x, 0], up: [-x * z, -y * z, level], forward: [x * level, y * level, z] };
}

/** The matrix that gives `scale[i] × (point · axes[i]) + shift[i]`. */
export function matrixOf(axes: readonly Vec3[], scale: Vec3, shift: Vec3): mat4 {
  const column = (axis: number): number[] => [...axes.map((row, i) => row[axis] * scale[i]), 0];
  return [...column(0), ...column(1), ...column(2), ...shift, 1];
}

const originNear = ([x, y]: Point): Point => [Math.round(x / PERIOD) * PERIOD, Math.round(y / PERIOD) * PERIOD];

export function flatLens(camera: Camera, size: Point, pixelsPerMetre: number, tilt: number, largest: Stature): Lens {
  const scale = camera.zoom * pixelsPerMetre;
  const [width, height] = [size[0] / scale, size[1] / scale];
  const ground = boxAt([camera.x / pixelsPerMetre, camera.y / pixelsPerMetre], [width, height]);
  const focus: Point = [ground.minX + width / 2, ground.minY + height / 2];
  const origin = originNear(focus);
  const depth = 2 / (HIGHEST - DEEPEST);
  const around = grow(ground, largest.radius);
  return {
    origin,
    focus,
    ground,
    eye: undefined,
    sight: 0,
    box: { ...around, maxY: around.maxY + tilt * largest.height },
    toClip: matrixOf(
      [
        [1, 0, 0],
        [0, 1, -tilt],
        [0, 0, 1],
      ],
      [2 / width, -2 / height, -depth],
      [(2 * (origin[0] - focus[0])) / width, (2 * (focus[1] - origin[1])) / height, 1 + DEEPEST * depth],
    ),
    scaleAt: () => scale,
    shows: (x, y, _, radius, tall) =>
      overlaps(ground, { minX: x - radius, maxX: x + radius, minY: y - radius - tilt * tall, maxY: y + radius }),
  };
}

export function eyeLens(eye: Eye, size: Point, sight: number, largest: Stature): Lens {
  const { position } = eye;
  const focus: Point = [position[0], position[1]];
  const origin = originNear(focus);
  const { right, up, forward } = axesOf(eye.yaw, eye.pitch);
  const fieldOfView = toRadians(eye.fieldOfView);
  const tall = Math.tan(fieldOfView / 2);
  const wide = (tall * size[0]) / size[1];
  const from: Vec3 = [position[0] - origin[0], position[1] - origin[1], position[2]];
  const toEye = matrixOf(
    [right, up, forward],
    [1, 1, -1],
    [-vec3.dot(from, right), -vec3.dot(from, up), vec3.dot(from, forward)],
  );
  const lens = mat4.perspective([], fieldOfView, size[0] / size[1], NEAREST, sight);
  const farCorner = (across: number, down: number): Point => {
    const [x, y] = [0, 1].map((i) => focus[i] + sight * (forward[i] + across * wide * right[i] + down * tall * up[i]));
    return [x, y].map((value, i) => clamp(value, focus[i] - sight, focus[i] + sight)) as [number, number];
  };
  const ground = boxAround([focus, farCorner(-1, -1), farCorner(-1, 1), farCorner(1, -1), farCorner(1, 1)]);
  const [wideSlant, tallSlant] = [Math.hypot(1, wide), Math.hypot(1, tall)];
  // Plain numbers, since the two functions below are asked of every tree and patch of grass in each frame.
  const [[eyeX, eyeY, eyeZ], [rightX, rightY], [upX, upY, upZ], [aheadX, aheadY, aheadZ]] = [
    position,
    right,
    up,
    forward,
  ];
  const pixels = size[1] / (2 * tall);
  return {
    origin,
    focus,
    ground,
    eye,
    sight,
    box: grow(ground, largest.radius),
    toClip: mat4.multiply(lens, lens, toEye),
    scaleAt: (x, y, z) => pixels / Math.max(NEAREST, Math.sqrt((x - eyeX) ** 2 + (y - eyeY) ** 2 + (z - eyeZ) ** 2)),
    shows(x, y, z, radius, height) {
      const dx = x - eyeX;
      const dy = y - eyeY;
      const dz = z + height / 2 - eyeZ;
      const reach = Math.sqrt(radius * radius + (height * height) / 4);
      const ahead = dx * aheadX + dy * aheadY + dz * aheadZ;
      return (
        Math.abs(dx * rightX + dy * rightY) < ahead * wide + reach * wideSlant &&
        Math.abs(dx * upX + dy * upY + dz * upZ) < ahead * tall + reach * tallSlant &&
        dx * dx + dy * dy + dz * dz < (sight + reach) ** 2
      );
    },
  };
}
