// Tiles are drawn once into pages: squares of the world, at a power of two near the zoom. A page holds every tile that
// reaches it, in the layer's order, so large tiles overlap rightly across chunks. Only whole pages are ever filtered,
// so nothing bleeds from an atlas and no seam opens between tiles.
import type { Regl } from 'regl';
import { boxAt, boxCorners, grow, type Box } from '../../../shared/geometry/box';
import type { Chunks } from '../../../shared/scene/cells';
import { cellOrigin, drawRank } from '../../../shared/scene/grid';
import { sameItems } from '../../../shared/scene/identity';
import { frameAt } from '../../../shared/scene/tiles';
import type { Camera, LayerView } from '../frame';
import type { Picture, Quad, QuadQueue, Tint } from '../quads';
import { cellsIn, chunksIn } from './chunks';
import type { TileOverview } from './overview';
import { OVER, PAGE, PAGE_TEXTURE, type PagePainter } from './painter';
import type { Look, TilePalette } from './palette';

/** Pages out of view that a layer keeps, a quarter of a megabyte each. */
const SPARE_PAGES = 24;
/** A page of no more tiles than this is never put off, so a view near 1:1 is never a draft. */
const CHEAP_PAGE = 1200;

/** What is left of a frame's allowance of tiles to draw. */
export interface Budget {
  tiles: number;
  isExceeded: boolean;
}

interface Page {
  /** Texels for each world unit. */
  readonly scale: number;
  readonly box: Box;
  /** The cells whose tiles may reach it. */
  readonly range: Box;
  /** The layer's chunks when the page was last checked, and those of them in range. */
  all?: Chunks;
  near: Chunks;
  /** From `cellsIn`. */
  cells: readonly number[];
  picture?: Picture;
  /** The frame that each animated tile shows in the picture. Undefined if that is a draft or out of date. */
  frames?: ReadonlyMap<Look, Look[number]> | undefined;
}

/** Texels for each world unit. A page is enlarged by at most a fifth, until it has all the detail of its art. */
export function pageScale(zoom: number, { detail }: TilePalette): number {
  return Math.min(detail, 2 ** Math.ceil(Math.log2(zoom) - 0.25));
}

/** One layer's pages, for one palette and opacity. */
export class TilePages {
  private readonly regl: Regl;
  private readonly painter: PagePainter;
  private readonly palette: TilePalette;
  private readonly overview: TileOverview;
  /** Opacity applies to each tile, as in Tiled, so tiles that overlap show through each other. */
  private readonly fade: Tint;
  /** The least recently seen first. */
  private readonly pages = new Map<string, Page>();

  constructor(regl: Regl, painter: PagePainter, palette: TilePalette, overview: TileOverview, opacity: number) {
    this.regl = regl;
    this.painter = painter;
    this.palette = palette;
    this.overview = overview;
    this.fade = [opacity, opacity, opacity, opacity];
  }

  /** Brings the pages in view up to date, as far as the budget goes. */
  quadsIn(chunks: Chunks, { camera, box, time }: LayerView, budget: Budget): Quad[] {
    const scale = pageScale(camera.zoom, this.palette);
    const side = PAGE / scale;
    const [left, top] = this.palette.grid.offset;
    const nearest = !this.palette.isSmooth && scale === this.palette.detail && camera.zoom >= scale;
    const quads: Quad[] = [];
    let seen = 0;
    for (let row = Math.floor((box.minY - top) / side); top + row * side < box.maxY; row++) {
      for (let column = Math.floor((box.minX - left) / side); left + column * side < box.maxX; column++, seen++) {
        const page = this.visit(scale, column, row);
        this.check(page, chunks, time);
        if (page.cells.length === 0) continue;
        const picture = page.frames && page.picture ? page.picture : this.redraw(page, chunks, time, budget);
        const { minX, minY, maxX, maxY } = page.box;
        const corners = boxCorners({ minX, maxX, minY: maxY, maxY: minY });
        quads.push({ picture, corners, source: [1, 1, PAGE, PAGE], nearest, apron: 1, finished: true });
      }
    }
    this.keep(seen + SPARE_PAGES);
    return quads;
  }

  /** Frees all but that many of the pages last seen. */
  keep(count: number): void {
    for (const [key, { picture }] of this.pages) {
      if (this.pages.size <= count) return;
      picture?.texture.destroy();
      this.pages.delete(key);
    }
  }

  private visit(scale: number, column: number, row: number): Page {
    const key = `${scale},${column},${row}`;
    let page = this.pages.get(key);
    if (!page) {
      const side = PAGE / scale;
      const [left, top] = this.palette.grid.offset;
      const box = boxAt([left + column * side, top + row * side], [side, side]);
      page = { scale, box, range: this.palette.rangeFor(grow(box, 1 / scale)), near: [], cells: [] };
    }
    this.pages.delete(key);
    this.pages.set(key, page);
    return page;
  }

  private check(page: Page, chunks: Chunks, time: number): void {
    for (const [look, frame] of page.frames ?? []) if (frameAt(look, time) !== frame) page.frames = undefined;
    if (page.all === chunks) return;
    page.all = chunks;
    const near = chunksIn(chunks, page.range);
    if (sameItems(near, page.near)) return;
    page.near = near;
    const cells = cellsIn(near, page.range);
    if (!sameItems(cells, page.cells)) page.frames = undefined;
    page.cells = cells;
  }

  private redraw(page: Page, chunks: Chunks, time: number, budget: Budget): Picture {
    const { scale, box } = page;
    const count = page.cells.length / 3;
    const isPutOff = count > CHEAP_PAGE && budget.tiles <= 0;
    budget.isExceeded ||= isPutOff;
    budget.tiles -= count;
    if (isPutOff && page.picture) return page.picture;
    page.picture ??= { texture: this.regl.texture(), size: [PAGE_TEXTURE, PAGE_TEXTURE] };
    const corner = { x: box.minX - 1 / scale, y: box.minY - 1 / scale, zoom: scale };
    this.painter(page.picture.texture, corner, !isPutOff && scale < this.palette.detail, (queue, camera) => {
      if (isPutOff)
        for (const quad of this.overview.quadsIn(chunks, page.range)) queue.add(quad, camera, this.fade, OVER);
      else page.frames = this.queueTiles(queue, camera, page.cells, time);
    });
    return page.picture;
  }

  private queueTiles(queue: QuadQueue, camera: Camera, cells: readonly number[], time: number): Page['frames'] {
    const { grid } = this.palette;
    const ranks = Array.from({ length: cells.length / 3 }, (_, i) => drawRank(grid, cells[3 * i], cells[3 * i + 1]));
    const order = ranks.map((_, i) => i).sort((a, b) => ranks[a] - ranks[b]);
    const frames = new Map<Look, Look[number]>();
    for (const i of order) {
      const look = this.palette.look(cells[3 * i + 2]);
      if (look.length > 1 && !frames.has(look)) frames.set(look, frameAt(look, time));
      const [x, y] = cellOrigin(grid, cells[3 * i], cells[3 * i + 1]);
      queue.add((frames.get(look) ?? look[0]).quad, camera, this.fade, OVER, x, y);
    }
    return frames;
  }
}
