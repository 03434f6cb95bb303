/**
 * How much of a source a wedge adds or takes away. It depends only on the direction from the wedge's apex, and is a
 * cubic in the sine of the angle from the axis. The axis is so long that the sine runs from -1 to 1 across the wedge.
 */
export interface Penumbra {
  readonly axisX: number;
  readonly axisY: number;
  readonly c0: number;
  readonly c1: number;
  readonly c2: number;
  readonly c3: number;
  /**
   * Whether the hull at the apex lies anticlockwise of the wedge. A point on one of the wedge's two outer rays belongs
   * to the hull's side of it, as on a hard shadow's edge, so the steps of neighbouring regions cancel.
   */
  readonly opensClockwise: boolean;
}

/** The signed share at (dx, dy) from the apex. `penumbra.glsl` has the same function. */
export function penumbraShare({ axisX, axisY, c0, c1, c2, c3 }: Penumbra, dx: number, dy: number): number {
  const sine = Math.max(-1, Math.min(1, (axisX * dy - axisY * dx) / Math.sqrt(dx * dx + dy * dy + 1e-30)));
  return c0 + sine * (c1 + sine * (c2 + sine * c3));
}
