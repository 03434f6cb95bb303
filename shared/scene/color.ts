import { mix } from '../geometry/scalar';

/** Red, green and blue, where 1 is the stored value 255. */
export type Rgb = readonly [red: number, green: number, blue: number];

/** Reads `#rrggbb` as stored, with no gamma conversion. */
export function toRgb(color: string): Rgb {
  const value = parseInt(color.slice(1), 16);
  return [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255];
}

export function mixRgb(a: Rgb, b: Rgb, share: number): Rgb {
  return [mix(a[0], b[0], share), mix(a[1], b[1], share), mix(a[2], b[2], share)];
}

/** Each channel must lie from 0 to 1. */
export function toHex(rgb: Rgb): string {
  return `#${rgb
    .map((channel) =>
      Math.round(channel * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
}
