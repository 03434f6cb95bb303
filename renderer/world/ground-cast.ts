// The ground in a shadow map. A low sun brings in dozens of pages, so they are drawn as instances of one block.
import type { Regl, Texture2D } from 'regl';
import frag from '../../shaders/world-depth.frag?raw';
import vert from '../../shaders/world-ground-cast.vert?raw';
import { boxAt, overlaps, type Box, type Point } from '../../shared/geometry/box';
import { PAGE_SAMPLES, pageBox, type Page } from '../../shared/world/page';
import { VertexStream } from '../engine/gpu';
import { propsOf, worldProgram } from './program';
import { sheetCells, sheetHeights, sheetLattice, sheetStep } from './sheet';
import type { WorldView } from './view';

/** Cells along a block's side. It divides those of every sheet. */
const BLOCK = 32;
/** Pages along the atlas's side. */
const ACROSS = 8;
const SLOTS = ACROSS ** 2;
const ATLAS_SIDE = ACROSS * PAGE_SAMPLES;

const cornerOf = (slot: number): Point => [(slot % ACROSS) * PAGE_SAMPLES, Math.floor(slot / ACROSS) * PAGE_SAMPLES];

export interface GroundCast {
  /** Draws the blocks that cross `box` and that the view, which is the shadow map's, shows. */
  draw(view: WorldView, pages: readonly Page[], box: Box): void;
  free(page: Page): void;
}

function createResources(regl: Regl): { atlas: Texture2D; blocks: VertexStream; flush: () => void } {
  const atlas = regl.texture({ width: ATLAS_SIDE, height: ATLAS_SIDE, format: 'luminance alpha' });
  const blocks = new VertexStream(regl, { block: 3, source: 4 });
  const { points, corners } = sheetLattice(BLOCK);
  const { block, source } = blocks.attributes;
  const command = regl({
    ...worldProgram(vert, frag, { CAST: true }),
    ...propsOf(regl, ['instances']),
    attributes: { lattice: regl.buffer(points), block: { ...block, divisor: 1 }, source: { ...source, divisor: 1 } },
    elements: regl.elements({ data: corners, primitive: 'triangles' }),
    uniforms: { heights: atlas, atlasSide: ATLAS_SIDE },
  });
  return { atlas, blocks, flush: () => command({ instances: blocks.upload() }) };
}

/** Nothing is made on the GPU until a hill casts. */
export function createGroundCast(regl: Regl): GroundCast {
  let resources: ReturnType<typeof createResources> | undefined;
  /** The page that was drawn longest ago comes first. */
  const slots = new Map<Page, number>();
  const vacant = Array.from({ length: SLOTS }, (_, slot) => slot);

  function free(page: Page): void {
    const slot = slots.get(page);
    if (slot !== undefined) vacant.push(slot);
    slots.delete(page);
  }

  function slotOf(page: Page, atlas: Texture2D): number {
    let slot = slots.get(page);
    if (slot === undefined) {
      if (vacant.length === 0) free([...slots.keys()][0]);
      [slot] = vacant.splice(-1);
      const side = sheetCells(page) + 1;
      atlas.subimage({ width: side, height: side, data: sheetHeights(page) }, ...cornerOf(slot));
    }
    slots.delete(page);
    slots.set(page, slot);
    return slot;
  }

  function addBlocks({ origin, shows }: WorldView, page: Page, box: Box, [u, v]: Point, blocks: VertexStream): void {
    const { minX, minY } = pageBox(page);
    const [cells, step, range] = [sheetCells(page), sheetStep(page), page.highest - page.lowest];
    const side = BLOCK * step;
    for (let row = 0; row < cells; row += BLOCK) {
      for (let column = 0; column < cells; column += BLOCK) {
        const [x, y] = [minX + column * step, minY + row * step];
        if (!overlaps(boxAt([x, y], [side, side]), box)) continue;
        if (!shows(x + side / 2, y + side / 2, page.lowest, side * Math.SQRT1_2, range)) continue;
        const floats = [x - origin[0], y - origin[1], step, u + column, v + row, page.lowest, range];
        blocks.reserve(1).set(floats, blocks.length);
        blocks.length += floats.length;
      }
    }
  }

  return {
    draw(view, pages, box) {
      // More pages than the atlas holds take turns in it.
      for (let first = 0; first < pages.length; first += SLOTS) {
        const { atlas, blocks, flush } = (resources ??= createResources(regl));
        for (const page of pages.slice(first, first + SLOTS))
          addBlocks(view, page, box, cornerOf(slotOf(page, atlas)), blocks);
        flush();
      }
    },
    free,
  };
}
