/** Decodes an image the way the renderer blends it: colours as stored, premultiplied by alpha. */
export function decodeImage(source: ImageBitmapSource): Promise<ImageBitmap> {
  return createImageBitmap(source, { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' });
}
