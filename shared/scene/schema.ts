import * as z from 'zod';
import { LIMITS } from './limits';

export const SCENE_VERSION = 1;

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

function isJson(value: unknown, depthLeft: number): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null)
    return value === null || ['string', 'boolean'].includes(typeof value);
  return depthLeft > 0 && Object.values(value).every((item) => isJson(item, depthLeft - 1));
}

const coordinate = z.number().min(-LIMITS.coordinate).max(LIMITS.coordinate);
const extent = z.number().positive().max(LIMITS.coordinate);
// Read-only by type alone: zod's readonly() also freezes, which is slow for a level's many points.
type Pair = readonly [number, number];
const point: z.ZodType<Pair, Pair> = z.tuple([coordinate, coordinate]);
const ring: z.ZodType<readonly Pair[], readonly Pair[]> = z.array(point).min(2).max(LIMITS.pointsPerRing);
const color = z.string().regex(/^#[0-9a-fA-F]{6}$/, 'expected a colour such as "#ffcc88"');
const id = z.string().min(1).describe('Unique in the scene. If missing, derived from the kind and index.');
const name = z.string().default('').describe('A label for people; it need not be unique.');

// Checked in place: z.record would copy the object, and drop a key named "__proto__".
const properties = z
  .custom<Record<string, Json>>(
    (value) =>
      typeof value === 'object' && value !== null && !Array.isArray(value) && isJson(value, LIMITS.propertyDepth),
    `expected an object, with finite numbers and at most ${LIMITS.propertyDepth} levels`,
  )
  .optional()
  .meta({ type: 'object', description: 'Your own data. Gloam keeps it and does not read it.' });

const attachedTo = id.optional().describe('Id of a sprite that this moves with. Coordinates stay in world units.');

export const lightSchema = z.strictObject({
  id,
  name,
  position: point.describe('Centre, in world units.'),
  radius: z
    .number()
    .positive()
    .max(LIMITS.radius)
    .default(250)
    .describe('Distance at which the light fades to nothing.'),
  color: color.default('#ffffff').describe('Colour of the light.'),
  power: z.number().min(0).max(LIMITS.power).default(1).describe('Brightness at the centre; multiplies the colour.'),
  castsShadows: z.boolean().default(true).describe('Whether hulls block this light.'),
  enabled: z.boolean().default(true).describe('A disabled light adds nothing.'),
  preset: id.optional().describe('Id of a preset. The light follows it in each value that it does not override.'),
  attachedTo,
  properties,
});

export const hullSchema = z.strictObject({
  id,
  name,
  points: ring.describe('The outline, in world units and either winding.'),
  holes: z.array(ring).readonly().default([]).describe('Further rings. Inside is even-odd.'),
  open: z.boolean().default(false).describe('A polyline: the last point is not joined to the first.'),
  solid: z.boolean().default(false).describe('The inside is matter, not a room.'),
  enabled: z.boolean().default(true).describe('A disabled hull blocks nothing.'),
  attachedTo,
  properties,
});

export const spriteSchema = z.strictObject({
  id,
  name,
  image: z
    .string()
    .min(1)
    .regex(/^[^\\]*$/, 'expected a path with forward slashes')
    .describe('A PNG, JPEG or WebP file, relative to the scene file.'),
  position: point.default([0, 0]).describe('Top-left corner before rotation.'),
  scale: z
    .tuple([extent, extent])
    .readonly()
    .default([1, 1])
    .describe('World units for each image pixel, across and down.'),
  rotation: z.number().default(0).describe('Degrees clockwise about the centre.'),
  flipX: z.boolean().default(false).describe('Mirrors the image left to right.'),
  flipY: z.boolean().default(false).describe('Mirrors the image top to bottom.'),
  tint: color.default('#ffffff').describe('Multiplies the image.'),
  opacity: z.number().min(0).max(1).default(1).describe('0 is invisible, 1 is opaque.'),
  source: z
    .tuple([z.number().min(0), z.number().min(0), extent, extent])
    .readonly()
    .optional()
    .describe('The part of the image to draw, in pixels: x, y, width, height.'),
  filter: z.enum(['nearest', 'linear']).default('linear').describe('Nearest keeps pixel art sharp.'),
  prefab: id.optional().describe('Id of the prefab that this sprite, with what is attached to it, is an instance of.'),
  properties,
});

export const layerSchema = z
  .strictObject({
    id,
    name,
    plane: z
      .enum(['background', 'foreground'])
      .default('background')
      .describe('The background is lit; the foreground is not.'),
    space: z.enum(['world', 'screen']).default('world').describe('A screen layer ignores the camera. Foreground only.'),
    visible: z.boolean().default(true).describe('A hidden layer is not drawn.'),
    locked: z.boolean().default(false).describe('The sprites of a locked layer cannot be picked in the editor.'),
    opacity: z.number().min(0).max(1).default(1).describe('Multiplies the opacity of each sprite.'),
    blend: z
      .enum(['normal', 'add', 'multiply', 'screen'])
      .default('normal')
      .describe('How sprites mix with what is below.'),
    parallax: point.default([1, 1]).describe('How fast the layer scrolls: 1 with the world, 0 not at all.'),
    sortByY: z.boolean().default(false).describe('Draws sprites in the order of their bottom edges.'),
    lightStrength: z
      .number()
      .min(0)
      .max(1)
      .default(1)
      .describe('How strongly a background layer takes light and shadow.'),
    properties,
    sprites: z
      .array(spriteSchema)
      .max(LIMITS.sprites)
      .readonly()
      .default([])
      .describe('Drawn in order, the last on top.'),
  })
  .refine((layer) => layer.space === 'world' || layer.plane === 'foreground', {
    path: ['space'],
    error: 'only a layer whose plane is "foreground" can be in screen space',
  });

export const markerSchema = z.strictObject({
  id,
  name,
  type: z.string().default('').describe('What it means to the game, such as "spawn" or "trigger".'),
  position: point.describe('The point, or the top-left corner of the region.'),
  size: z.tuple([extent, extent]).readonly().optional().describe('Width and height of a region; a point has none.'),
  properties,
});

export const presetSchema = lightSchema.pick({
  id: true,
  name: true,
  radius: true,
  color: true,
  power: true,
  castsShadows: true,
});

export const prefabSchema = z.strictObject({
  id,
  name,
  sprite: spriteSchema
    .omit({ id: true, position: true, rotation: true, prefab: true })
    .describe('How each instance looks.'),
  hulls: z
    .array(hullSchema.omit({ id: true, attachedTo: true }))
    .max(LIMITS.prefabParts)
    .readonly()
    .default([])
    .describe('Relative to the top-left corner of the sprite.'),
  lights: z
    .array(lightSchema.omit({ id: true, attachedTo: true }))
    .max(LIMITS.prefabParts)
    .readonly()
    .default([])
    .describe('Relative to the top-left corner of the sprite.'),
});

export const lightingSchema = z
  .strictObject({
    ambient: color.default('#404040').describe('Light that is everywhere.'),
    blur: z.number().min(0).default(3).describe('Radius of the blur that softens shadows, in world units.'),
    texelSize: z
      .number()
      .min(1 / 16)
      .max(1024)
      .default(1)
      .describe('World units along one lightmap texel.'),
    maxLuminosity: z
      .number()
      .positive()
      .max(LIMITS.power)
      .default(2.5)
      .describe('The sum of the lights is clamped to this.'),
  })
  .refine(({ blur, texelSize }) => texelSize <= 0 || blur / texelSize <= LIMITS.blurTexels, {
    path: ['blur'],
    error: `spans more than ${LIMITS.blurTexels} texels; lower it or raise texelSize`,
  });

export const sceneSchema = z
  .strictObject({
    $schema: z.string().optional().describe('Path of the JSON Schema, for text editors.'),
    version: z.literal(SCENE_VERSION).describe('Version of the format.'),
    origin: point.default([0, 0]).describe('Top-left corner of the region that is baked.'),
    size: z.tuple([extent, extent]).readonly().describe('Width and height of the region that is baked.'),
    backgroundColor: color.default('#ffffff').describe('The bottom of the background plane. It is lit.'),
    lighting: lightingSchema.prefault({}).describe('Settings of the lightmap.'),
    gameCamera: z.tuple([extent, extent]).readonly().default([1280, 720]).describe('Size of the view in the game.'),
    project: z.string().min(1).optional().describe('A project file that shares presets and prefabs between scenes.'),
    properties,
    presets: z
      .array(presetSchema)
      .max(LIMITS.presets)
      .readonly()
      .default([])
      .describe('Light settings that lights stay linked to.'),
    prefabs: z
      .array(prefabSchema)
      .max(LIMITS.prefabs)
      .readonly()
      .default([])
      .describe('Sprites with their hulls and lights, for reuse.'),
    markers: z
      .array(markerSchema)
      .max(LIMITS.markers)
      .readonly()
      .default([])
      .describe('Points and regions for the game.'),
    lights: z.array(lightSchema).max(LIMITS.lights).readonly().default([]).describe('Point lights, in any order.'),
    hulls: z
      .array(hullSchema)
      .max(LIMITS.hulls)
      .readonly()
      .default([])
      .describe('Outlines that block light, in any order.'),
    layers: z
      .array(layerSchema)
      .max(LIMITS.layers)
      .readonly()
      .default([])
      .describe('Drawn in order within each plane.'),
  })
  .refine(
    ({ size, lighting: { texelSize } }) => texelSize <= 0 || Math.max(...size) / texelSize <= LIMITS.texelsPerSide,
    {
      path: ['size'],
      error: `spans more than ${LIMITS.texelsPerSide} texels a side; lower it or raise lighting.texelSize`,
    },
  );

export type Light = Readonly<z.output<typeof lightSchema>>;
export type Hull = Readonly<z.output<typeof hullSchema>>;
export type Sprite = Readonly<z.output<typeof spriteSchema>>;
export type Layer = Readonly<z.output<typeof layerSchema>>;
export type Lighting = Readonly<z.output<typeof lightingSchema>>;
export type Scene = Readonly<z.output<typeof sceneSchema>>;
export type Marker = Readonly<z.output<typeof markerSchema>>;
export type Preset = Readonly<z.output<typeof presetSchema>>;
export type Prefab = Readonly<z.output<typeof prefabSchema>>;
