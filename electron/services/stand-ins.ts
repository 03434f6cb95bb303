// PNGs that stand in for files which browsers and games cannot read as images.
import { encode } from 'fast-png';
import { decodeAseprite } from '../../shared/formats/aseprite/aseprite';
import { swatchPicture } from '../../shared/formats/ldtk/swatches';

/** The first frame. */
export function asepriteAsPng(bytes: Uint8Array): Buffer<ArrayBuffer> {
  const { width, height, data } = decodeAseprite(bytes);
  return Buffer.from(encode({ width, height, data }));
}

/** The colours of an LDtk project's IntGrid values. */
export function ldtkAsPng(bytes: Uint8Array): Buffer<ArrayBuffer> {
  return Buffer.from(encode(swatchPicture(new TextDecoder().decode(bytes))));
}
