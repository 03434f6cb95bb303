import * as z from 'zod';
import { parseCellRows } from './cell-text';
import { CHUNK, chunkOrder, ID_MASK, type Chunks } from './cells';
import { SceneError } from './error';
import { colorKey, duration, filter, id, image, imagePart, name, point, properties, size, surfaceMaps } from './fields';
import { FILLED } from './filled';
import { hullSchema } from './light-schema';
import { LIMITS } from './limits';

const count = z.int().min(0).max(ID_MASK);
const tile = count.describe('A tile of this tileset, counting from 0.');

const tileImageSchema = z.strictObject({ tile, image, source: imagePart, ...surfaceMaps });

const animationSchema = z.strictObject({
  tile,
  frames: z.array(z.strictObject({ tile, duration })).min(1).readonly().describe('Shown in turn, in a loop.'),
});

export const tilesetSchema = z.strictObject({
  id,
  name,
  image: image.optional().describe('The atlas. A collection has `images` instead.'),
  ...surfaceMaps,
  tileSize: size.describe('Of each tile of the atlas, in pixels.'),
  columns: count.min(1).default(FILLED.tileset.columns).describe('Tiles in each row of the atlas.'),
  count: count.default(FILLED.tileset.count).describe('Tiles in the atlas.'),
  margin: count.default(FILLED.tileset.margin).describe('Pixels left of and above the first tile.'),
  spacing: count.default(FILLED.tileset.spacing).describe('Pixels between tiles.'),
  colorKey,
  filter: filter.default(FILLED.tileset.filter),
  offset: point.default(FILLED.tileset.offset).describe('Moves each tile when it is drawn, in its own pixels.'),
  renderSize: z
    .enum(['tile', 'stretch', 'fit'])
    .default(FILLED.tileset.renderSize)
    .describe('A tile keeps its size, is stretched over its cell, or is fitted in its cell and keeps its shape.'),
  solid: z.array(tile).readonly().default([]).describe('The tiles that block light.'),
  properties,
  images: z.array(tileImageSchema).readonly().default([]).describe('Tiles that each have an image of their own.'),
  animations: z.array(animationSchema).readonly().default([]).describe('Tiles that show other tiles in turn.'),
});

export const gridSchema = z.strictObject({
  type: z.enum(['orthogonal', 'isometric', 'staggered', 'hexagonal']).default(FILLED.grid.type),
  cellSize: size.describe('Width and height of the box around a cell.'),
  offset: point
    .default(FILLED.grid.offset)
    .describe('Top-left corner of the box around cell (0, 0), before any stagger.'),
  order: z
    .enum(['right-down', 'right-up', 'left-down', 'left-up'])
    .default(FILLED.grid.order)
    .describe('The order in which an orthogonal grid is drawn.'),
  staggerAxis: z
    .enum(['x', 'y'])
    .default(FILLED.grid.staggerAxis)
    .describe('Columns (x) or rows (y) are shifted by half a cell.'),
  staggerIndex: z.enum(['odd', 'even']).default(FILLED.grid.staggerIndex).describe('Which of them are shifted.'),
  hexSide: count.default(FILLED.grid.hexSide).describe("Length of a hexagon's sides that run along the stagger axis."),
});

const isRows = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((row) => typeof row === 'string');

/** Text in a file, and the array itself in a scene that is checked again. */
export const cells = z
  .custom<Uint32Array | readonly string[]>(
    (value) => isRows(value) || (value instanceof Uint32Array && value.length === CHUNK * CHUNK),
    'expected a list of rows such as "0*3 7 12h"',
  )
  .meta({ type: 'array', items: { type: 'string' }, description: 'Rows of tile ids, such as "0*3 7 12h".' })
  .transform((value, context): Uint32Array => {
    try {
      return value instanceof Uint32Array ? value : parseCellRows(value);
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      context.issues.push({ code: 'custom', message: error.message, input: value });
      return z.NEVER;
    }
  });

const chunkStart = z
  .int()
  .min(-LIMITS.cell)
  .max(LIMITS.cell - CHUNK)
  .multipleOf(CHUNK, `expected a multiple of ${CHUNK}`);

const chunksSchema = z
  .array(z.strictObject({ x: chunkStart, y: chunkStart, cells }))
  .readonly()
  .transform((chunks, context): Chunks => {
    const sorted = [...chunks].sort(chunkOrder);
    const twin = sorted.find((chunk, index) => index > 0 && chunkOrder(sorted[index - 1], chunk) === 0);
    if (twin)
      context.issues.push({ code: 'custom', message: `two chunks start at (${twin.x}, ${twin.y})`, input: chunks });
    return sorted;
  });

export const tilesSchema = z.strictObject({
  grid: gridSchema,
  solid: z.boolean().default(FILLED.tiles.solid).describe('Every tile of the layer blocks light.'),
  inside: hullSchema.shape.inside.describe('How its solid tiles take light from without. Default "dark".'),
  depth: hullSchema.shape.depth,
  tilesets: z
    .array(z.strictObject({ tileset: id.describe('Id of a tileset.'), firstId: count.min(1) }))
    .max(LIMITS.tilesets)
    .readonly()
    .default([])
    .describe('A cell belongs to the tileset with the greatest `firstId` that is not above its id.'),
  chunks: chunksSchema.default([]).describe(`Squares of ${CHUNK} by ${CHUNK} cells.`),
});

export type Tileset = Readonly<z.output<typeof tilesetSchema>>;
export type TileGrid = Readonly<z.output<typeof gridSchema>>;
export type Tiles = Readonly<z.output<typeof tilesSchema>>;
