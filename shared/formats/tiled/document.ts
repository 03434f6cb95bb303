// Tiled's files in the shape of its JSON format, which `xml.ts` gives the XML format too. XML has only text, so each
// number and flag may arrive as a string. Unknown keys are skipped, as Tiled's specification asks.
import * as z from 'zod';
import { clamp } from '../../geometry/scalar';
import { jsonObject } from '../../scene/fields';
import { isObject } from '../../scene/json';
import { LIMITS } from '../../scene/limits';
import { readProperties } from './properties';

const TOO_FAR = `expected a number within ±${LIMITS.coordinate}`;
const number = z.coerce.number('expected a number').min(-LIMITS.coordinate, TOO_FAR).max(LIMITS.coordinate, TOO_FAR);
const whole = number.int();
const count = whole.min(0);
const gid = z.coerce.number('expected a tile id').int().min(0).max(0xffffffff);
const text = z.coerce.string();
const flag = z.unknown().transform((value) => ![false, 0, '0', 'false'].includes(value as string));
const point = z.object({ x: number.default(0), y: number.default(0) });
const opacity = number.transform((value) => clamp(value, 0, 1));

export interface Color {
  /** `#rrggbb`. */
  readonly rgb: string;
  readonly alpha: number;
}

/** Tiled writes `#rrggbb` or `#aarrggbb`, and a colour key without the `#`. */
const color = z
  .string()
  .regex(/^(#?([0-9a-f]{2})?[0-9a-f]{6})?$/i, 'expected a colour such as "#ffcc88"')
  .transform((value): Color | undefined => {
    if (value === '') return undefined;
    const alpha = value.length >= 8 ? parseInt(value.slice(-8, -6), 16) / 255 : 1;
    return { rgb: `#${value.slice(-6).toLowerCase()}`, alpha };
  })
  .optional();

const properties = z.unknown().transform(readProperties).pipe(jsonObject).prefault([]);

/** An image, whose stated size stands in when the file cannot be read. */
const picture = {
  image: text.optional(),
  imagewidth: count.optional(),
  imageheight: count.optional(),
  transparentcolor: color,
  /** XML can hold an image's bytes in place of its path. */
  embeddedimage: flag.optional(),
};

/** Nothing has a default, so that what an instance leaves out comes from its template. */
const objectSchema = z
  .object({
    id: count,
    name: text,
    type: text,
    class: text,
    template: text,
    x: number,
    y: number,
    width: number,
    height: number,
    rotation: number,
    opacity,
    visible: flag,
    gid,
    point: flag,
    ellipse: flag,
    capsule: flag,
    polygon: z.array(point).max(LIMITS.pointsPerRing),
    polyline: z.array(point).max(LIMITS.pointsPerRing),
    text: z.object({ text: text.default('') }),
  })
  .partial()
  .extend({ properties });

const data = z.custom<string | readonly unknown[]>(
  (value) => typeof value === 'string' || Array.isArray(value),
  'expected text or a list of tile ids',
);

const layerFields = z.object({
  type: text,
  id: count.optional(),
  name: text.default(''),
  class: text.default(''),
  visible: flag.default(true),
  opacity: opacity.default(1),
  tintcolor: color,
  mode: text.default('normal'),
  x: number.default(0),
  y: number.default(0),
  offsetx: number.optional(),
  offsety: number.optional(),
  parallaxx: number.default(1),
  parallaxy: number.default(1),
  properties,
  width: count.optional(),
  height: count.optional(),
  encoding: text.optional(),
  compression: text.optional(),
  data: data.optional(),
  chunks: z.array(z.object({ x: whole, y: whole, width: count, height: count, data })).optional(),
  draworder: text.default('topdown'),
  objects: z.array(objectSchema).max(LIMITS.sprites).default([]),
  ...picture,
  repeatx: flag.default(false),
  repeaty: flag.default(false),
});

export type TiledLayer = z.output<typeof layerFields> & { readonly layers: readonly TiledLayer[] };

const layerSchema: z.ZodType<TiledLayer> = layerFields.extend({
  layers: z.lazy(() => z.array(layerSchema)).default([]),
});

const tileSchema = z.object({
  id: count,
  type: text.optional(),
  class: text.optional(),
  properties,
  ...picture,
  x: count.default(0),
  y: count.default(0),
  width: count.optional(),
  height: count.optional(),
  objectgroup: z.object({ objects: z.array(objectSchema).default([]) }).optional(),
  animation: z.array(z.object({ tileid: count, duration: count })).default([]),
});

/** Before 1.2, JSON kept tiles in an object by id, and their properties in a second one. */
function withTileList(tileset: unknown): unknown {
  if (!isObject(tileset) || Array.isArray(tileset.tiles)) return tileset;
  const tiles = isObject(tileset.tiles) ? tileset.tiles : {};
  const values = isObject(tileset.tileproperties) ? tileset.tileproperties : {};
  const ids = Object.keys({ ...tiles, ...values });
  return { ...tileset, tiles: ids.map((id) => ({ properties: values[id], ...(tiles[id] as object), id })) };
}

export const tilesetSchema = z.preprocess(
  withTileList,
  z.object({
    name: text.default(''),
    tilewidth: count,
    tileheight: count,
    margin: count.default(0),
    spacing: count.default(0),
    columns: count.optional(),
    ...picture,
    tileoffset: point.default({ x: 0, y: 0 }),
    objectalignment: z
      .enum('unspecified topleft top topright left center right bottomleft bottom bottomright'.split(' '))
      .default('unspecified'),
    tilerendersize: z.enum(['tile', 'grid']).default('tile'),
    fillmode: z.enum(['stretch', 'preserve-aspect-fit']).default('stretch'),
    properties,
    tiles: z.array(tileSchema),
  }),
);

/** Either names a file, or is the tileset itself. */
const tilesetEntry = z.looseObject({ firstgid: gid.min(1), source: text.optional() });

export const mapSchema = z.object({
  orientation: z.enum(['orthogonal', 'isometric', 'staggered', 'hexagonal'], {
    error: ({ input }) =>
      `${JSON.stringify(input)} is not supported: use orthogonal, isometric, staggered or hexagonal`,
  }),
  renderorder: z.enum(['right-down', 'right-up', 'left-down', 'left-up']).default('right-down'),
  width: count.default(0),
  height: count.default(0),
  tilewidth: count.min(1),
  tileheight: count.min(1),
  hexsidelength: count.default(0),
  staggeraxis: z.enum(['x', 'y']).default('y'),
  staggerindex: z.enum(['odd', 'even']).default('odd'),
  parallaxoriginx: number.default(0),
  parallaxoriginy: number.default(0),
  infinite: flag.default(false),
  backgroundcolor: color,
  properties,
  tilesets: z.array(tilesetEntry).default([]),
  layers: z.array(layerSchema),
});

export const templateSchema = z.object({ tileset: tilesetEntry.optional(), object: objectSchema });

export const worldSchema = z.object({
  maps: z.array(z.object({ fileName: z.string(), x: number.default(0), y: number.default(0) })).default([]),
  patterns: z
    .array(
      z.object({
        regexp: z.string(),
        multiplierX: number.default(1),
        multiplierY: number.default(1),
        offsetX: number.default(0),
        offsetY: number.default(0),
      }),
    )
    .default([]),
});

export type TiledMap = z.output<typeof mapSchema>;
export type TiledTileset = z.output<typeof tilesetSchema>;
export type TiledTile = z.output<typeof tileSchema>;
export type TiledObject = z.output<typeof objectSchema>;
export type TilesetEntry = z.output<typeof tilesetEntry>;
export type TiledWorld = z.output<typeof worldSchema>;
