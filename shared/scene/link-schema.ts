import * as z from 'zod';
import { extent, json, jsonObject, path, point, size } from './fields';

const layer = z.string().describe('Name of a layer of the map.');
const className = z.string().describe('Class of a tile or object, or the name of an entity.');
const tilesetName = z.string().describe('Name of a tileset of the map.');

const blockRuleSchema = z.discriminatedUnion('by', [
  z.strictObject({ by: z.literal('layer'), layer }),
  z.strictObject({ by: z.literal('class'), class: className }),
  z.strictObject({ by: z.literal('property'), property: z.string(), value: json.optional() }),
  z.strictObject({ by: z.literal('tiles'), tileset: tilesetName, tiles: z.array(z.int().min(0)).readonly() }),
  z.strictObject({ by: z.literal('collision'), layer: layer.optional() }),
  z.strictObject({ by: z.literal('objects'), layer: layer.optional(), class: className.optional() }),
  z.strictObject({ by: z.literal('intGrid'), layer, values: z.array(z.string()).readonly() }),
]);

const lightRuleSchema = z.strictObject({
  class: className.optional(),
  tileset: tilesetName.optional(),
  tile: z.int().min(0).optional().describe('A tile of that tileset, counting from 0.'),
  preset: z.string().min(1).describe('Id of the preset that it becomes.'),
  colorProperty: z.string().optional().describe('The property that gives its colour.'),
  radiusProperty: z.string().optional().describe('The property that gives its radius.'),
  radiusScale: extent.default(1).describe('World units for each unit of that property.'),
});

export const rulesSchema = z.strictObject({
  blocks: z.array(blockRuleSchema).readonly().default([]).describe('What blocks light.'),
  lights: z.array(lightRuleSchema).readonly().default([]).describe('What gives light.'),
  foreground: z.array(layer).readonly().default([]).describe('The layers that are not lit.'),
});

const overrideSchema = z.strictObject({
  id: z.string().min(1).describe('Id of something that the link derives.'),
  removed: z.boolean().optional(),
  moved: point.optional().describe('How far it lies from where the map puts it.'),
  fields: jsonObject.optional().meta({ type: 'object', description: 'Values that replace the derived ones.' }),
});

const anchorSchema = z.strictObject({
  origin: point,
  size,
  landmarks: z.array(z.strictObject({ key: z.string(), at: point })).readonly(),
});

const carrierSchema = z.strictObject({
  id: z.string().min(1),
  position: point,
  rotation: z.number().default(0),
  scale: size.default([1, 1]),
  flipX: z.boolean().default(false),
  flipY: z.boolean().default(false),
});

export const linkSchema = z.strictObject({
  map: path.describe('A Tiled map or LDtk project, relative to the scene file.'),
  level: z.string().optional().describe('Id of the level, in a file that has several.'),
  shift: point.optional().describe('How far the map has moved since the things placed on it last followed.'),
  layerOrder: z.array(z.string()).readonly().optional().describe("Ids of the map's layers and the scene's, in order."),
  anchor: anchorSchema.optional().describe('The map as last seen, to notice when a resize shifts it.'),
  carriers: z
    .array(carrierSchema)
    .readonly()
    .optional()
    .describe("The map's sprites that things are attached to, as last seen."),
  rules: rulesSchema.optional().describe('If missing, they come from the project or are guessed.'),
  overrides: z.array(overrideSchema).readonly().default([]).describe('Edits of what the link derives.'),
});

export type Rules = Readonly<z.output<typeof rulesSchema>>;
export type BlockRule = Rules['blocks'][number];
export type LightRule = Rules['lights'][number];
export type Link = Readonly<z.output<typeof linkSchema>>;
export type Override = Link['overrides'][number];
