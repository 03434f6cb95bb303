// The total light as one picture, made a row of pages at a time.
import { clamp } from '../../../geometry/scalar';
import type { Picture, Place, TotalLight } from '../exporter';

export interface PixelFormat extends Pick<Picture, 'channels' | 'bits'> {
  /** Writes one pixel. Each channel of `light` is from 0 to 1. */
  put(bytes: Uint8Array, at: number, light: Float64Array): void;
}

export const RGB_8: PixelFormat = {
  channels: 3,
  bits: 8,
  put(bytes, at, light) {
    for (let c = 0; c < 3; c++) bytes[at + c] = 255 * light[c] + 0.5;
  },
};

export const RGB_16: PixelFormat = {
  channels: 3,
  bits: 16,
  put(bytes, at, light) {
    for (let c = 0; c < 3; c++) {
      const sample = Math.round(65535 * light[c]);
      bytes[at + 2 * c] = sample >> 8;
      bytes[at + 2 * c + 1] = sample;
    }
  },
};

/** Black, and as opaque as the light is dark, by the weights of Rec. 709. */
export const SHADE: PixelFormat = {
  channels: 4,
  bits: 8,
  put(bytes, at, light) {
    bytes[at + 3] = 255 * (1 - 0.2126 * light[0] - 0.7152 * light[1] - 0.0722 * light[2]) + 0.5;
  },
};

export interface Sampling {
  /** In pixels from the scene's origin. */
  readonly area: Place;
  readonly pixelsPerTexel: number;
  /** Takes the nearest texel rather than blend four. */
  readonly sharp: boolean;
}

/** The encoder copies what it is handed, so a band goes to it in slices. */
const SLICE_ROWS = 64;

export function lightPicture(light: TotalLight, sampling: Sampling, format: PixelFormat): Picture {
  const { area, pixelsPerTexel } = sampling;
  const { channels, bits } = format;
  const rowBytes = (area.width * channels * bits) / 8;
  const last = light.places[light.places.length - 1];

  /** The pixels of the area whose centres lie in a place. The last places also take any that overhang the region. */
  function pixelsOf({ x, y, width, height }: Place): Place {
    const edge = (texel: number, end: number, from: number, length: number): number =>
      texel === end ? from + length : clamp(Math.ceil(texel * pixelsPerTexel - 0.5), from, from + length);
    const [left, right] = [x, x + width].map((texel) => edge(texel, last.x + last.width, area.x, area.width));
    const [top, bottom] = [y, y + height].map((texel) => edge(texel, last.y + last.height, area.y, area.height));
    return { x: left, y: top, width: right - left, height: bottom - top };
  }

  async function* bands(): AsyncGenerator<Uint8Array<ArrayBuffer>> {
    for (const first of light.places.filter(({ x }) => x === 0)) {
      const band = new Uint8Array(rowBytes * pixelsOf(first).height);
      if (band.length === 0) continue;
      const waiting = light.places.filter((place) => place.y === first.y && pixelsOf(place).width > 0);
      const paintRest = async (): Promise<void> => {
        for (let place; (place = waiting.shift());)
          paint(band, pixelsOf(place), place, await light.at(place), sampling, format);
      };
      await Promise.all(Array.from({ length: light.lanes }, paintRest));
      for (let at = 0; at < band.length; at += SLICE_ROWS * rowBytes)
        yield band.subarray(at, at + SLICE_ROWS * rowBytes);
    }
  }

  return { width: area.width, height: area.height, channels, bits, bands };
}

/** Fills `pixels` from the padded texels of `place`, in a band that starts at their top row. */
function paint(
  band: Uint8Array,
  pixels: Place,
  place: Place,
  texels: Float32Array,
  { area, pixelsPerTexel, sharp }: Sampling,
  format: PixelFormat,
): void {
  const pixelBytes = (format.channels * format.bits) / 8;
  const stride = 3 * (place.width + 2);
  // In texel centres of the padded place.
  const positions = (first: number, count: number, start: number, length: number): Float64Array =>
    Float64Array.from({ length: count }, (_, index) => {
      const position = Math.min((first + index + 0.5) / pixelsPerTexel - start + 0.5, length + 0.5);
      return sharp ? Math.min(Math.round(position), length) : position;
    });
  const across = positions(pixels.x, pixels.width, place.x, place.width);
  const down = positions(pixels.y, pixels.height, place.y, place.height);
  const light = new Float64Array(3);
  for (let row = 0; row < pixels.height; row++) {
    const j = Math.floor(down[row]);
    const v = down[row] - j;
    let at = (row * area.width + pixels.x - area.x) * pixelBytes;
    for (let column = 0; column < pixels.width; column++, at += pixelBytes) {
      const i = Math.floor(across[column]);
      const u = across[column] - i;
      for (let c = 0, from = j * stride + 3 * i; c < 3; c++, from++) {
        const upper = texels[from] * (1 - u) + texels[from + 3] * u;
        const lower = texels[from + stride] * (1 - u) + texels[from + stride + 3] * u;
        light[c] = Math.min(1, upper * (1 - v) + lower * v);
      }
      format.put(band, at, light);
    }
  }
}
