import { convertIndexedToRgb, decode, type DecodedPng } from 'fast-png';
import type { Cookie } from '../../../shared/bake/cookie';
import type { ImageFile } from '../images';

export async function decodeImage({ bytes, type }: ImageFile): Promise<Cookie> {
  if (type !== 'image/png') throw new Error('only PNG cookies can be baked; save it as PNG, or make the light live');
  return decodePng(bytes);
}

/** Any colour type and depth, as 8-bit RGBA. */
function decodePng(bytes: Uint8Array): Cookie {
  const png = decode(bytes);
  const { width, height, transparency } = png;
  const most = 2 ** png.depth - 1;
  const samples = unpacked(png);
  const channels = samples.length / (width * height);
  const scale = png.palette ? 1 : 255 / most;
  const rgba = new Uint8ClampedArray(4 * width * height);
  for (let from = 0, to = 0; from < samples.length; from += channels, to += 4) {
    for (let c = 0; c < 3; c++) rgba[to + c] = samples[channels < 3 ? from : from + c] * scale;
    if (channels % 2 === 0) rgba[to + 3] = samples[from + channels - 1] * scale;
    else rgba[to + 3] = transparency?.every((key, c) => key === samples[from + c]) ? 0 : 255;
  }
  return { width, height, rgba };
}

/** One element for each channel of each pixel. */
function unpacked(png: DecodedPng): ArrayLike<number> {
  if (png.palette && png.channels === 1) return convertIndexedToRgb(png);
  if (png.depth >= 8) return png.data;
  return convertIndexedToRgb({ ...png, palette: Array.from({ length: 2 ** png.depth }, (_, grey) => [grey]) });
}
