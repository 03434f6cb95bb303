import type { Framebuffer2D } from 'regl';

/** What the background is like, besides its colour. Each target is laid out like it, and absent if nothing needs it. */
export interface Surfaces {
  /** For normal.glsl. */
  readonly normals?: Framebuffer2D | undefined;
  /** Changes whenever `normals` is drawn again. */
  readonly version: number;
  readonly emissive?: Framebuffer2D | undefined;
  /** The light of sprites that take it at their foot, premultiplied by how far they cover the pixel. */
  readonly standing?: Framebuffer2D | undefined;
}
