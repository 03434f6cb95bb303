// The outdoor world. Its lengths are metres, but for a prop's position, which is in world units like any entity's.
import * as z from 'zod';
import { SUN_DEFAULTS, TERRAIN_DEFAULTS as D } from './defaults';
import { color, coordinate, id, image, name, path, point, properties } from './fields';
import { FILLED } from './filled';
import { LIMITS } from './limits';
import { chunkTree } from './terrain-chunks';
import { cells } from './tile-schema';

const share = z.number().min(0).max(1);
const relief = z.number().min(0).max(LIMITS.altitude);
const altitude = z.number().min(-LIMITS.altitude).max(LIMITS.altitude);
const span = z.number().min(1).max(1e6);
const hour = z.number().min(0).max(24);
const species = z.enum(['oak', 'birch', 'pine', 'maple', 'willow', 'bush']).describe('The kind of tree.');

const heightmapSchema = z.strictObject({
  file: path.describe('An 8- or 16-bit PNG, or RAW samples in rows (16 bits are little-endian).'),
  samples: z
    .tuple([z.int().min(2).max(LIMITS.heightmapSide), z.int().min(2).max(LIMITS.heightmapSide)])
    .readonly()
    .optional()
    .describe('Samples across and down. A RAW file without this must be square.'),
  position: point.default(D.heightmap.position).describe('Of the first sample, in metres.'),
  spacing: z.number().min(0.01).max(1000).default(D.heightmap.spacing).describe('Metres between samples.'),
  low: altitude.default(D.heightmap.low).describe('Height of black, in metres.'),
  high: altitude.default(D.heightmap.high).describe('Height of white, in metres.'),
});

const scatterSchema = z.strictObject({
  species,
  density: z.number().min(0).max(1000).default(D.rule.density).describe('Trees a hectare, where the rule holds.'),
  cover: share.default(D.rule.cover).describe('The share of the land that its woods cover.'),
  minHeight: altitude.default(D.rule.minHeight).describe('Metres above the water from which it grows.'),
  maxHeight: altitude.default(D.rule.maxHeight).describe('Metres above the water up to which it grows.'),
  maxSlope: z.number().min(0).max(90).default(D.rule.maxSlope).describe('The steepest ground for it, in degrees.'),
});

const plantedSchema = z.strictObject({
  species,
  position: point.describe('In metres.'),
  seed: z.int().min(0).describe('Picks its shape, size and turn.'),
});

const chunkSchema = z.strictObject({
  x: coordinate.int(),
  y: coordinate.int(),
  heights: cells.optional(),
  paint: cells.optional(),
  cleared: cells.optional(),
  trees: z.array(plantedSchema).max(LIMITS.treesPerChunk).readonly().optional(),
});

export const terrainSettingsSchema = z.strictObject({
  seed: z.int().default(D.seed).describe('The same seed gives the same land, trees and birds.'),
  pixelsPerMetre: z.number().min(1).max(1024).default(D.pixelsPerMetre).describe('World units in a metre.'),
  tilt: z.number().min(0).max(2).default(D.tilt).describe('How far standing things lean up-screen, for their height.'),
  hills: relief.default(D.hills).describe('Height of the hills, in metres.'),
  hillSize: span.default(D.hillSize).describe('Width of a hill, in metres.'),
  ridges: relief.default(D.ridges).describe('Height of the rocky ridges, in metres.'),
  ridgeSize: span.default(D.ridgeSize).describe('Distance between ridges, in metres.'),
  waterLevel: altitude.default(D.waterLevel).describe('Ground below this height, in metres, is under water.'),
  waterColor: color.default(D.waterColor).describe('The colour of deep water.'),
  heightmap: heightmapSchema.optional().describe('Heights from a file. Around it the seeded land goes on.'),
  materials: image.optional().describe('Four tiling blocks, 2 × 2: grass, earth, then rock, sand.'),
  materialSize: z.number().min(0.25).max(256).default(D.materialSize).describe('Metres that one block covers.'),
  rockSlope: z.number().min(0).max(90).default(D.rockSlope).describe('Ground steeper than this, in degrees, is rock.'),
  shore: relief.default(D.shore).describe('Sand reaches this many metres above the water.'),
  scatter: z
    .array(scatterSchema)
    .max(LIMITS.scatterRules)
    .readonly()
    .default(D.scatter)
    .describe('Where trees grow by themselves.'),
  grass: z.number().min(0).max(1000).default(D.grass).describe('Blades a square metre, close by.'),
  grassHeight: z.number().min(0.02).max(2).default(D.grassHeight).describe('In metres.'),
  wind: z.number().min(0).max(4).default(D.wind).describe('How far the grass sways.'),
  windDirection: z.number().default(D.windDirection).describe('Where the wind blows, in degrees.'),
  birds: z.int().min(0).max(2000).default(D.birds).describe('How many fly around the view.'),
});

