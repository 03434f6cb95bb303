import * as z from 'zod';
import { LIMITS } from './limits';

export const SCENE_VERSION = 1;

const coordinate = z.number().min(-LIMITS.coordinate).max(LIMITS.coordinate);
const extent = z.number().positive().max(LIMITS.coordinate);
const point = z.tuple([coordinate, coordinate]).readonly();
const ring = z.array(point).max(LIMITS.pointsPerRing).readonly();
const color = z.string().regex(/^#[0-9a-fA-F]{6}$/, 'expected a colour such as "#ffcc88"');
const id = z.string().min(1);
const name = z.string().default('');
const properties = z.record(z.string(), z.json()).optional();

export const lightSchema = z.strictObject({
  id,
  name,
  position: point,
  radius: z.number().positive().max(LIMITS.radius).default(250),
  color: color.default('#ffffff'),
  power: z.number().min(0).max(LIMITS.power).default(1),
  castsShadows: z.boolean().default(true),
  enabled: z.boolean().default(true),
  properties,
});

export const hullSchema = z.strictObject({
  id,
  name,
  points: ring,
  holes: z.array(ring).readonly().default([]),
  open: z.boolean().default(false),
  solid: z.boolean().default(false),
  enabled: z.boolean().default(true),
  properties,
});

export const spriteSchema = z.strictObject({
  id,
  name,
  image: z.string().min(1),
  position: point.default([0, 0]),
  scale: z.tuple([extent, extent]).readonly().default([1, 1]),
  rotation: z.number().default(0),
  flipX: z.boolean().default(false),
  flipY: z.boolean().default(false),
  tint: color.default('#ffffff'),
  opacity: z.number().min(0).max(1).default(1),
  source: z.tuple([z.number().min(0), z.number().min(0), extent, extent]).readonly().optional(),
  filter: z.enum(['nearest', 'linear']).default('linear'),
  properties,
});

export const layerSchema = z.strictObject({
  id,
  name,
  plane: z.enum(['background', 'foreground']).default('background'),
  space: z.enum(['world', 'screen']).default('world'),
  visible: z.boolean().default(true),
  properties,
  sprites: z.array(spriteSchema).max(LIMITS.sprites).readonly().default([]),
});

export const lightingSchema = z.strictObject({
  ambient: color.default('#404040'),
  blur: z.number().min(0).default(3),
  texelSize: z.number().min(1 / 16).max(1024).default(1),
  maxLuminosity: z.number().positive().max(LIMITS.power).default(2.5),
});

export const sceneSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(SCENE_VERSION),
  origin: point.default([0, 0]),
  size: z.tuple([extent, extent]).readonly(),
  backgroundColor: color.default('#ffffff'),
  lighting: lightingSchema.prefault({}),
  properties,
  lights: z.array(lightSchema).max(LIMITS.lights).readonly().default([]),
  hulls: z.array(hullSchema).max(LIMITS.hulls).readonly().default([]),
  layers: z.array(layerSchema).max(LIMITS.layers).readonly().default([]),
});

export type Light = Readonly<z.output<typeof lightSchema>>;
export type Hull = Readonly<z.output<typeof hullSchema>>;
export type Sprite = Readonly<z.output<typeof spriteSchema>>;
export type Layer = Readonly<z.output<typeof layerSchema>>;
export type Lighting = Readonly<z.output<typeof lightingSchema>>;
export type Scene = Readonly<z.output<typeof sceneSchema>>;
