import * as z from 'zod';
import { exportSchema } from './export-schema';
import {
  color,
  colorKey,
  duration,
  filter,
  id,
  image,
  imagePart,
  name,
  point,
  properties,
  size,
  surfaceMaps,
} from './fields';
import { FILLED } from './filled';
import { groupSchema, hullSchema, lightingSchema, lightSchema, zoneSchema } from './light-schema';
import { LIMITS } from './limits';
import { linkSchema } from './link-schema';
import { tilesetSchema, tilesSchema } from './tile-schema';
import { propSchema, sunSchema, terrainSchema } from './world-schema';

export const SCENE_VERSION = 1;

export { groupSchema, hullSchema, lightingSchema, lightSchema, zoneSchema };
export type { Falloff, Group, Hull, Light, LightAnimation, Lighting, Zone } from './light-schema';
export type { ExportSettings, TargetName } from './export-schema';
export type { Json } from './fields';
export type { BlockRule, LightRule, Link, Override, Rules } from './link-schema';
export type { TileGrid, Tiles, Tileset } from './tile-schema';
export type { HeightmapSettings, Prop, ScatterRule, Sun, Terrain, TerrainSettings } from './world-schema';

export const spriteSchema = z.strictObject({
  id,
  name,
  image,
  position: point.default(FILLED.sprite.position).describe('Top-left corner before rotation.'),
  scale: size.default(FILLED.sprite.scale).describe('World units for each image pixel, across and down.'),
  rotation: z.number().default(FILLED.sprite.rotation).describe('Degrees clockwise about the centre.'),
  flipX: z.boolean().default(FILLED.sprite.flipX).describe('Mirrors the image left to right.'),
  flipY: z.boolean().default(FILLED.sprite.flipY).describe('Mirrors the image top to bottom.'),
  tint: color.default(FILLED.sprite.tint).describe('Multiplies the image.'),
  opacity: z.number().min(0).max(1).default(FILLED.sprite.opacity).describe('0 is invisible, 1 is opaque.'),
  source: imagePart.optional(),
  filter: filter.default(FILLED.sprite.filter),
  colorKey,
  ...surfaceMaps,
  lightAtFoot: z
    .boolean()
    .optional()
    .describe('Takes the light at the middle of its bottom edge, as a standing thing does.'),
  repeat: z.enum(['x', 'y', 'both']).optional().describe('Repeats the sprite without end along these axes.'),
  frames: z
    .array(z.strictObject({ image, source: imagePart, duration }))
    .min(1)
    .readonly()
    .optional()
    .describe("Shown in turn, in a loop, each stretched over the sprite's rectangle."),
  prefab: id.optional().describe('Id of the prefab that this sprite, with what is attached to it, is an instance of.'),
  properties,
});

export const layerSchema = z
  .strictObject({
    id,
    name,
    plane: z
      .enum(['background', 'foreground'])
      .default(FILLED.layer.plane)
      .describe('The background is lit; the foreground is not.'),
    space: z
      .enum(['world', 'screen'])
      .default(FILLED.layer.space)
      .describe('A screen layer ignores the camera. Foreground only.'),
    visible: z.boolean().default(FILLED.layer.visible).describe('A hidden layer is not drawn.'),
    locked: z
      .boolean()
      .default(FILLED.layer.locked)
      .describe('The sprites of a locked layer cannot be picked in the editor.'),
    opacity: z
      .number()
      .min(0)
      .max(1)
      .default(FILLED.layer.opacity)
      .describe('Multiplies the opacity of each tile and sprite.'),
    tint: color.default(FILLED.layer.tint).describe('Multiplies each tile and sprite.'),
    blend: z
      .enum(['normal', 'add', 'multiply', 'screen'])
      .default(FILLED.layer.blend)
      .describe('How sprites mix with what is below.'),
    parallax: point
      .default(FILLED.layer.parallax)
      .describe('How fast the layer scrolls: 1 with the world, 0 not at all.'),
    parallaxOrigin: point
      .default(FILLED.layer.parallaxOrigin)
      .describe('Parallax shifts nothing while this point is in the middle of the view.'),
    sortByY: z.boolean().default(FILLED.layer.sortByY).describe('Draws sprites in the order of their bottom edges.'),
    lightStrength: z
      .number()
      .min(0)
      .max(1)
      .default(FILLED.layer.lightStrength)
      .describe('How strongly a background layer takes light and shadow.'),
    properties,
    tiles: tilesSchema.optional().describe('A grid of tiles, drawn below the sprites.'),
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
  type: z.string().default(FILLED.marker.type).describe('What it means to the game, such as "spawn" or "trigger".'),
  position: point.describe('The point, or the top-left corner of the region.'),
  size: size.optional().describe('Width and height of a region; a point has none.'),
  properties,
});

export const presetSchema = lightSchema.pick({
  id: true,
  name: true,
  radius: true,
  color: true,
  power: true,
  castsShadows: true,
  sourceRadius: true,
  cone: true,
  rim: true,
  length: true,
  cookie: true,
  falloff: true,
  negative: true,
  height: true,
  animation: true,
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

export const sceneSchema = z
  .strictObject({
    $schema: z.string().optional().describe('Path of the JSON Schema, for text editors.'),
    version: z.literal(SCENE_VERSION).describe('Version of the format.'),
    origin: point.default(FILLED.scene.origin).describe('Top-left corner of the region that is baked.'),
    size: size.describe('Width and height of the region that is baked.'),
    backgroundColor: color
      .default(FILLED.scene.backgroundColor)
      .describe('The bottom of the background plane. It is lit.'),
    lighting: lightingSchema.prefault({}).describe('Settings of the lightmap.'),
    gameCamera: size.default(FILLED.scene.gameCamera).describe('Size of the view in the game.'),
    project: z.string().min(1).optional().describe('A project file that shares presets and prefabs between scenes.'),
    shareRules: z.boolean().optional().describe("The link's rules are those of the project file."),
    export: exportSchema.optional().describe('How the scene was last exported, which a bake repeats.'),
    properties,
    link: linkSchema.optional().describe('The Tiled or LDtk map that this scene lights.'),
    sun: sunSchema.optional().describe('Light from the sky, with shadows as long as things are high.'),
    terrain: terrainSchema.optional().describe('An endless landscape, below the background layers.'),
    props: z.array(propSchema).max(LIMITS.props).readonly().default([]).describe('3D models that stand on the ground.'),
    tilesets: z.array(tilesetSchema).max(LIMITS.tilesets).readonly().default([]).describe('The art of tile layers.'),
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
    groups: z
      .array(groupSchema)
      .max(LIMITS.groups)
      .refine(
        (groups) => new Set(groups.map(({ name }) => name)).size === groups.length,
        'two groups have the same name',
      )
      .readonly()
      .default([])
      .describe('The state of groups of lights. One that is not listed is on, and white.'),
    zones: z
      .array(zoneSchema)
      .max(LIMITS.zones)
      .readonly()
      .default([])
      .describe('Areas with an ambient light of their own, the last on top.'),
    lights: z.array(lightSchema).max(LIMITS.lights).readonly().default([]).describe('Lights, in any order.'),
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

export type Sprite = Readonly<z.output<typeof spriteSchema>>;
export type Layer = Readonly<z.output<typeof layerSchema>>;
export type Scene = Readonly<z.output<typeof sceneSchema>>;
export type Marker = Readonly<z.output<typeof markerSchema>>;
export type Preset = Readonly<z.output<typeof presetSchema>>;
export type Prefab = Readonly<z.output<typeof prefabSchema>>;
