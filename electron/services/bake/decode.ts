import { convertIndexedToRgb, type DecodedPng } from 'fast-png';
import { imageSize } from 'image-size';
import type { Cookie } from '../../../shared/bake/cookie';
import { decodeCapped } from '../../../shared/scene/png';
import type { ImageFile } from '../images';

export async function decodeImage({ bytes, type }: ImageFile): Promise<Cookie> {
  if (type === 'image/png') return decodePng(bytes);
  if (type === 'image/webp') {
    const { width, height, data } = (await import('@cwasm/webp')).decode(bytes);
    return { width, height, rgba: data };
  }
  const { width, height, data } = (await import('jpeg-js')).decode(bytes, { useTArray: true });
  return upright({ width, height, rgba: data }, imageSize(bytes).orientation);
}

/** Turns a photo by its Exif orientation, as the browser does for the live light. */
function upright(stored: Cookie, orientation = 1): Cookie {
  if (orientation < 2 || orientation > 8) return stored;
  const swapped = orientation > 4;
  const fromRight = [2, 3, 7, 8].includes(orientation);
  const fromBottom = [3, 4, 6, 7].includes(orientation);
  const [width, height] = swapped ? [stored.height, stored.width] : [stored.width, stored.height];
  const rgba = new Uint8Array(stored.rgba.length);
  for (let row = 0, from = 0; row < stored.height; row++) {
    const v = fromBottom ? stored.height - 1 - row : row;
    for (let column = 0; column < stored.width; column++) {
      const u = fromRight ? stored.width - 1 - column : column;
      const to = 4 * (swapped ? u * width + v : v * width + u);
      for (let c = 0; c < 4; c++) rgba[to + c] = stored.rgba[from++];
    }
  }
  return { width, height, rgba };
}

/** Any colour type and depth, as 8-bit RGBA. */
function decodePng(bytes: Uint8Array): Cookie {
  const png = decodeCapped(bytes);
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
