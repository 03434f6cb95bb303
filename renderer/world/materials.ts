import type { Regl, Texture2D } from 'regl';
import { readableCanvas } from '../engine/pixels';
import type { MaterialPixels } from './default-materials';

const LARGEST_REPEAT = 512;

export interface Materials {
  readonly picture: ImageBitmap | MaterialPixels;
  readonly texture: Texture2D;
  /** Across one repeat of one material. */
  readonly texels: number;
}

/**
 * Uploads a picture of four materials, two by two. Each goes in the middle of a block of twice its size, wrapped
 * round to the block's border. Filtering and mipmaps then see a material that repeats, and never its neighbour.
 */
export function uploadMaterials(regl: Regl, picture: Materials['picture']): Materials {
  const [width, height] = [picture.width / 2, picture.height / 2];
  const texels = Math.min(LARGEST_REPEAT, 2 ** Math.max(1, Math.ceil(Math.log2(Math.max(width, height)))));
  const source = readableCanvas(picture.width, picture.height);
  if ('data' in picture) source.putImageData(new ImageData(new Uint8ClampedArray(picture.data), picture.width), 0, 0);
  else source.drawImage(picture, 0, 0);

  const atlas = readableCanvas(4 * texels, 4 * texels);
  const repeat = readableCanvas(texels, texels);
  for (let block = 0; block < 4; block++) {
    const [column, row] = [block % 2, block >> 1];
    // Cut out before it is scaled, which would otherwise reach across the block's border.
    const cut = readableCanvas(Math.max(1, Math.floor(width)), Math.max(1, Math.floor(height)));
    cut.drawImage(source.canvas, -Math.ceil(width) * column, -Math.ceil(height) * row);
    repeat.reset();
    repeat.imageSmoothingQuality = 'high';
    repeat.drawImage(cut.canvas, 0, 0, texels, texels);
    atlas.setTransform(1, 0, 0, 1, (2 * column + 0.5) * texels, (2 * row + 0.5) * texels);
    atlas.fillStyle = atlas.createPattern(repeat.canvas, 'repeat') ?? '';
    atlas.fillRect(-texels / 2, -texels / 2, 2 * texels, 2 * texels);
  }
  const { data } = atlas.getImageData(0, 0, 4 * texels, 4 * texels);
  const size = { width: 4 * texels, height: 4 * texels };
  return {
    picture,
    texels,
    texture: regl.texture({ ...size, data: new Uint8Array(data.buffer), min: 'mipmap', mag: 'linear' }),
  };
}