export const terrainSchema = terrainSettingsSchema.extend({
  edits: z
    .array(chunkSchema)
    .max(LIMITS.terrainChunks)
    .refine((list) => new Set(list.map(({ x, y }) => `${x},${y}`)).size === list.length, 'two chunks have one place')
    .transform(chunkTree)
    .prefault([])
    .describe('What the brushes changed, in chunks of 16 m.'),
});

export const sunSchema = z.strictObject({
  direction: z.number().default(SUN_DEFAULTS.direction).describe('Where the light travels; with `time`, at noon.'),
  elevation: z
    .number()
    .min(0)
    .max(90)
    .default(SUN_DEFAULTS.elevation)
    .describe('Degrees above the horizon; with `time`, at noon.'),
  color: color.default(SUN_DEFAULTS.color).describe("With `time`, it multiplies the hour's colour."),
  power: z.number().min(0).max(LIMITS.power).default(SUN_DEFAULTS.power).describe('Multiplies the colour.'),
  time: hour.optional().describe('The hour, which moves and colours the sun, and replaces the ambient light.'),
  dayLength: z.number().min(1).max(1e7).optional().describe('Seconds that a whole day takes in a game.'),
  times: z
    .array(
      z.strictObject({
        name: z.string().regex(/^[\w-]{1,32}$/, 'expected up to 32 letters, digits, "-" or "_"'),
        time: hour,
      }),
    )
    .max(LIMITS.times)
    .refine((list) => new Set(list.map((at) => at.name.toLowerCase())).size === list.length, 'two have the same name')
    .readonly()
    .optional()
    .describe('Further hours to bake, each with a name.'),
});

export const propSchema = z.strictObject({
  id,
  name,
  model: path.describe('A Wavefront OBJ file, in metres with y up, relative to the scene file.'),
  position: point.describe("Where the model's origin stands."),
  rotation: z.number().default(FILLED.prop.rotation).describe('Degrees clockwise, seen from above.'),
  scale: z.number().min(1e-6).max(1e6).default(FILLED.prop.scale).describe('Metres for each unit of the model.'),
  lift: altitude.default(FILLED.prop.lift).describe('Metres above the ground, or the water over it.'),
  footprint: z
    .array(point)
    .min(3)
    .max(LIMITS.footprintPoints)
    .readonly()
    .optional()
    .describe("An outline that blocks lamps, in the model's units, before it is turned."),
  properties,
});

export type TerrainSettings = Readonly<z.output<typeof terrainSettingsSchema>>;
export type Terrain = Readonly<z.output<typeof terrainSchema>>;
export type HeightmapSettings = Readonly<z.output<typeof heightmapSchema>>;
export type ScatterRule = Readonly<z.output<typeof scatterSchema>>;
export type Sun = Readonly<z.output<typeof sunSchema>>;
export type Prop = Readonly<z.output<typeof propSchema>>;
