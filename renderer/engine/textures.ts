import type { Regl, Texture2D, TextureImageData } from 'regl';
import type { Frame } from './frame';

/** A magenta and grey chequerboard of this many squares a side stands in for a missing image. */
export const PLACEHOLDER_SIDE = 4;

/** Sprite images on the GPU: uploaded when first drawn, freed when the frame's images no longer hold them. */
export class ImageTextures {
  private readonly regl: Regl;
  private readonly placeholder: Texture2D;
  private readonly uploaded = new Map<ImageBitmap, Texture2D>();
  private images: Frame['images'] | undefined;

  constructor(regl: Regl) {
    this.regl = regl;
    const data = Array.from({ length: PLACEHOLDER_SIDE ** 2 }, (_, i) =>
      (i + Math.floor(i / PLACEHOLDER_SIDE)) % 2 === 0 ? [255, 64, 224, 255] : [72, 72, 80, 255],
    ).flat();
    this.placeholder = regl.texture({ width: PLACEHOLDER_SIDE, height: PLACEHOLDER_SIDE, data });
  }

  keepOnly(images: Frame['images']): void {
    if (images === this.images) return;
    this.images = images;
    const kept = new Set(images.values());
    for (const [image, texture] of this.uploaded) {
      if (kept.has(image)) continue;
      texture.destroy();
      this.uploaded.delete(image);
    }
  }

  get(image: ImageBitmap | undefined): Texture2D {
    if (!image) return this.placeholder;
    const texture = this.uploaded.get(image) ?? this.upload(image);
    this.uploaded.set(image, texture);
    return texture;
  }

  private upload(image: ImageBitmap): Texture2D {
    const limit = this.regl.limits.maxTextureSize;
    const source = Math.max(image.width, image.height) > limit ? shrink(image, limit) : image;
    // regl takes an ImageBitmap, though its types leave that out.
    const data = source as unknown as TextureImageData;
    return this.regl.texture({ data, min: 'linear', mag: 'linear', premultiplyAlpha: true });
  }
}

/** An image that the GPU cannot hold is drawn at its full size, with less detail. */
function shrink(image: ImageBitmap, limit: number): ImageBitmap {
  const canvas = new OffscreenCanvas(Math.min(image.width, limit), Math.min(image.height, limit));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.transferToImageBitmap();
}
