import { crc32 } from 'node:zlib';

// Gloam frames its own PNGs: the encoders on npm are several times slower than `node:zlib`, and cannot stream.

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const FILTER_UP = 2;

export const PNG_END = pngChunk('IEND', new Uint8Array(0));

export function pngChunk(type: string, data: Uint8Array): Buffer {
  const chunk = Buffer.allocUnsafe(data.length + 12);
  chunk.writeUInt32BE(data.length);
  chunk.write(type, 4, 'latin1');
  chunk.set(data, 8);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), data.length + 8);
  return chunk;
}

/** The signature and header of an RGB or RGBA image. */
export function pngStart(width: number, height: number, channels: 3 | 4 = 3, bits: 8 | 16 = 8): Buffer {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  header.set([bits, channels === 3 ? 2 : 6], 8);
  return Buffer.concat([SIGNATURE, pngChunk('IHDR', header)]);
}

/** Writes each row as a filter byte and its difference from the row above. `above` comes before the first row. */
export function filterUp(out: Uint8Array, rows: Uint8Array, rowBytes: number, above = new Uint8Array(rowBytes)): void {
  out[0] = FILTER_UP;
  for (let i = 0; i < rowBytes; i++) out[i + 1] = rows[i] - above[i];
  const to = new DataView(out.buffer, out.byteOffset, out.length);
  const from = new DataView(rows.buffer, rows.byteOffset, rows.length);
  for (let start = rowBytes, row = 1; start < rows.length; start += rowBytes, row++) {
    out[start + row] = FILTER_UP;
    const rest = subtractWords(to, start + row + 1, from, start, rowBytes);
    for (let i = start + rest; i < start + rowBytes; i++) out[i + row + 1] = rows[i] - rows[i - rowBytes];
  }
}

/** The reverse of `filterUp`. */
export function unfilterUp(filtered: Uint8Array, rowBytes: number, height: number): Uint8Array {
  const rows = new Uint8Array(rowBytes * height);
  for (let row = 0, from = 0; row < height; row++, from += rowBytes + 1) {
    if (filtered[from] !== FILTER_UP) throw new Error(`Row ${row} has another filter.`);
    const start = row * rowBytes;
    if (row === 0) rows.set(filtered.subarray(1, rowBytes + 1));
    else for (let i = 0; i < rowBytes; i++) rows[start + i] = filtered[from + 1 + i] + rows[start + i - rowBytes];
  }
  return rows;
}

/** Subtracts four bytes at a time; setting each byte's top bit first stops borrows between them. Returns bytes done. */
function subtractWords(to: DataView, toStart: number, from: DataView, fromStart: number, rowBytes: number): number {
  const topBits = 0x80808080 | 0;
  const whole = rowBytes & ~3;
  for (let i = 0; i < whole; i += 4) {
    const a = from.getInt32((fromStart + i) | 0, true);
    const b = from.getInt32((fromStart + i - rowBytes) | 0, true);
    to.setInt32((toStart + i) | 0, ((a | topBits) - (b & ~topBits)) ^ ((a ^ ~b) & topBits), true);
  }
  return whole;
}
