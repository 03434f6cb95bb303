// An image's pixels on the CPU, for colour keys, for cookies and for the colours of tiles seen from afar.
import type { Cookie } from '../../shared/bake/cookie';
import { toRgb } from '../../shared/scene/color';
import type { Quad, Tint } from './quads';

/** A canvas whose pixels are to be read back. */
export function readableCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

export function resized(image: ImageBitmap, width: number, height: number): ImageBitmap {
  const canvas = new OffscreenCanvas(width, height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);
  return canvas.transferToImageBitmap();
}

/** Not premultiplied. Pixels of the key's colour are made transparent. */
export function readPixels(image: ImageBitmap, colorKey: string | undefined): ImageData {
  const { width, height } = image;
  const context = readableCanvas(width, height);
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, width, height);
  if (colorKey === undefined) return pixels;
  const [red, green, blue] = toRgb(colorKey).map((channel) => Math.round(255 * channel));
  const { data } = pixels;
  for (let i = 0; i < data.length; i += 4) {
    if (data[i] === red && data[i + 1] === green && data[i + 2] === blue) data[i + 3] = 0;
  }
  return pixels;
}

export function cookieOf(image: ImageBitmap): Cookie {
  return { width: image.width, height: image.height, rgba: readPixels(image, undefined).data };
}

export function withColorKey(image: ImageBitmap, colorKey: string): ImageBitmap {
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.putImageData(readPixels(image, colorKey), 0, 0);
  return canvas.transferToImageBitmap();
}

/** The premultiplied mean of a part of an image, from 0 to 1. */
export function meanColor({ data, width, height }: ImageData, source: Quad['source']): Tint {
  const [left, top, across, down] = source.map(Math.ceil);
  let [red, green, blue, alpha] = [0, 0, 0, 0];
  for (let y = top; y < Math.min(top + down, height); y++) {
    for (let x = left; x < Math.min(left + across, width); x++) {
      const i = 4 * (y * width + x);
      const cover = data[i + 3] / 255;
      red += data[i] * cover;
      green += data[i + 1] * cover;
      blue += data[i + 2] * cover;
      alpha += data[i + 3];
    }
  }
  const full = 255 * across * down;
  return [red / full, green / full, blue / full, alpha / full];
}
