// What an optional field means when it is missing. Free of zod, since games ship it.
import type { Hull, Light } from './light-schema';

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

export const SUN_DEFAULTS = { direction: 60, elevation: 55, color: '#ffffff', power: 1 } as const;

const RULE = { density: 120, cover: 0.35, minHeight: 0.8, maxHeight: 10_000, maxSlope: 30 } as const;

export const TERRAIN_DEFAULTS = {
  seed: 0,
  pixelsPerMetre: 32,
  tilt: 0.6,
  hills: 12,
  hillSize: 130,
  ridges: 55,
  ridgeSize: 420,
  waterLevel: 0,
  waterColor: '#2a6478',
  materialSize: 8,
  rockSlope: 34,
  shore: 0.4,
  grass: 500,
  grassHeight: 0.28,
  wind: 1,
  windDirection: 20,
  birds: 40,
  scatter: [
    { ...RULE, species: 'oak', density: 90, maxHeight: 16 },
    { ...RULE, species: 'birch', cover: 0.25, maxHeight: 22 },
    { ...RULE, species: 'maple', density: 40, cover: 0.15, maxHeight: 14 },
    { ...RULE, species: 'pine', density: 170, cover: 0.45, minHeight: 10, maxSlope: 36 },
    { ...RULE, species: 'willow', density: 50, cover: 0.5, minHeight: 0.4, maxHeight: 1.2 },
    { ...RULE, species: 'bush', density: 45, cover: 0.7 },
  ],
  rule: RULE,
  heightmap: { position: [0, 0], spacing: 1, low: 0, high: 50 },
} as const;
