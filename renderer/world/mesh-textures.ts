import type { Regl, Texture2D } from 'regl';
import type { MeshTexture } from '../../shared/world/mesh';
import { textureData } from '../engine/gpu';
import { resized } from '../engine/pixels';

export type MeshArt = MeshTexture | ImageBitmap;

export const PLAIN: MeshTexture = { width: 1, height: 1, data: Uint8Array.of(255, 255, 255, 255) };

const LARGEST_SIDE = 2048;

/** WebGL 1 repeats and mipmaps only textures whose sides are powers of two. */
const sideFor = (length: number): number => Math.min(LARGEST_SIDE, 2 ** Math.ceil(Math.log2(length)));

/** Premultiplied, so that what is cut out lends no colour to the mipmaps. */
export function uploadArt(regl: Regl, art: MeshArt): Texture2D {
  const style = { min: 'mipmap', mag: 'linear', premultiplyAlpha: true } as const;
  if ('data' in art) return regl.texture({ ...style, width: art.width, height: art.height, data: art.data });
  const image = resized(art, sideFor(art.width), sideFor(art.height));
  const texture = regl.texture({ ...style, wrap: 'repeat', data: textureData(image) });
  image.close();
  return texture;
}
