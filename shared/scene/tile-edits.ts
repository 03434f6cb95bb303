// Edits of tilesets and tile layers, under the rules stated in edits.ts.
import { boxAt, type Box, type Point } from '../geometry/box';
import { forEachCell, ID_MASK } from './cells';
import { checked, counted, patched } from './checks';
import { chunkWriter, type ChunkWriter } from './chunk-writer';
import { findLayer } from './entities';
import { EditError } from './error';
import { cellNeighbours, cellOrigin, isStaggered } from './grid';
import { mapped, withFields, without } from './identity';
import { LIMITS } from './limits';
import type { Scene } from './schema';
import { gridSchema, tilesetSchema, tilesSchema, type TileGrid, type Tiles, type Tileset } from './tile-schema';
import { tileOf } from './tiles';

/** The cell to write at a place: one value, or a pattern. 0 erases. */
export type Paint = number | ((x: number, y: number) => number);

/** Each tileset of a layer gets this many ids, so that it can grow without renumbering cells. */
const IDS_PER_TILESET = 100_000;

function findTiles(scene: Scene, layerId: string): Tiles {
  const { tiles, name } = findLayer(scene, layerId);
  if (!tiles) throw new EditError(`"${name || layerId}" is not a tile layer`);
  return tiles;
}

function withTiles(scene: Scene, layerId: string, fields: Partial<Tiles>): Scene {
  const tiles = withFields(findTiles(scene, layerId), fields);
  const layers = mapped(scene.layers, (layer) => (layer.id === layerId ? withFields(layer, { tiles }) : layer));
  return counted(withFields(scene, { layers }));
}

export function addTileset(scene: Scene, tileset: Tileset): Scene {
  return counted({ ...scene, tilesets: [...scene.tilesets, checked(tilesetSchema, tileset)] });
}

export function updateTileset(scene: Scene, id: string, patch: Partial<Omit<Tileset, 'id'>>): Scene {
  const tilesets = mapped(scene.tilesets, (tileset) =>
    tileset.id === id ? patched(tilesetSchema, tileset, patch) : tileset,
  );
  return withFields(scene, { tilesets });
}

/** Removes a tileset, and erases its tiles from every layer. */
export function removeTileset(scene: Scene, id: string): Scene {
  const layers = mapped(scene.layers, (layer) => {
    const { tiles } = layer;
    if (!tiles?.tilesets.some(({ tileset }) => tileset === id)) return layer;
    const writer = chunkWriter(tiles.chunks);
    forEachCell(tiles.chunks, (x, y, cell) => {
      if (tileOf(tiles, scene.tilesets, cell)?.tileset.id === id) writer.set(x, y, 0);
    });
    const tilesets = without(tiles.tilesets, ({ tileset }) => tileset === id);
    return { ...layer, tiles: { ...tiles, tilesets, chunks: writer.finish() } };
  });
  return withFields(scene, { layers, tilesets: without(scene.tilesets, (tileset) => tileset.id === id) });
}

/** Lets a layer use a tileset, if it does not yet. In that layer, tile n of the tileset is the cell `firstId + n`. */
export function withTilesetInLayer(
  scene: Scene,
  layerId: string,
  tilesetId: string,
): { scene: Scene; firstId: number } {
  const { tilesets } = findTiles(scene, layerId);
  const known = tilesets.find(({ tileset }) => tileset === tilesetId);
  if (known) return { scene, firstId: known.firstId };
  if (!scene.tilesets.some(({ id }) => id === tilesetId)) throw new EditError(`There is no tileset "${tilesetId}"`);
  let firstId = 1;
  for (const use of tilesets) {
    const { count = 0, images = [] } = scene.tilesets.find(({ id }) => id === use.tileset) ?? {};
    const span = images.reduce((most, { tile }) => Math.max(most, tile + 1), Math.max(count, IDS_PER_TILESET));
    firstId = Math.max(firstId, use.firstId + span);
  }
  if (firstId + IDS_PER_TILESET > ID_MASK) throw new EditError('This layer has no tile ids left for another tileset');
  return { scene: withTiles(scene, layerId, { tilesets: [...tilesets, { tileset: tilesetId, firstId }] }), firstId };
}

