import type { Regl } from 'regl';
import { toRgb } from '../../../shared/scene/color';
import { sameItems } from '../../../shared/scene/identity';
import type { Layer, Tiles } from '../../../shared/scene/schema';
import type { Frame, LayerView } from '../frame';
import type { Mix, QuadQueue } from '../quads';
import type { Channel } from '../surface-quads';
import type { ImageTextures } from '../textures';
import { chunksIn, holdMoreThan } from './chunks';
import { TileOverview } from './overview';
import { pageScale, TilePages, type Budget } from './pages';
import type { PagePainter } from './painter';
import { TilePalette } from './palette';

/** The overview is drawn when no tile is this many texels across. */
const SPECK = 3;
/** It is also drawn when a cell has fewer texels than this and more tiles than this are in view. */
const CROWD = { texels: 16, tiles: 40_000 };

interface Drawn {
  /** What it was made from, compared by identity. */
  readonly inputs: readonly unknown[];
  readonly palette: TilePalette;
  readonly overview: TileOverview;
  readonly pages: TilePages;
}

/** One layer's tiles. Their cost follows the size of the view, not of the map. */
export class LayerTiles {
  private readonly regl: Regl;
  private readonly textures: ImageTextures;
  private readonly painter: PagePainter;
  private readonly channel: Channel;
  private drawn: Drawn | undefined;

  constructor(regl: Regl, textures: ImageTextures, painter: PagePainter, channel: Channel) {
    this.channel = channel;
    this.regl = regl;
    this.textures = textures;
    this.painter = painter;
  }

  queue(queue: QuadQueue, layer: Layer, frame: Frame, view: LayerView, mix: Mix, budget: Budget): void {
    const { tiles, opacity } = layer;
    if (!tiles) return this.clear();
    const { palette, overview, pages } = this.follow(tiles, opacity, frame);
    const { camera } = view;
    const range = palette.rangeFor(view.box);
    const scale = pageScale(camera.zoom, palette);
    const { minX, minY, maxX, maxY } = palette.reach;
    // From 1:1 up, pages always show the art itself, however small its tiles.
    const isFar =
      scale < 1 &&
      (Math.max(maxX - minX, maxY - minY) * scale < SPECK ||
        (overview.lattice.cellArea * scale ** 2 < CROWD.texels &&
          holdMoreThan(chunksIn(tiles.chunks, range), CROWD.tiles)));
    // Pages hold the opacity already.
    const alpha = isFar ? opacity : 1;
    const [red, green, blue] = toRgb(layer.tint);
    for (const quad of isFar ? overview.quadsIn(tiles.chunks, range) : pages.quadsIn(tiles.chunks, view, budget)) {
      queue.add(quad, camera, [red * alpha, green * alpha, blue * alpha, alpha], mix);
    }
  }

  clear(): void {
    this.drawn?.pages.keep(0);
    this.drawn?.overview.destroy();
    this.drawn = undefined;
  }

  private follow(tiles: Tiles, opacity: number, { scene, images }: Frame): Drawn {
    const tilesets = scene.tilesets.filter(({ id }) => tiles.tilesets.some(({ tileset }) => tileset === id));
    // The grid and the list are compared as text, because reading a linked map again makes them anew.
    const inputs = [JSON.stringify([tiles.grid, tiles.tilesets]), opacity, images, ...tilesets];
    if (this.drawn && sameItems(this.drawn.inputs, inputs)) return this.drawn;
    this.clear();
    const palette = new TilePalette(tiles, tilesets, this.textures, this.channel);
    const overview = new TileOverview(this.regl, palette);
    const pages = new TilePages(this.regl, this.painter, palette, overview, opacity);
    return (this.drawn = { inputs, palette, overview, pages });
  }
}
