import { type Box, boxAt } from '../geometry/box';

/** A rectangle of texels. Texel (i, j) is sampled at `(x, y) + (i + 0.5, j + 0.5) × texelSize`. */
export interface TexelGrid {
  /** The top-left corner, in world units. */
  readonly x: number;
  readonly y: number;
  /** In texels. */
  readonly width: number;
  readonly height: number;
  readonly texelSize: number;
}

export function gridBox({ x, y, width, height, texelSize }: TexelGrid): Box {
  return boxAt([x, y], [width * texelSize, height * texelSize]);
}

/** The same grid with `margin` more texels on every side. */
export function growGrid({ x, y, width, height, texelSize }: TexelGrid, margin: number): TexelGrid {
  const shift = margin * texelSize;
  return { x: x - shift, y: y - shift, width: width + 2 * margin, height: height + 2 * margin, texelSize };
}
