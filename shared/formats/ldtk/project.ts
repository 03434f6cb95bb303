// The parts of LDtk's JSON that Gloam reads. What came after version 0.9 is optional.
import { strFromU8 } from 'fflate';
import * as z from 'zod';
import { messageOf, SceneError } from '../../scene/error';
import { coordinate, extent, imagePart, json, point, size } from '../../scene/fields';
import { isObject, parseJson } from '../../scene/json';
import { isCoordinate, LIMITS } from '../../scene/limits';
import { MapError, type MapFiles } from '../source-map';

const fraction = z.number().min(0).max(1);
const color = z
  .string()
  .regex(/^#[0-9a-f]{6}$/i, 'expected a colour')
  .toLowerCase();
const list = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> => z.array(item).default([]);

export interface Tile {
  /** Top-left corner in the layer. */
  readonly px: readonly [number, number];
  readonly t: number;
  /** Bit 0 mirrors left to right, bit 1 top to bottom. */
  readonly f: number;
  readonly a?: number;
}

const isId = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0 && Number(value) < 2 ** 27;

function isTile(tile: unknown): boolean {
  if (!isObject(tile)) return false;
  const { px, t, f, a = 1 } = tile;
  if (!Array.isArray(px) || !isCoordinate(px[0]) || !isCoordinate(px[1])) return false;
  return isId(t) && isId(f) && typeof a === 'number' && a >= 0 && a <= 1;
}

// These lists run to millions, so they are checked in place and not copied.
const tiles = z.custom<readonly Tile[]>((all) => Array.isArray(all) && all.every(isTile), 'expected a list of tiles');
const values = z.custom<readonly number[]>((all) => Array.isArray(all) && all.every(isId), 'expected whole numbers');

const fields = list(z.object({ __identifier: z.string(), __value: json.default(null) }));

const tileRectangle = z.union([
  z.object({ tilesetUid: z.number(), srcRect: imagePart }),
  z
    .object({ tilesetUid: z.number(), x: coordinate.min(0), y: coordinate.min(0), w: extent, h: extent })
    .transform(({ tilesetUid, x, y, w, h }) => ({ tilesetUid, srcRect: [x, y, w, h] as const })),
]);

const entity = z.object({
  __identifier: z.string(),
  __pivot: point,
  __tile: tileRectangle.nullish(),
  __smartColor: color.optional(),
  iid: z.string().optional(),
  defUid: z.number(),
  px: point,
  width: coordinate.min(0),
  height: coordinate.min(0),
  fieldInstances: fields,
});

const layer = z.object({
  __identifier: z.string(),
  __type: z.string(),
  __cWid: z.int().min(0),
  __cHei: z.int().min(0),
  __gridSize: extent.min(1),
  __opacity: fraction.default(1),
  __pxTotalOffsetX: coordinate.default(0),
  __pxTotalOffsetY: coordinate.default(0),
  __tilesetDefUid: z.number().nullish(),
  layerDefUid: z.number(),
  visible: z.boolean().default(true),
  intGridCsv: values.default([]),
  autoLayerTiles: tiles.default([]),
  gridTiles: tiles.default([]),
  entityInstances: list(entity),
});

export const levelSchema = z.object({
  identifier: z.string(),
  iid: z.string().optional(),
  uid: z.number(),
  worldX: coordinate.default(0),
  worldY: coordinate.default(0),
  worldDepth: z.number().default(0),
  pxWid: extent,
  pxHei: extent,
  __bgColor: color.optional(),
  bgRelPath: z.string().nullish(),
  bgPos: z.string().nullish(),
  bgPivotX: fraction.default(0.5),
  bgPivotY: fraction.default(0.5),
  __bgPos: z.object({ topLeftPx: point, scale: size, cropRect: imagePart }).nullish(),
  externalRelPath: z.string().nullish(),
  fieldInstances: fields,
  layerInstances: z.array(layer).max(LIMITS.layers).nullish(),
});

export const layerDefinition = z.object({
  uid: z.number(),
  intGridValues: list(z.object({ value: z.int(), identifier: z.string().nullish(), color: color.default('#000000') })),
  parallaxFactorX: coordinate.default(0),
  parallaxFactorY: coordinate.default(0),
  parallaxScaling: z.boolean().default(true),
  tilePivotX: fraction.default(0),
  tilePivotY: fraction.default(0),
});

const entityDefinition = z.object({
  uid: z.number(),
  color: color.optional(),
  tileRenderMode: z.string().default('FitInside'),
  tileOpacity: fraction.default(1),
  nineSliceBorders: list(coordinate.min(0)),
});

const tilesetDefinition = z.object({
  uid: z.number(),
  identifier: z.string(),
  relPath: z.string().nullish(),
  embedAtlas: z.string().nullish(),
  __cWid: z.int().min(0),
  __cHei: z.int().min(0),
  tileGridSize: z.int().positive(),
  spacing: z.int().min(0).default(0),
  padding: z.int().min(0).default(0),
  enumTags: list(z.object({ enumValueId: z.string(), tileIds: values })),
  customData: list(z.object({ tileId: z.int(), data: z.string() })),
});

const world = { worldLayout: z.string().nullish(), levels: list(levelSchema) };

export const projectSchema = z.object({
  defs: z.object({
    layers: list(layerDefinition),
    entities: list(entityDefinition),
    tilesets: list(tilesetDefinition),
  }),
  ...world,
  worlds: list(z.object({ identifier: z.string(), ...world })),
});

export type Definitions = z.output<typeof projectSchema>['defs'];
export type Level = z.output<typeof levelSchema>;
export type LayerInstance = z.output<typeof layer>;
export type Entity = z.output<typeof entity>;
export type Field = z.output<typeof fields>[number];
export type LayerDefinition = z.output<typeof layerDefinition>;
export type EntityDefinition = z.output<typeof entityDefinition>;
export type TilesetDefinition = z.output<typeof tilesetDefinition>;

export async function readJson(path: string, files: MapFiles): Promise<unknown> {
  const bytes = await files.bytes(path).catch((error: unknown) => {
    throw new MapError(`Cannot read ${path}: ${messageOf(error)}`);
  });
  try {
    return parseJson(strFromU8(bytes));
  } catch (error) {
    throw error instanceof SceneError ? new MapError(`${path}: ${error.message}`) : error;
  }
}

export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown, path: string): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const problems = error.issues.slice(0, 3).map((issue) => `${z.core.toDotPath(issue.path)}: ${issue.message}`);
  throw new MapError(`${path} is not as LDtk writes it. ${problems.join('; ')}`);
}
