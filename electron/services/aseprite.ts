import { encode } from 'fast-png';
import { decodeAseprite } from '../../shared/formats/aseprite/aseprite';
import type { ImageFile } from './images';

/** Browsers and games cannot read Aseprite files, so the first frame stands in as a PNG. */
export function asepriteAsPng(bytes: Uint8Array): ImageFile {
  const { width, height, data } = decodeAseprite(bytes);
  return { bytes: new Uint8Array(encode({ width, height, data })), type: 'image/png', width, height };
}
