import type { Rgb } from '../../scene/color';

type Blend = (below: Rgb, above: Rgb) => Rgb;

/** Rows of straight, not premultiplied, RGBA. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

const each = (color: Rgb, change: (value: number) => number): Rgb => [
  change(color[0]),
  change(color[1]),
  change(color[2]),
];
const byChannel =
  (mix: (below: number, above: number) => number): Blend =>
  (b, a) => [mix(b[0], a[0]), mix(b[1], a[1]), mix(b[2], a[2])];

const screen = (b: number, a: number): number => b + a - b * a;
const hardLight = (b: number, a: number): number => (a < 0.5 ? 2 * a * b : screen(b, 2 * a - 1));
const divide = (b: number, a: number): number => (b === 0 ? 0 : Math.min(1, b / a));

function softLight(b: number, a: number): number {
  if (a <= 0.5) return b - (1 - 2 * a) * b * (1 - b);
  return b + (2 * a - 1) * ((b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b)) - b);
}

const luminosity = ([r, g, b]: Rgb): number => 0.3 * r + 0.59 * g + 0.11 * b;
const saturation = (color: Rgb): number => Math.max(...color) - Math.min(...color);

function withLuminosity(color: Rgb, wanted: number): Rgb {
  const now = luminosity(color);
  const [below, above] = [now - Math.min(...color), Math.max(...color) - now];
  // Drawn towards grey just far enough to stay in range.
  const keep = Math.min(below > wanted ? wanted / below : 1, above > 1 - wanted ? (1 - wanted) / above : 1);
  return each(color, (value) => wanted + (value - now) * keep);
}

function withSaturation(color: Rgb, wanted: number): Rgb {
  const [least, range] = [Math.min(...color), saturation(color)];
  return each(color, (value) => (range > 0 ? ((value - least) * wanted) / range : 0));
}

/** In the order of Aseprite's numbers for them. The formulas are those of CSS compositing. */
const BLENDS: readonly Blend[] = [
  (_, above) => above,
  byChannel((b, a) => b * a),
  byChannel(screen),
  byChannel((b, a) => hardLight(a, b)),
  byChannel(Math.min),
  byChannel(Math.max),
  byChannel((b, a) => divide(b, 1 - a)),
  byChannel((b, a) => 1 - divide(1 - b, a)),
  byChannel(hardLight),
  byChannel(softLight),
  byChannel((b, a) => Math.abs(b - a)),
  byChannel((b, a) => b + a - 2 * b * a),
  (b, a) => withLuminosity(withSaturation(a, saturation(b)), luminosity(b)),
  (b, a) => withLuminosity(withSaturation(b, saturation(a)), luminosity(b)),
  (b, a) => withLuminosity(a, luminosity(b)),
  (b, a) => withLuminosity(b, luminosity(a)),
  byChannel((b, a) => Math.min(1, b + a)),
  byChannel((b, a) => Math.max(0, b - a)),
  byChannel(divide),
];

/** Undefined for a mode that is not known. */
export const blendOf = (mode: number): Blend | undefined => BLENDS.at(mode);

const unit = (data: Uint8Array, at: number): number => (data[at] ?? 0) / 255;
const rgbAt = (data: Uint8Array, at: number): Rgb => [unit(data, at), unit(data, at + 1), unit(data, at + 2)];

/** Draws `source` onto `target`, with its top-left corner at `left`, `top`. */
export function draw(target: Bitmap, source: Bitmap, left: number, top: number, opacity: number, blend: Blend): void {
  const right = Math.min(target.width, left + source.width);
  const bottom = Math.min(target.height, top + source.height);
  for (let y = Math.max(0, top); y < bottom; y++) {
    for (let x = Math.max(0, left); x < right; x++) {
      const from = ((y - top) * source.width + x - left) * 4;
      const cover = unit(source.data, from + 3) * opacity;
      if (cover === 0) continue;
      const to = (y * target.width + x) * 4;
      const backing = unit(target.data, to + 3);
      const mixed = backing > 0 ? blend(rgbAt(target.data, to), rgbAt(source.data, from)) : undefined;
      const alpha = cover + backing * (1 - cover);
      for (let channel = 0; channel < 3; channel++) {
        const above = (1 - backing) * unit(source.data, from + channel) + backing * (mixed?.[channel] ?? 0);
        const below = backing * unit(target.data, to + channel);
        target.data[to + channel] = Math.round((255 * (cover * above + (1 - cover) * below)) / alpha);
      }
      target.data[to + 3] = Math.round(255 * alpha);
    }
  }
}
