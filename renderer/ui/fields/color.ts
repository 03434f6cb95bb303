import { clamp } from '../../../shared/geometry/scalar';
import { toHex, toRgb } from '../../../shared/scene/color';

/** Hue in degrees; saturation and value from 0 to 1. */
export type Hsv = readonly [hue: number, saturation: number, value: number];

export const KELVIN = { min: 1000, max: 12000, step: 50, white: 6500 } as const;

function hexOf([red, green, blue]: readonly number[]): string {
  const held = (channel: number): number => clamp(channel, 0, 1);
  return toHex([held(red), held(green), held(blue)]);
}

/** Reads `#rgb` or `#rrggbb`, with or without the `#`. */
export function parseColor(text: string): string | undefined {
  const digits = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/.exec(text.trim().toLowerCase())?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
}

export function fromHsv([hue, saturation, value]: Hsv): string {
  return hexOf(
    [5, 3, 1].map((offset) => {
      const sector = (offset + hue / 60) % 6;
      return value * (1 - saturation * Math.max(0, Math.min(sector, 4 - sector, 1)));
    }),
  );
}

export function toHsv(color: string): Hsv {
  const [red, green, blue] = toRgb(color);
  const value = Math.max(red, green, blue);
  const chroma = value - Math.min(red, green, blue);
  if (chroma === 0) return [0, 0, value];
  let sector = (red - green) / chroma + 4;
  if (value === red) sector = (green - blue) / chroma + 6;
  else if (value === green) sector = (blue - red) / chroma + 2;
  return [(sector % 6) * 60, chroma / value, value];
}

// Planck's law at one wavelength for each primary approximates a black body well enough to pick a colour by.
const WAVELENGTHS_NM = [610, 550, 465];
const SECOND_RADIATION_CONSTANT = 1.4388e7; // nm K
const GAMMA = 2.2;

/** The colour of a body glowing at this temperature, at full brightness; 6500 K is white. */
export function fromKelvin(kelvin: number): string {
  const linear = WAVELENGTHS_NM.map((nm) => {
    const scale = SECOND_RADIATION_CONSTANT / nm;
    return Math.expm1(scale / KELVIN.white) / Math.expm1(scale / kelvin);
  });
  const brightest = Math.max(...linear);
  return hexOf(linear.map((channel) => (channel / brightest) ** (1 / GAMMA)));
}

/** The temperature whose colour is nearest to this one, ignoring brightness. */
export function nearestKelvin(color: string): number {
  const [hue, saturation] = toHsv(color);
  const wanted = toRgb(fromHsv([hue, saturation, 1]));
  let best = { kelvin: 0, distance: Infinity };
  for (let kelvin = KELVIN.min; kelvin <= KELVIN.max; kelvin += KELVIN.step) {
    const distance = Math.hypot(...toRgb(fromKelvin(kelvin)).map((channel, i) => channel - (wanted[i] ?? 0)));
    if (distance < best.distance) best = { kelvin, distance };
  }
  return best.kelvin;
}
