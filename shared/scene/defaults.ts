// What a field means when it is missing. Free of zod, since games ship it.
import type { Hull, Light } from './light-schema';

const WHITE = '#ffffff';

/** What reading a file fills in: the schemas in the editor, and `fill.ts` in a game. */
export const FILLED = {
  scene: { origin: [0, 0], backgroundColor: WHITE, gameCamera: [1280, 720] },
  lighting: {
    ambient: '#404040',
    blur: 3,
    texelSize: 1,
    maxLuminosity: 2.5,
    bounces: 0,
    pixelLock: false,
    bands: 0,
    dither: false,
  },
  light: { name: '', radius: 250, color: WHITE, power: 1, castsShadows: true, enabled: true },
  hull: { name: '', holes: [], open: false, solid: false, enabled: true },
  zone: { name: '', color: '#202020', feather: 32, enabled: true },
  group: { enabled: true, tint: WHITE, power: 1 },
  marker: { name: '', type: '' },
  prop: { name: '', rotation: 0, scale: 1, lift: 0 },
  sprite: {
    name: '',
    position: [0, 0],
    scale: [1, 1],
    rotation: 0,
    flipX: false,
    flipY: false,
    tint: WHITE,
    opacity: 1,
    filter: 'linear',
  },
  layer: {
    name: '',
    plane: 'background',
    space: 'world',
    visible: true,
    locked: false,
    opacity: 1,
    tint: WHITE,
    blend: 'normal',
    parallax: [1, 1],
    parallaxOrigin: [0, 0],
    sortByY: false,
    lightStrength: 1,
    sprites: [],
  },
  tileset: {
    name: '',
    columns: 1,
    count: 0,
    margin: 0,
    spacing: 0,
    filter: 'nearest',
    offset: [0, 0],
    renderSize: 'tile',
    solid: [],
    images: [],
    animations: [],
  },
  grid: { type: 'orthogonal', offset: [0, 0], order: 'right-down', staggerAxis: 'y', staggerIndex: 'odd', hexSide: 0 },
  tiles: { solid: false, tilesets: [] },
} as const;

// These two are never filled in, so that a plain light or hull stays small.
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
