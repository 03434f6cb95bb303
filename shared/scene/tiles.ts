// What a cell shows, and where.
import type { Affine } from '../geometry/affine';
import type { Point } from '../geometry/box';
import { wrap } from '../geometry/scalar';
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, ID_MASK, TURN_120 } from './cells';
import { cellFoot } from './grid';
import { memoised } from './memo';
import type { TileGrid, Tiles, Tileset } from './tile-schema';

export interface Tile {
  readonly tileset: Tileset;
  /** Counts from 0 within the tileset. */
  readonly tile: number;
}

export interface TileArt {
  readonly image: string;
  /** In pixels of the image. */
  readonly source: readonly [x: number, y: number, width: number, height: number];
}

/** Undefined for an empty cell, or one of no tileset. It searches, so remember the result for each id in a loop. */
export function tileOf(tiles: Pick<Tiles, 'tilesets'>, tilesets: readonly Tileset[], cell: number): Tile | undefined {
  const id = cell & ID_MASK;
  let owner: Tiles['tilesets'][number] | undefined;
  for (const use of tiles.tilesets) if (use.firstId <= id && use.firstId > (owner?.firstId ?? 0)) owner = use;
  const tileset = tilesets.find((candidate) => candidate.id === owner?.tileset);
  return owner && tileset && { tileset, tile: id - owner.firstId };
}

const placesIn = memoised(
  (list: readonly { readonly tile: number }[]) => new Map(list.map(({ tile }, place) => [tile, place])),
);

function entryFor<Entry extends { readonly tile: number }>(list: readonly Entry[], tile: number): Entry | undefined {
  if (list.length === 0) return undefined;
  const place = placesIn(list).get(tile);
  return place === undefined ? undefined : list[place];
}

/** Undefined if the tileset has no such tile. */
export function tileArt(tileset: Tileset, tile: number): TileArt | undefined {
  const { image, images, tileSize, columns, count, margin, spacing } = tileset;
  if (image === undefined || tile >= count) return entryFor(images, tile);
  const x = margin + (tile % columns) * (tileSize[0] + spacing);
  const y = margin + Math.floor(tile / columns) * (tileSize[1] + spacing);
  return { image, source: [x, y, tileSize[0], tileSize[1]] };
}

/** Undefined for a tile that is not animated. */
export function tileFrames(tileset: Tileset, tile: number): Tileset['animations'][number]['frames'] | undefined {
  return entryFor(tileset.animations, tile)?.frames;
}

/** The frame of a tile or sprite that shows after `seconds`. */
export function frameAt<Frame extends { readonly duration: number }>(frames: readonly Frame[], seconds: number): Frame {
  const loop = frames.reduce((sum, { duration }) => sum + duration, 0);
  let left = wrap(seconds * 1000, loop);
  return frames.find(({ duration }) => (left -= duration) < 0) ?? frames[0];
}

/** How many tiles fit in an atlas. As in Tiled, the margin need not be repeated at the right and bottom. */
export function atlasLayout(
  imageSize: Point,
  { tileSize, margin, spacing }: Pick<Tileset, 'tileSize' | 'margin' | 'spacing'>,
): Pick<Tileset, 'columns' | 'count'> {
  const [columns, rows] = [0, 1].map((axis) =>
    Math.max(0, Math.floor((imageSize[axis] - margin + spacing) / (tileSize[axis] + spacing))),
  );
  return { columns: Math.max(1, columns), count: columns * rows };
}

/** The cosine and sine of 0°, 60°, 120° and 180°. */
const HEX_TURNS = [
  [1, 0],
  [0.5, Math.sqrt(0.75)],
  [-0.5, Math.sqrt(0.75)],
  [-1, 0],
] as const;

/**
 * From the pixels of a tile whose art has `size` to the world, with the cell's flips: it places the picture and the
 * collision shapes alike. A tile stands on the bottom-left corner of its cell. Cells differ only by `cellOrigin`.
 */
export function tileMatrix(grid: TileGrid, tileset: Tileset, size: Point, x: number, y: number, cell: number): Affine {
  const [width, height] = tileset.renderSize === 'tile' ? size : grid.cellSize;
  let scaleX = width / size[0];
  let scaleY = height / size[1];
  if (tileset.renderSize === 'fit') scaleX = scaleY = Math.min(scaleX, scaleY);
  const signX = cell & FLIP_X ? -1 : 1;
  const signY = cell & FLIP_Y ? -1 : 1;
  const hexagonal = grid.type === 'hexagonal';
  const swapped = !hexagonal && (cell & FLIP_DIAGONAL) !== 0;
  const [cos, sin] = HEX_TURNS[hexagonal ? (cell & FLIP_DIAGONAL ? 1 : 0) + (cell & TURN_120 ? 2 : 0) : 0];
  const [a, b, c, d] = swapped
    ? [0, signY * scaleX, signX * scaleY, 0]
    : [cos * signX * scaleX, sin * signX * scaleX, -sin * signY * scaleY, cos * signY * scaleY];
  const [left, bottom] = cellFoot(grid, x, y);
  const centreX = left + tileset.offset[0] * scaleX + (swapped ? height : width) / 2;
  const centreY = bottom + tileset.offset[1] * scaleY - (swapped ? width : height) / 2;
  return [a, b, c, d, centreX - (a * size[0] + c * size[1]) / 2, centreY - (b * size[0] + d * size[1]) / 2];
}
