// The scene's own tilesets and tile layers.
import { zlibSync } from 'fflate';
import type { Point } from '../../../geometry/box';
import { CHUNK, chunkStart, forEachCell, ID_MASK } from '../../../scene/cells';
import type { Tiles, Tileset } from '../../../scene/schema';
import { tileArt, tileFrames, tileOf } from '../../../scene/tiles';
import { cellLookup } from '../../cell-lookup';
import { placeGrid } from './frame';
import type { Looks } from './looks';
import type { AnimationFrame, MapFrame, MapTile, MapTileset, TileContent } from './model';
import { tiledProperties } from './objects';

/** Tiled counts whole milliseconds. */
export const animationFrame = (tileid: number, duration: number): AnimationFrame => ({
  tileid,
  duration: Math.max(1, Math.round(duration)),
});

export async function mapTileset(tileset: Tileset, firstgid: number, looks: Looks): Promise<MapTileset> {
  const { image, colorKey, tileSize, offset, margin, spacing, renderSize } = tileset;
  const tiles: MapTile[] = [];
  const listed = new Set([...tileset.images, ...tileset.animations].map(({ tile }) => tile));
  for (const id of [...listed].sort((a, b) => a - b)) {
    const art = image === undefined || id >= tileset.count ? tileArt(tileset, id) : undefined;
    const animation = tileFrames(tileset, id)?.map(({ tile, duration }) => animationFrame(tile, duration));
    tiles.push({ id, ...(art && (await looks.imageOf({ ...art, colorKey }))), animation });
  }
  return {
    ...{ firstgid, name: tileset.name || tileset.id, tilewidth: tileSize[0], tileheight: tileSize[1], margin, spacing },
    ...(image === undefined
      ? { columns: 0, tilecount: tileset.images.length }
      : { columns: tileset.columns, tilecount: tileset.count, ...(await looks.imageOf({ image, colorKey })) }),
    ...(renderSize !== 'tile' && { tilerendersize: 'grid' }),
    ...(renderSize === 'fit' && { fillmode: 'preserve-aspect-fit' }),
    ...(offset.some(Boolean) && { tileoffset: { x: offset[0], y: offset[1] } }),
    properties: tiledProperties({}, tileset.properties),
    tiles,
  };
}

function encoded(cells: Uint32Array): string {
  return btoa(Array.from(zlibSync(new Uint8Array(cells.buffer)), (byte) => String.fromCharCode(byte)).join(''));
}

/** For tiles whose grid fits the map's. `lost` counts the cells that lie outside a map of fixed size. */
export function tileContent(
  tiles: Tiles,
  firstIds: ReadonlyMap<Tileset, number>,
  frame: MapFrame,
): { content: TileContent; offset: Point; lost: number } {
  const { start, offset } = placeGrid(tiles.grid, frame);
  const [width, height] = frame.size;
  const tilesets = [...firstIds.keys()];
  const gidOf = cellLookup((cell) => {
    const found = tileOf(tiles, tilesets, cell);
    // The editor draws nothing for a tile that its tileset lacks. In the map that id would be the next tileset's.
    if (!found || !tileArt(found.tileset, found.tile)) return 0;
    return (firstIds.get(found.tileset) ?? 0) + found.tile + (cell & ~ID_MASK);
  });

  const whole = new Uint32Array(frame.infinite ? 0 : width * height);
  const blocks = new Map<string, { x: number; y: number; cells: Uint32Array }>();
  let lost = 0;
  forEachCell(tiles.chunks, (column, row, cell) => {
    const [x, y, gid] = [column - start[0], row - start[1], gidOf(cell)];
    if (gid === 0) return;
    if (frame.infinite) {
      const [left, top] = [chunkStart(x), chunkStart(y)];
      const block = blocks.get(`${left} ${top}`) ?? { x: left, y: top, cells: new Uint32Array(CHUNK * CHUNK) };
      blocks.set(`${left} ${top}`, block);
      block.cells[(y - top) * CHUNK + x - left] = gid;
    } else if (x >= 0 && y >= 0 && x < width && y < height) whole[y * width + x] = gid;
    else lost++;
  });
  const chunks = [...blocks.values()].map(({ x, y, cells }) => ({
    ...{ x, y, width: CHUNK, height: CHUNK },
    data: encoded(cells),
  }));
  const cells = frame.infinite ? { chunks } : { data: encoded(whole) };
  return {
    content: { type: 'tilelayer', width, height, encoding: 'base64', compression: 'zlib', ...cells },
    offset,
    lost,
  };
}
