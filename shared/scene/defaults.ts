// What an optional field means when it is missing. Free of zod, since games ship it.
import type { Hull, Light } from './schema';

export const LIGHT_DEFAULTS = {
  sourceRadius: 0,
  direction: 0,
  cone: 360,
  rim: 0.25,
  length: 0,
  falloff: 'cubic',
  negative: false,
  height: 48,
  mask: 255,
  mode: 'auto',
} as const satisfies Partial<Light>;

export const HULL_DEFAULTS = {
  inside: 'dark',
  depth: 16,
  transmission: '#000000',
  mask: 1,
  color: '#808080',
  emission: '#000000',
  emissionPower: 1,
} as const satisfies Partial<Hull>;
