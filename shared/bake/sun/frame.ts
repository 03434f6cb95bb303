import type { Vec3 } from '../../world/mesh';

/** The sun's axes: `u` across its rays and level, `v` across them and upwards, `w` along them towards it. */
export interface SunFrame {
  readonly u: Vec3;
  readonly v: Vec3;
  readonly w: Vec3;
}

export function along(axis: Vec3, x: number, y: number, z: number): number {
  return axis[0] * x + axis[1] * y + axis[2] * z;
}
