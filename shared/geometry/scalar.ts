// Ranges, blends and angles of single numbers. The first three are GLSL's functions of the same names.

export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

export const mix = (a: number, b: number, share: number): number => a + (b - a) * share;

export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

/** From 0 up to `period`, for negative values too. */
export const wrap = (value: number, period: number): number => ((value % period) + period) % period;

export const toRadians = (degrees: number): number => (degrees * Math.PI) / 180;

export const toDegrees = (radians: number): number => (radians * 180) / Math.PI;
