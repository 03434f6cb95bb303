import type { Point } from '../../shared/geometry/box';

/** Three bytes a texel, top row first, as the baker makes them. */
export interface RgbImage {
  readonly width: number;
  readonly height: number;
  readonly rgb: Uint8Array;
}

/** A page of `lightmap.json` with its picture. The rectangle is in texels from the origin, without the padding. */
export interface BakedPage {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly range: number;
  readonly group?: string | undefined;
  /** Compared by identity, and uploaded once. */
  readonly image: ImageBitmap | RgbImage;
}

/** A bake, or the part of one that is at hand. Where it has no page, it adds no light. */
export interface BakedLight {
  readonly origin: Point;
  readonly texelSize: number;
  readonly padding: number;
  readonly pages: readonly BakedPage[];
}
