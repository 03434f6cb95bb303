/**
 * How much of a source a wedge adds or takes away. It depends only on the direction from the wedge's apex, and is a
 * cubic in the sine of the angle from the axis, a unit vector.
 */
export interface Penumbra {
  readonly axisX: number;
  readonly axisY: number;
  readonly c0: number;
  readonly c1: number;
  readonly c2: number;
  readonly c3: number;
}

/** The signed share at (dx, dy) from the apex. `penumbra.glsl` has the same function. */
export function penumbraShare({ axisX, axisY, c0, c1, c2, c3 }: Penumbra, dx: number, dy: number): number {
  const sine = (axisX * dy - axisY * dx) / Math.sqrt(dx * dx + dy * dy + 1e-30);
  return c0 + sine * (c1 + sine * (c2 + sine * c3));
}
