// Tiles become meshes: a TileMap knows neither turns of 60° nor all of Tiled's orders and sizes.
import type { Affine } from '../../../geometry/affine';
import { boxAround, grow, overlaps, type Box, type Point } from '../../../geometry/box';
import { forEachCell, type Chunks } from '../../../scene/cells';
import { drawRank } from '../../../scene/grid';
import type { Layer, Tiles, Tileset } from '../../../scene/schema';
import { tileArt, tileFrames, tileMatrix, tileOf, type TileArt } from '../../../scene/tiles';
import { cellLookup } from '../../cell-lookup';
import { BLOCK, coated, cornersOf, flipbook, meshFields, quadOf, type Quad, type Stage } from './items';
import { coatsOf, type Art } from './paint';
import type { GodotNode } from './tscn';

interface Look {
  readonly tileset: Tileset;
  readonly frames: readonly { readonly art: TileArt; readonly duration: number }[];
  /** Of a tile with a normal map, which turns with it. */
  readonly axes: Art['axes'];
  /** Equal for tiles that one mesh can hold. */
  readonly key: string;
}

interface Placed {
  readonly look: Look;
  readonly rank: number;
  /** One for each frame. */
  readonly quads: readonly Quad[];
  readonly box: Box;
}

function lookOf(tiles: Tiles, tilesets: readonly Tileset[], cell: number): Look | undefined {
  const found = tileOf(tiles, tilesets, cell);
  if (!found) return undefined;
  const { tileset } = found;
  const frames = (tileFrames(tileset, found.tile) ?? [{ tile: found.tile, duration: 0 }]).flatMap(
    ({ tile, duration }) => {
      const art = tileArt(tileset, tile);
      return art ? [{ art, duration }] : [];
    },
  );
  if (frames.length === 0) return undefined;
  const hasRelief = frames.some(({ art }) => mapsOf(tileset, art).normalMap);
  const axes = hasRelief ? axesOf(tileMatrix(tiles.grid, tileset, [1, 1], 0, 0, cell)) : undefined;
  const shown = frames.map(({ art, duration }) => [art.image, mapsOf(tileset, art), duration]);
  return { tileset, frames, axes, key: JSON.stringify([tileset.id, axes, shown]) };
}

function axesOf([a, b, c, d]: Affine): Point[] {
  const unit = (x: number, y: number): Point => [x / Math.hypot(x, y), y / Math.hypot(x, y)];
  return [unit(a, b), unit(c, d)];
}

type Maps = Pick<Art, 'normalMap' | 'emissiveMap'>;

/** A tile with an image of its own has its own maps. */
function mapsOf(tileset: Tileset, art: TileArt & Partial<Maps>): Maps {
  const { normalMap, emissiveMap } = 'tile' in art ? art : tileset;
  return { normalMap, emissiveMap };
}

function placeTile(grid: Tiles['grid'], look: Look, x: number, y: number, cell: number): Placed {
  const quads = look.frames.map(({ art: { source } }) =>
    quadOf(tileMatrix(grid, look.tileset, [source[2], source[3]], x, y, cell), source),
  );
  return { look, quads, rank: drawRank(grid, x, y), box: boxAround(cornersOf(quads)) };
}

function placeTiles({ grid }: Tiles, chunks: Chunks, lookAt: (cell: number) => Look | undefined): Placed[] {
  const placed: Placed[] = [];
  forEachCell(chunks, (x, y, cell) => {
    const look = lookAt(cell);
    if (look) placed.push(placeTile(grid, look, x, y, cell));
  });
  return placed.sort((a, b) => a.rank - b.rank);
}

/** Whether each tile fills its own cell and no more, so that their order cannot show. */
function liesFlat({ grid, chunks }: Tiles, lookAt: (cell: number) => Look | undefined): boolean {
  const fits = cellLookup((cell) => {
    const look = lookAt(cell);
    if (!look) return true;
    const { minX, minY, maxX, maxY } = placeTile(grid, look, 0, 0, cell).box;
    const [width, height] = grid.cellSize;
    return maxX - minX === width && maxY - minY === height && look.tileset.offset.every((shift) => shift === 0);
  });
  return grid.type === 'orthogonal' && chunks.every(({ cells }) => cells.every((cell) => cell === 0 || fits(cell)));
}

/** Tiles that only touch do not count, whatever the rounding. */
const covers = (a: Placed, b: Placed): boolean => overlaps(grow(a.box, -1e-6), b.box);

/**
 * Tiles that may overlap keep their order, so only neighbours in that order share a mesh. None covers another in its
 * mesh: Godot 3 draws an item again for each light, which would show what is hidden.
 */
function batchesOf(placed: readonly Placed[], inAnyOrder: boolean): Placed[][] {
  const batches: Placed[][] = [];
  const open = new Map<string, Placed[]>();
  for (const tile of placed) {
    const key = `${Math.floor(tile.box.minX / BLOCK)} ${Math.floor(tile.box.minY / BLOCK)} ${tile.look.key}`;
    const batch = open.get(key);
    if (batch && (inAnyOrder || !batch.some((other) => covers(tile, other)))) batch.push(tile);
    else {
      const started = [tile];
      if (!inAnyOrder) open.clear();
      open.set(key, started);
      batches.push(started);
    }
  }
  return batches;
}

/** `onLit` is told the bounds of each item that takes light. */
export function tileNodes({ file, scene }: Stage, layer: Layer, tiles: Tiles, onLit: (box: Box) => void): GodotNode[] {
  function nodeOf(batch: readonly Placed[]): GodotNode {
    const { tileset, frames, axes } = batch[0].look;
    // Filtering would read the neighbours in the atlas, and only scaled tiles need it.
    const nearest = tileset.filter === 'nearest' || tileset.renderSize === 'tile' || tiles.grid.type !== 'orthogonal';
    const nodes = frames.map(({ art, duration }, index) => {
      const quads = batch.map((tile) => tile.quads[index]);
      const { colorKey } = tileset;
      const maps = mapsOf(tileset, art);
      const shown: Art = { image: art.image, nearest, colorKey, ...maps, axes, tint: '#ffffff', opacity: 1 };
      const coats = coatsOf(file, layer, shown);
      if (coats.some(({ lit }) => lit)) onLit(boxAround(cornersOf(quads)));
      return { node: coated('Mesh', 'Polygon2D', meshFields(file.version, quads), coats), duration };
    });
    return flipbook('Mesh', nodes);
  }

  const lookAt = cellLookup((cell) => lookOf(tiles, scene.tilesets, cell));
  const isFlat = liesFlat(tiles, lookAt);
  // In any order, a chunk at a time will do, and a large map's tiles are never all in memory.
  const parts = isFlat ? tiles.chunks.map((chunk) => [chunk]) : [tiles.chunks];
  return parts.flatMap((chunks) => batchesOf(placeTiles(tiles, chunks, lookAt), isFlat).map(nodeOf));
}
