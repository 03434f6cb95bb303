import { encode } from 'fast-png';
import { decodeAseprite } from '../../shared/formats/aseprite/aseprite';

/** Browsers and games cannot read Aseprite files, so the first frame stands in as a PNG. */
export function asepriteAsPng(bytes: Uint8Array): Buffer<ArrayBuffer> {
  const { width, height, data } = decodeAseprite(bytes);
  return Buffer.from(encode({ width, height, data }));
}
