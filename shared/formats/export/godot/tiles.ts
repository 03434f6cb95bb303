// Tiles become meshes: a TileMap knows neither turns of 60° nor all of Tiled's orders and sizes.
import { boxAround, grow, overlaps, type Box } from '../../../geometry/box';
import { forEachCell } from '../../../scene/cells';
import { drawRank } from '../../../scene/grid';
import type { Layer, Tiles, Tileset } from '../../../scene/schema';
import { tileArt, tileFrames, tileMatrix, tileOf, type TileArt } from '../../../scene/tiles';
import { cellLookup } from '../../cell-lookup';
import { BLOCK, coated, flipbook, meshFields, quadOf, type Quad, type Stage } from './items';
import { coatsOf, type Art } from './paint';
import type { GodotNode } from './tscn';

interface Look {
  readonly tileset: Tileset;
  readonly frames: readonly { readonly art: TileArt; readonly duration: number }[];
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
  const key = JSON.stringify([
    tileset.id,
    frames.map(({ art, duration }) => [art.image, glowOf(tileset, art), duration]),
  ]);
  return frames.length > 0 ? { tileset, frames, key } : undefined;
}

/** A tile with an image of its own has its own maps. */
const glowOf = (tileset: Tileset, art: TileArt & { emissiveMap?: string | undefined }): string | undefined =>
  'tile' in art ? art.emissiveMap : tileset.emissiveMap;

function placeTiles(tiles: Tiles, tilesets: readonly Tileset[]): Placed[] {
  const { grid } = tiles;
  const lookAt = cellLookup((cell) => lookOf(tiles, tilesets, cell));
  const placed: Placed[] = [];
  forEachCell(tiles.chunks, (x, y, cell) => {
    const look = lookAt(cell);
    if (!look) return;
    const quads = look.frames.map(({ art: { source } }) =>
      quadOf(tileMatrix(grid, look.tileset, [source[2], source[3]], x, y, cell), source),
    );
    placed.push({ look, quads, rank: drawRank(grid, x, y), box: boxAround(quads.flatMap((quad) => quad.corners)) });
  });
  return placed.sort((a, b) => a.rank - b.rank);
}

/** Whether each tile fills its own cell and no more, so that their order cannot show. */
function liesFlat({ grid }: Tiles, placed: readonly Placed[]): boolean {
  const [width, height] = grid.cellSize;
  const fits = ({ box, look: { tileset } }: Placed): boolean =>
    box.maxX - box.minX === width && box.maxY - box.minY === height && tileset.offset.every((shift) => shift === 0);
  return grid.type === 'orthogonal' && placed.every(fits);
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
  const placed = placeTiles(tiles, scene.tilesets);
  return batchesOf(placed, liesFlat(tiles, placed)).map((batch) => {
    const { tileset, frames } = batch[0].look;
    // Filtering would read the neighbours in the atlas, and only scaled tiles need it.
    const nearest = tileset.filter === 'nearest' || tileset.renderSize === 'tile' || tiles.grid.type !== 'orthogonal';
    const nodes = frames.map(({ art, duration }, index) => {
      const quads = batch.map((tile) => tile.quads[index]);
      const { colorKey } = tileset;
      const emissiveMap = glowOf(tileset, art);
      const shown: Art = { image: art.image, nearest, colorKey, emissiveMap, tint: '#ffffff', opacity: 1 };
      const coats = coatsOf(file, layer, shown);
      if (coats.some(({ lit }) => lit)) onLit(boxAround(quads.flatMap((quad) => quad.corners)));
      return { node: coated('Mesh', 'Polygon2D', meshFields(file.version, quads), coats), duration };
    });
    return flipbook('Mesh', nodes);
  });
}
