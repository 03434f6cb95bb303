import { unzlibSync } from 'fflate';
import { SceneError } from '../../scene/error';
import type { Bitmap } from './blend';
import { damaged, type Chunk, type Header } from './chunks';

const MAX_PIXELS = 8192 * 8192;
const CEL_KINDS = { raw: 0, compressed: 2, tilemap: 3 };
const NAMES_ANOTHER_FILE = 1;
const TILES_ARE_EMBEDDED = 2;

/** Pixels as the file stores them, `Header.pixelBytes` each. */
type Stored = Bitmap;

function pixelCount(width: number, height: number): number {
  if (width * height <= MAX_PIXELS) return width * height;
  throw new SceneError(`The Aseprite file holds a picture of ${width} × ${height} pixels; the limit is 8192 × 8192`);
}

export function blankBitmap(width: number, height: number): Bitmap {
  return { width, height, data: new Uint8Array(pixelCount(width, height) * 4) };
}

function inflate(compressed: Uint8Array, width: number, height: number, pixelBytes: number): Stored {
  // Given a buffer, the library never grows it.
  const out = new Uint8Array(pixelCount(width, height) * pixelBytes);
  try {
    const data = unzlibSync(compressed, { out });
    if (data.length === out.length) return { width, height, data };
  } catch {
    throw damaged('its pixels do not decompress');
  }
  throw damaged('some of its pixels are missing');
}

/** A tileset may instead name another file. */
export const holdsTiles = (tileset: Chunk): boolean => (tileset.dword(4) & TILES_ARE_EMBEDDED) !== 0;

export const isDrawable = (cel: Chunk): boolean => Object.values(CEL_KINDS).includes(cel.word(7));

/** All tiles, in one column. */
function tileColumn(tileset: Chunk, pixelBytes: number): Stored {
  const [count, width, height] = [tileset.dword(8), tileset.word(12), tileset.word(14)];
  const at = 34 + tileset.word(32) + (tileset.dword(4) & NAMES_ANOTHER_FILE ? 8 : 0);
  return inflate(tileset.bytes(at + 4, tileset.dword(at)), width, height * count, pixelBytes);
}

function layTiles(cel: Chunk, tileset: Chunk, { pixelBytes, transparentIndex }: Header): Stored {
  if (cel.word(20) !== 32) throw damaged(`a tilemap claims ${cel.word(20)} bits a tile`);
  const map = inflate(cel.bytes(48), cel.word(16), cel.word(18), 4);
  const cells = new DataView(map.data.buffer, map.data.byteOffset);
  const [idMask, flipX, flipY, diagonal] = [cel.dword(22), cel.dword(26), cel.dword(30), cel.dword(34)];
  const [across, down] = [tileset.word(12), tileset.word(14)];
  const column = tileColumn(tileset, pixelBytes).data;
  const [width, height] = [map.width * across, map.height * down];
  const data = new Uint8Array(pixelCount(width, height) * pixelBytes).fill(pixelBytes === 1 ? transparentIndex : 0);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const cell = cells.getUint32((Math.floor(y / down) * map.width + Math.floor(x / across)) * 4, true);
      const id = cell & idMask;
      let u = cell & flipX ? across - 1 - (x % across) : x % across;
      let v = cell & flipY ? down - 1 - (y % down) : y % down;
      if (cell & diagonal) [u, v] = [v, u];
      if (u >= across || v >= down) continue;
      const from = ((id * down + v) * across + u) * pixelBytes;
      data.set(column.subarray(from, from + pixelBytes), (y * width + x) * pixelBytes);
    }
  }
  return { width, height, data };
}

/** Undefined for a kind of cel that cannot be drawn, or a tilemap without its tileset. */
export function storedPixels(cel: Chunk, header: Header, tileset: Chunk | undefined): Stored | undefined {
  switch (cel.word(7)) {
    case CEL_KINDS.raw: {
      const [width, height] = [cel.word(16), cel.word(18)];
      return { width, height, data: cel.bytes(20, width * height * header.pixelBytes) };
    }
    case CEL_KINDS.compressed:
      return inflate(cel.bytes(20), cel.word(16), cel.word(18), header.pixelBytes);
    case CEL_KINDS.tilemap:
      return tileset && layTiles(cel, tileset, header);
    default:
      return undefined;
  }
}

/** `clearIndex` is the palette entry that stands for no pixel; a background layer has none. */
export function toRgba(stored: Stored, pixelBytes: number, palette: Uint8Array, clearIndex?: number): Bitmap {
  if (pixelBytes === 4) return stored;
  const bitmap = blankBitmap(stored.width, stored.height);
  for (let pixel = 0; pixel < stored.width * stored.height; pixel++) {
    const value = stored.data[pixel * pixelBytes] ?? 0;
    if (pixelBytes === 2)
      bitmap.data.fill(value, pixel * 4, pixel * 4 + 3)[pixel * 4 + 3] = stored.data[pixel * 2 + 1] ?? 0;
    else if (value !== clearIndex) bitmap.data.set(palette.subarray(value * 4, value * 4 + 4), pixel * 4);
  }
  return bitmap;
}
