import { pipeline } from 'node:stream';
import { constants, createDeflate } from 'node:zlib';
import { PNG_END, filterUp, pngChunk, pngStart } from './png-chunks';

/** Encodes bands of whole rows as a PNG, holding only a band at a time. It reads no further than the last row. */
export async function* streamPng(
  width: number,
  height: number,
  bands: AsyncIterable<Uint8Array<ArrayBuffer>>,
  channels: 3 | 4 = 3,
  bits: 8 | 16 = 8,
): AsyncGenerator<Uint8Array> {
  const rowBytes = (width * channels * bits) / 8;

  async function* filtered(): AsyncGenerator<Uint8Array> {
    let above = new Uint8Array(rowBytes);
    let rowsLeft = height;
    for await (const band of bands) {
      const rows = band.length / rowBytes;
      const out = new Uint8Array(band.length + rows);
      filterUp(out, band, rowBytes, above);
      above = band.slice(-rowBytes);
      yield out;
      rowsLeft -= rows;
      if (rowsLeft === 0) return;
    }
    throw new Error(`The picture's last ${rowsLeft} rows are missing.`);
  }

  yield pngStart(width, height, channels, bits);
  const deflate = createDeflate({ level: constants.Z_BEST_SPEED, chunkSize: 2 ** 20 });
  // A failure destroys `deflate`, and so reaches the loop below.
  pipeline(filtered, deflate, () => {});
  for await (const data of deflate) yield pngChunk('IDAT', data as Buffer);
  yield PNG_END;
}
