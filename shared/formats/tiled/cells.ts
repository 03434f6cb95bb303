// Layer data in each of Tiled's encodings, to one id a cell.
import { Decompress as Inflater } from 'fflate';
import { Decompress as ZstdDecoder } from 'fzstd';
import { MapError } from '../source-map';

declare function atob(text: string): string;

type Decoder = new (receive: (bytes: Uint8Array) => void) => { push(bytes: Uint8Array, isLast: boolean): void };

const DECODERS = new Map<string, Decoder>([
  ['zlib', Inflater],
  ['gzip', Inflater],
  ['zstd', ZstdDecoder],
]);

/** Compressed bytes fed at a time. Deflate expands about 1,000-fold at most, which bounds the work past the end. */
const SLICE = 4096;
const LARGEST_ID = 0xffffffff;
const [COMMA, SPACE, ZERO] = [44, 32, 48];

const tooMany = (count: number): MapError => new MapError(`it holds more than the ${count} cells that it declares`);
const tooFew = (found: number, count: number): MapError =>
  new MapError(`it holds ${Math.floor(found)} of the ${count} cells that it declares`);

function fromList(list: readonly unknown[], count: number): Uint32Array {
  if (list.length !== count) throw list.length > count ? tooMany(count) : tooFew(list.length, count);
  const cells = new Uint32Array(count);
  list.forEach((id, index) => {
    // Some exporters write the flag bits as a sign.
    if (typeof id !== 'number' || (id >>> 0 !== id && (id | 0) !== id))
      throw new MapError(`cell ${index} is not a tile id`);
    cells[index] = id;
  });
  return cells;
}

/** Reads digit by digit: splitting would make a string for each of millions of cells. */
function fromCsv(text: string, count: number): Uint32Array {
  const cells = new Uint32Array(count);
  let found = 0;
  let id = -1;
  for (let at = 0; at <= text.length; at++) {
    const code = at < text.length ? text.charCodeAt(at) : COMMA;
    const digit = code - ZERO;
    if (digit >= 0 && digit <= 9) id = Math.max(id, 0) * 10 + digit;
    else if ((code !== COMMA && code > SPACE) || id > LARGEST_ID) throw new MapError(`cell ${found} is not a tile id`);
    else if (id >= 0) {
      if (found === count) throw tooMany(count);
      cells[found++] = id;
      id = -1;
    }
  }
  if (found < count) throw tooFew(found, count);
  return cells;
}

function bytesOf(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

function fromBase64(text: string, compression: string, count: number): Uint32Array {
  const Decoder = DECODERS.get(compression);
  if (compression && !Decoder) throw new MapError(`the compression "${compression}" is not supported`);
  const cells = new Uint32Array(count);
  // The data is little-endian, as is every machine that Node and Chromium run this on.
  const target = new Uint8Array(cells.buffer);
  let filled = 0;
  const receive = (bytes: Uint8Array): void => {
    if (filled + bytes.length > target.length) throw tooMany(count);
    target.set(bytes, filled);
    filled += bytes.length;
  };
  try {
    const bytes = bytesOf(text);
    const decoder = Decoder ? new Decoder(receive) : { push: receive };
    for (let at = 0; at < bytes.length; at += SLICE)
      decoder.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
  } catch (error) {
    if (error instanceof MapError) throw error;
    throw new MapError(`its ${compression || 'base64'} data is damaged`, { cause: error });
  }
  if (filled < target.length) throw tooFew(filled / 4, count);
  return cells;
}

/** Exactly `count` cells, or a `MapError` that speaks of the layer as "it". */
export function decodeCells(
  data: string | readonly unknown[],
  { encoding = 'base64', compression = '' }: { readonly encoding?: string; readonly compression?: string },
  count: number,
): Uint32Array {
  if (typeof data !== 'string') return fromList(data, count);
  if (encoding === 'csv') return fromCsv(data, count);
  if (encoding === 'base64') return fromBase64(data, compression, count);
  throw new MapError(`the encoding "${encoding}" is not supported`);
}
