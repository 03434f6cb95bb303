/** Decodes an image the way the renderer blends it: colours as stored, premultiplied by alpha. */
export function decodeImage(blob: Blob): Promise<ImageBitmap> {
  return createImageBitmap(blob, { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' });
}
