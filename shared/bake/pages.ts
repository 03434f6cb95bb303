import { blurWeights } from '../lighting/blur';
import type { Emitter, LightField } from '../lighting/field';
import { gridBox, growGrid, type TexelGrid } from '../lighting/grid';
import type { Scene } from '../scene/schema';
import { blurMargin } from './convolve';

export const PAGE_SIZE = 1024;
/** Texels of true light around each page's image, so that bilinear sampling shows no seam. */
export const PAGE_PADDING = 1;

/** A page's place, in texels from the scene's origin, without padding. */
export interface PageRect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** All that a page depends on, as plain data that can be sent to a worker. */
export interface PageJob {
  /** The page with its padding and the blur's margin. */
  readonly grid: TexelGrid;
  readonly weights: Float64Array;
  /** The light that byte 255 stands for. */
  readonly range: number;
  readonly lights: readonly { readonly emitter: Emitter; readonly outline: Float64Array }[];
  readonly edges: Float64Array;
}

/** The pages that cover a scene's region, row by row. */
export function pageRects({ size, lighting }: Scene): PageRect[] {
  const [width, height] = size.map((extent) => Math.max(1, Math.ceil(extent / lighting.texelSize - 1e-9)));
  const rects: PageRect[] = [];
  for (let y = 0; y < height; y += PAGE_SIZE) {
    for (let x = 0; x < width; x += PAGE_SIZE) {
      rects.push({ x, y, width: Math.min(PAGE_SIZE, width - x), height: Math.min(PAGE_SIZE, height - y) });
    }
  }
  return rects;
}

/** Gathers a page's inputs. Called in the order of `pageRects`, it frees each light's outline after its last page. */
export function pageJob({ origin, lighting }: Scene, field: LightField, rect: PageRect): PageJob {
  const { texelSize } = lighting;
  const weights = blurWeights(lighting.blur, texelSize);
  const page = { ...rect, x: origin[0] + rect.x * texelSize, y: origin[1] + rect.y * texelSize, texelSize };
  const grid = growGrid(page, PAGE_PADDING + blurMargin(weights));
  const box = gridBox(grid);
  const lights = field.emittersIn(box).map((emitter) => ({ emitter, outline: field.outline(emitter) }));
  for (const { emitter } of lights) if (emitter.maxX <= box.maxX && emitter.maxY <= box.maxY) field.forget(emitter);
  return { grid, weights, range: lighting.maxLuminosity, lights, edges: field.edgesIn(box) };
}