export function updateGrid(scene: Scene, layerId: string, patch: Partial<TileGrid>): Scene {
  return withTiles(scene, layerId, { grid: patched(gridSchema, findTiles(scene, layerId).grid, patch) });
}

export function updateTileWalls(
  scene: Scene,
  layerId: string,
  patch: Partial<Pick<Tiles, 'solid' | 'inside' | 'depth'>>,
): Scene {
  const { solid, inside, depth } = patched(tilesSchema, findTiles(scene, layerId), patch);
  return withTiles(scene, layerId, { solid, inside, depth });
}

function painted(scene: Scene, layerId: string, paint: (writer: ChunkWriter, tiles: Tiles) => void): Scene {
  const tiles = findTiles(scene, layerId);
  const writer = chunkWriter(tiles.chunks);
  paint(writer, tiles);
  return withTiles(scene, layerId, { chunks: writer.finish() });
}

const cellFrom = (paint: Paint, x: number, y: number): number => (typeof paint === 'number' ? paint : paint(x, y));

function checkCount(cells: number): void {
  if (cells > LIMITS.cellsPerFill) {
    throw new EditError(`One fill covers at most ${LIMITS.cellsPerFill} cells`);
  }
}

export function setCells(
  scene: Scene,
  layerId: string,
  cells: Iterable<readonly [x: number, y: number, cell: number]>,
): Scene {
  return painted(scene, layerId, (writer) => {
    for (const [x, y, cell] of cells) writer.set(x, y, cell);
  });
}

/** The range includes its last row and column. */
export function fillRectangle(scene: Scene, layerId: string, range: Box, paint: Paint): Scene {
  checkCount((range.maxX - range.minX + 1) * (range.maxY - range.minY + 1));
  return painted(scene, layerId, (writer) => {
    for (let y = range.minY; y <= range.maxY; y++) {
      for (let x = range.minX; x <= range.maxX; x++) writer.set(x, y, cellFrom(paint, x, y));
    }
  });
}

/**
 * Paints the cells that equal the one at `start` and join it side by side. A layer has no edge, so a fill of empty
 * cells stops at the scene's bounds.
 */
export function floodFill(scene: Scene, layerId: string, start: Point, paint: Paint): Scene {
  const bounds = boxAt(scene.origin, scene.size);
  return painted(scene, layerId, (writer, { grid }) => {
    const target = writer.get(...start);
    if (typeof paint === 'number' && paint >>> 0 === target) return;
    // A pattern may paint the target itself, so what was reached is kept apart.
    const reached = chunkWriter();
    const joins = (x: number, y: number): boolean => {
      if (reached.get(x, y) !== 0 || writer.get(x, y) !== target) return false;
      if (target !== 0) return true;
      const { 0: left, 1: top } = cellOrigin(grid, x, y);
      return (
        left < bounds.maxX &&
        top < bounds.maxY &&
        left + grid.cellSize[0] > bounds.minX &&
        top + grid.cellSize[1] > bounds.minY
      );
    };
    const waiting = [start];
    const seedRuns = (left: number, right: number, y: number): void => {
      for (let x = left, inRun = false; x <= right; x++) {
        const open = joins(x, y);
        if (open && !inRun) waiting.push([x, y]);
        inRun = open;
      }
    };
    let count = 0;
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      const [x, y] = next;
      if (!joins(x, y)) continue;
      // Whole runs at once, where the cells of a row are neighbours: that keeps to one chunk at a time.
      let [left, right] = [x, x];
      if (!isStaggered(grid)) {
        while (x - left <= LIMITS.cellsPerFill && joins(left - 1, y)) left--;
        while (right - x <= LIMITS.cellsPerFill && joins(right + 1, y)) right++;
      }
      checkCount((count += right - left + 1));
      for (let column = left; column <= right; column++) {
        reached.set(column, y, 1);
        writer.set(column, y, cellFrom(paint, column, y));
      }
      if (isStaggered(grid)) waiting.push(...cellNeighbours(grid, x, y));
      else for (const row of [y - 1, y + 1]) seedRuns(left, right, row);
    }
  });
}
