import type { Point } from '../../geometry/box';
import { CHUNK, ID_MASK, type Chunks } from '../../scene/cells';
import { chunkWriter } from '../../scene/chunk-writer';
import { createTiles } from '../../scene/create';
import { EditError } from '../../scene/error';
import { LIMITS } from '../../scene/limits';
import type { TileGrid, Tiles } from '../../scene/schema';
import { MapError } from '../source-map';
import { isometricOriginX } from './bounds';
import { decodeCells } from './cells';
import { warnOfUnknownTiles, type MapContext } from './context';
import type { TiledLayer, TiledMap } from './document';
import type { FlatLayer } from './groups';
import { offHalfPixel } from './placement';
import { findTile } from './tilesets';

const MOST_CELLS = LIMITS.chunks * CHUNK * CHUNK;

function readChunks(layer: TiledLayer, { map, reading }: MapContext): Chunks {
  const { width = map.width, height = map.height, data } = layer;
  // An infinite layer with nothing painted has data that is empty.
  const isEmpty = data === undefined || (map.infinite && (typeof data === 'string' ? data.trim() : data).length === 0);
  const blocks = layer.chunks ?? (isEmpty ? [] : [{ x: 0, y: 0, width, height, data }]);
  const writer = chunkWriter();
  for (const block of blocks) {
    const count = block.width * block.height;
    reading.cells += count;
    if (reading.cells > MOST_CELLS)
      throw new MapError(`it passes the limit of ${MOST_CELLS.toLocaleString('en')} cells in all`);
    writer.setBlock(layer.x + block.x, layer.y + block.y, block.width, decodeCells(block.data, layer, count));
  }
  return writer.finish();
}

function idsIn(chunks: Chunks): number[] {
  const ids = new Set<number>();
  let previous = 0;
  for (const { cells } of chunks) {
    for (let index = 0; index < cells.length; index++) {
      if (cells[index] !== 0 && cells[index] !== previous) ids.add((previous = cells[index]) & ID_MASK);
    }
  }
  return [...ids].sort((a, b) => a - b);
}

/** The grid of a layer that is moved by `offset`. */
export function gridOf(map: TiledMap, offset: Point): TileGrid {
  const left = map.orientation === 'isometric' ? isometricOriginX(map) - map.tilewidth / 2 : 0;
  return {
    type: map.orientation,
    cellSize: [map.tilewidth, map.tileheight],
    offset: offHalfPixel([offset[0] + left, offset[1]]),
    order: map.renderorder,
    staggerAxis: map.staggeraxis,
    staggerIndex: map.staggerindex,
    hexSide: map.hexsidelength,
  };
}

export function readTiles({ source, name, offset }: FlatLayer, context: MapContext): Tiles {
  const { map, path, tilesets } = context;
  let chunks: Chunks;
  try {
    chunks = readChunks(source, context);
  } catch (error) {
    if (!(error instanceof MapError || error instanceof EditError)) throw error;
    throw new MapError(`${path}: layer "${name}": ${error.message}`, { cause: error });
  }
  warnOfUnknownTiles(
    context,
    name,
    idsIn(chunks).filter((id) => !findTile(tilesets, id)),
  );
  const empty = createTiles({
    grid: gridOf(map, offset),
    tilesets: tilesets.map(({ firstId, tileset }) => ({ tileset: tileset.drawn.id, firstId })),
  });
  return { ...empty, chunks };
}
