import type { Regl, Texture2D, TextureImageData } from 'regl';
import type { MeshTexture } from '../../shared/world/mesh';

export type MeshArt = MeshTexture | ImageBitmap;

export const PLAIN: MeshTexture = { width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) };

const LARGEST_SIDE = 2048;

/** WebGL 1 repeats and mipmaps only textures whose sides are powers of two. */
function resized(image: ImageBitmap): ImageBitmap {
  const side = (length: number): number => Math.min(LARGEST_SIDE, 2 ** Math.ceil(Math.log2(length)));
  const canvas = new OffscreenCanvas(side(image.width), side(image.height));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.transferToImageBitmap();
}

/** Premultiplied, so that what is cut out lends no colour to the mipmaps. */
export function uploadArt(regl: Regl, art: MeshArt): Texture2D {
  const style = { min: 'mipmap', mag: 'linear', premultiplyAlpha: true } as const;
  if ('data' in art) return regl.texture({ ...style, width: art.width, height: art.height, data: art.data });
  const image = resized(art);
  // regl takes an ImageBitmap, though its types leave that out.
  const texture = regl.texture({ ...style, wrap: 'repeat', data: image as unknown as TextureImageData });
  image.close();
  return texture;
}
