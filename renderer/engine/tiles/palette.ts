import { applyAffine, determinant, type Affine } from '../../../shared/geometry/affine';
import { boxAround, boxAt, boxCorners, type Box, type Point } from '../../../shared/geometry/box';
import { FLIP_DIAGONAL, TURN_120 } from '../../../shared/scene/cells';
import { cellOrigin, cellOutline, cellsInBox } from '../../../shared/scene/grid';
import type { MappedArt } from '../../../shared/scene/pairing';
import type { TileGrid, Tiles, Tileset } from '../../../shared/scene/schema';
import { tileArt, tileFrames, tileMatrix, tileOf, type TileArt } from '../../../shared/scene/tiles';
import type { Quad, Tint } from '../quads';
import { FLAT_TEXEL, type Channel } from '../surface-quads';
import type { ImageTextures } from '../textures';

/** Art that is scaled to its cell lies on no lattice of pixels, so its pages follow the zoom this far. */
const SCALED_DETAIL = 16;

/** What one value of a cell shows. A still tile has one frame. Corners are relative to the cell's origin. */
export type Look = readonly { readonly quad: Quad; readonly duration: number }[];

/** The meaning of one layer's cells, each worked out when it is first met. */
export class TilePalette {
  readonly grid: TileGrid;
  /** The most texels for a world unit that the art can use. */
  readonly detail: number;
  /** Whether the art is to be blurred when it is enlarged. */
  readonly isSmooth: boolean;
  private readonly uses: Pick<Tiles, 'tilesets'>;
  private readonly tilesets: readonly Tileset[];
  private readonly textures: ImageTextures;
  private readonly channel: Channel;
  /** Holds every tile, relative to its cell's origin. */
  readonly reach: Box;
  private readonly looks = new Map<number, Look>();

  constructor(
    { grid, tilesets: uses }: Tiles,
    tilesets: readonly Tileset[],
    textures: ImageTextures,
    channel: Channel,
  ) {
    this.channel = channel;
    this.grid = grid;
    this.uses = { tilesets: uses };
    this.tilesets = tilesets;
    this.textures = textures;
    this.detail = tilesets.some(({ renderSize }) => renderSize !== 'tile') ? SCALED_DETAIL : 1;
    this.isSmooth = tilesets.length > 0 && tilesets.every(({ filter }) => filter === 'linear');
    const turns = [0, FLIP_DIAGONAL, TURN_120];
    const corners = tilesets.flatMap((tileset) =>
      sizesIn(tileset).flatMap((size) => turns.flatMap((turn) => this.corners(tileset, size, turn))),
    );
    this.reach = boxAround([...corners, ...boxCorners(boxAt([0, 0], grid.cellSize))]);
  }

  /** The cells whose tiles may show in a box of the world. */
  rangeFor({ minX, minY, maxX, maxY }: Box): Box {
    const { grid, reach } = this;
    return cellsInBox(grid, {
      minX: minX - reach.maxX + grid.cellSize[0],
      minY: minY - reach.maxY + grid.cellSize[1],
      maxX: maxX - reach.minX,
      maxY: maxY - reach.minY,
    });
  }

  look(cell: number): Look {
    let look = this.looks.get(cell);
    if (!look) this.looks.set(cell, (look = this.lookUp(cell)));
    return look;
  }

  /** The colour of a cell seen from afar: its tile's paint, spread over `cellArea`. */
  color(cell: number, cellArea: number): Tint {
    const found = tileOf(this.uses, this.tilesets, cell);
    const art = found && tileArt(found.tileset, tileFrames(found.tileset, found.tile)?.[0].tile ?? found.tile);
    const mean = this.mean(found?.tileset, art);
    if (!art) return mean;
    const [, , width, height] = art.source;
    const area = width * height * Math.abs(determinant(this.matrix(found.tileset, [width, height], cell)));
    const scale = Math.min(area / cellArea, 1 / mean[3]);
    return [mean[0] * scale, mean[1] * scale, mean[2] * scale, mean[3] * scale];
  }

  /** From afar, a tile is flat and glows evenly. */
  private mean(tileset: Tileset | undefined, art: TileArt | undefined): Tint {
    const { channel, textures } = this;
    const paint = textures.meanColor(art, tileset?.colorKey);
    if (channel === 'color') return paint;
    const cover = paint[3];
    if (channel === 'normals') return [FLAT_TEXEL[0] * cover, FLAT_TEXEL[1] * cover, cover, cover];
    const image = channel === 'emissive' && tileset && art && textures.mapPath(ownerOf(tileset, art), channel);
    const [red, green, blue] = image ? textures.meanColor({ image, source: art.source }, undefined) : [0, 0, 0];
    return [red, green, blue, cover];
  }

  private lookUp(cell: number): Look {
    const found = tileOf(this.uses, this.tilesets, cell);
    if (!found) return [{ quad: this.unknown(), duration: 0 }];
    const { tileset } = found;
    const frames = tileFrames(tileset, found.tile) ?? [{ tile: found.tile, duration: 0 }];
    return frames.map(({ tile, duration }) => {
      const art = tileArt(tileset, tile);
      if (!art) return { quad: this.unknown(), duration };
      const corners = this.corners(tileset, [art.source[2], art.source[3]], cell);
      // Filtering would thin the see-through edges of diamonds and hexagons, and show a seam where they meet.
      const nearest = this.grid.type !== 'orthogonal' || tileset.renderSize === 'tile';
      const shown = this.textures.art(art, tileset);
      const map = this.textures.map(ownerOf(tileset, art), this.channel);
      return { quad: { ...shown, nearest: nearest || shown.nearest, corners, map }, duration };
    });
  }

  /** A cell that names no tile shows the placeholder. */
  private unknown(): Quad {
    const outline = cellOutline(this.grid, 0, 0);
    const corners = outline.length === 4 ? outline : boxCorners(boxAround(outline));
    const [left, top] = cellOrigin(this.grid, 0, 0);
    return { ...this.textures.placeholder, corners: corners.map(([x, y]) => [x - left, y - top]) };
  }

  private matrix(tileset: Tileset, size: Point, cell: number): Affine {
    const [a, b, c, d, e, f] = tileMatrix(this.grid, tileset, size, 0, 0, cell);
    const [left, top] = cellOrigin(this.grid, 0, 0);
    return [a, b, c, d, e - left, f - top];
  }

  private corners(tileset: Tileset, size: Point, cell: number): Point[] {
    const matrix = this.matrix(tileset, size, cell);
    return boxCorners(boxAt([0, 0], size)).map((corner) => applyAffine(matrix, corner));
  }
}

/** A tile of the atlas has the tileset's maps, and one with an image of its own has its own. */
function ownerOf(tileset: Tileset, art: TileArt): MappedArt {
  return 'tile' in art ? art : tileset;
}

function sizesIn({ image, tileSize, images }: Tileset): Point[] {
  const sizes = images.map(({ source }): Point => [source[2], source[3]]);
  return image === undefined ? sizes : [tileSize, ...sizes];
}
