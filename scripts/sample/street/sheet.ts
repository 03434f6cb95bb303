import { ink, type Art, type Ink } from '../pixels';
import type { Box } from '../space';

/** One colour, or a colour for each pixel, counted from the corner of the box. */
type Paint = string | Art['at'];

/** A picture built up from boxes, each over the last, with its emissive map. */
export class Sheet {
  private readonly colors: (Ink | undefined)[];
  private readonly glows: (Ink | undefined)[];
  private readonly width: number;
  private readonly height: number;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.colors = new Array<undefined>(width * height);
    this.glows = new Array<undefined>(width * height);
  }

  fill(box: Box, paint: Paint): void {
    this.cover(box, paint, (color) => [color, undefined]);
  }

  /** Paints what shines by itself. It is nearly black as art, so that lights do not wash it out. */
  shine(box: Box, paint: Paint): void {
    this.cover(box, paint, (color) => [ink('#181820'), color]);
  }

  art(): Art {
    const { width, height, colors, glows } = this;
    const at: Art['at'] = (x, y) => colors[y * width + x];
    return { width, height, at, ...(glows.some(Boolean) && { glow: (x, y) => glows[y * width + x] }) };
  }

  private cover([left, top, right, bottom]: Box, paint: Paint, split: (color: Ink) => [Ink, Ink | undefined]): void {
    for (let y = Math.max(top, 0); y < Math.min(bottom, this.height); y++) {
      for (let x = Math.max(left, 0); x < Math.min(right, this.width); x++) {
        const color = typeof paint === 'string' ? ink(paint) : paint(x - left, y - top);
        if (color) [this.colors[y * this.width + x], this.glows[y * this.width + x]] = split(color);
      }
    }
  }
}
