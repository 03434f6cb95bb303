import type { Emitter } from '../lighting/emitter';
import { growGrid, type TexelGrid } from '../lighting/grid';
import type { Regions } from '../lighting/regions';
import type { Rgb } from '../scene/color';
import type { Scene, Zone } from '../scene/schema';
import type { BounceJob } from './bounce/solve';
import type { Cookie } from './cookie';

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
export type PageJob = LightJob | AmbientJob;

export interface LightJob {
  readonly group: string | undefined;
  /** The page with its padding. */
  readonly grid: TexelGrid;
  readonly weights: Float64Array;
  /** The light that byte 255 stands for; undefined for the page's own peak. */
  readonly range: number | undefined;
  readonly lights: readonly PageLight[];
  readonly edges: Float64Array;
  readonly bounce: BounceJob | undefined;
}

export interface PageLight {
  readonly emitter: Emitter;
  readonly regions: Regions;
  readonly cookie: Cookie | undefined;
}

export interface AmbientJob {
  readonly group: 'ambient';
  readonly grid: TexelGrid;
  readonly zones: readonly Zone[];
  readonly ambient: Rgb;
}

export function paddedGrid({ origin, lighting: { texelSize } }: Scene, rect: PageRect): TexelGrid {
  const page = { ...rect, x: origin[0] + rect.x * texelSize, y: origin[1] + rect.y * texelSize, texelSize };
  return growGrid(page, PAGE_PADDING);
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
