import { imageSize } from 'image-size';
import { isAsepritePath } from '../../shared/formats/aseprite/path';
import { LIMITS } from '../../shared/scene/limits';
import { reasonOf } from './failures';
import { checkSize, readLimited } from './files';
import { imageTypeOf } from './image-type';

export interface ImageFile {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The media type, from the content. */
  readonly type: string;
  readonly width: number;
  readonly height: number;
}

/** Reads a PNG, JPEG or WebP, or makes a file's stand-in, within the limits. An error names the file. */
export async function readImage(path: string): Promise<ImageFile> {
  try {
    const bytes = await readLimited(path, LIMITS.imageBytes);
    if (isAsepritePath(path)) return checkImage((await import('./stand-ins')).asepriteAsPng(bytes));
    return checkImage(/\.ldtk$/i.test(path) ? (await import('./stand-ins')).ldtkAsPng(bytes) : bytes);
  } catch (cause) {
    throw new Error(`Cannot read the image ${path}: ${reasonOf(cause)}`, { cause });
  }
}

export function checkImage(bytes: Buffer<ArrayBuffer>): ImageFile {
  checkSize(bytes.length, LIMITS.imageBytes);
  // First, so that the readers of other formats never see the file.
  const type = imageTypeOf(bytes);
  if (!type) throw new Error('it is not a PNG, JPEG or WebP image');
  const { width, height } = measure(bytes);
  if (Math.max(width, height) > LIMITS.imageSide) {
    throw new Error(`it is ${width} × ${height}, over the limit of ${LIMITS.imageSide} a side`);
  }
  return { bytes, type, width, height };
}

function measure(bytes: Uint8Array): { width: number; height: number } {
  try {
    return imageSize(bytes);
  } catch (cause) {
    throw new Error('it is damaged', { cause });
  }
}
