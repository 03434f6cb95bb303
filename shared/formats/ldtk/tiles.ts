import type { Point } from '../../geometry/box';
import { FLIP_X, FLIP_Y, type Chunks } from '../../scene/cells';
import { chunkWriter } from '../../scene/chunk-writer';
import { createSprite, createTiles } from '../../scene/create';
import type { Layer, Sprite, Tiles } from '../../scene/schema';
import { tileArt } from '../../scene/tiles';
import { sheetId } from '../link/sheets';
import { MapError, type IntGrid, type SourceObject } from '../source-map';
import { uniqueIds } from '../unique-ids';
import type { Context } from './context';
import { boxOutline } from './entities';
import type { LayerInstance, Tile } from './project';
import { stack } from './stacking';
import type { Atlas } from './tilesets';

function onGrid(layer: LayerInstance, tilesets: Tiles['tilesets'], chunks: Chunks): Tiles {
  const { __gridSize: size, __pxTotalOffsetX: x, __pxTotalOffsetY: y } = layer;
  return { ...createTiles({ grid: { cellSize: [size, size], offset: [x, y] } }), tilesets, chunks };
}

export function readIntGrid(layer: LayerInstance, context: Context): IntGrid {
  const { __identifier: name, __cWid: columns, __cHei: rows, intGridCsv, layerDefUid } = layer;
  if (intGridCsv.length !== columns * rows)
    throw new MapError(`layer "${name}" has ${intGridCsv.length} IntGrid values for ${columns} × ${rows} cells`);
  const writer = chunkWriter();
  writer.setBlock(0, 0, columns, intGridCsv);
  const values = context.layers.get(layerDefUid)?.intGridValues ?? [];
  return {
    id: String(layerDefUid),
    name,
    cells: onGrid(layer, [], writer.finish()),
    values: values.map(({ value, identifier }) => ({ value, name: identifier ?? '' })),
  };
}

/** An IntGrid as cells of its values' colours. */
export function coloredCells(layer: LayerInstance, { swatches }: Context): Tiles {
  return onGrid(layer, [{ tileset: swatches.atlas.tileset.id, firstId: 1 }], swatches.chunksOf(layer));
}

function fittedChunks(tiles: readonly Tile[], cellSize: number): Chunks {
  const writer = chunkWriter();
  for (const { px, t, f } of tiles)
    writer.set(px[0] / cellSize, px[1] / cellSize, (t + 1) | (f & 1 ? FLIP_X : 0) | (f & 2 ? FLIP_Y : 0));
  return writer.finish();
}

/**
 * One of LDtk's layers as one or more like `blank`, all of its name. A loose tile is a sprite, and if its tileset says
 * something of it an object too, so that rules find it.
 */
export function readTiles(
  layer: LayerInstance,
  blank: Layer,
  atlas: Atlas,
  context: Context,
): { layers: Layer[]; objects: SourceObject[] } {
  const { tileset, image, facts } = atlas;
  const { __identifier: name, __gridSize: cellSize } = layer;
  const [tileSize] = tileset.tileSize;
  const { tilePivotX = 0, tilePivotY = 0 } = context.layers.get(layer.layerDefUid) ?? {};
  const shift: Point = [tilePivotX * (cellSize - tileSize), tilePivotY * (cellSize - tileSize)];

  const all = layer.autoLayerTiles.concat(layer.gridTiles);
  const tiles = all.filter(({ t }) => t < tileset.count);
  if (tiles.length < all.length)
    context.warn(`Some tiles of layer "${name}" are not drawn: they lie outside tileset "${tileset.name}".`);

  const look = createSprite({ image, filter: 'nearest' });
  const idOf = uniqueIds();
  const objects: SourceObject[] = [];
  function loosen({ px, t: tile, f, a: opacity = 1 }: Tile): Sprite {
    const id = idOf(`${blank.id}@${px.join()}`);
    const position: Point = [px[0] + shift[0] + layer.__pxTotalOffsetX, px[1] + shift[1] + layer.__pxTotalOffsetY];
    const known = facts.get(tile);
    if (known) {
      const outline = boxOutline(position, tileset.tileSize);
      const { classes, properties } = known;
      objects.push({
        id,
        name: '',
        class: classes[0] ?? '',
        layer: name,
        outline,
        properties,
        tile: { tileset: tileset.id, tile },
      });
    }
    return { ...look, ...tileArt(tileset, tile), id, position, opacity, flipX: (f & 1) !== 0, flipY: (f & 2) !== 0 };
  }

  const layers = stack(tiles, { cellSize, tileSize, shift }).map(({ fitted, loose }, index) => ({
    ...blank,
    id: sheetId(blank.id, index),
    tiles: onGrid(layer, [{ tileset: tileset.id, firstId: 1 }], fittedChunks(fitted, cellSize)),
    sprites: loose.map(loosen),
  }));
  return { layers, objects };
}
