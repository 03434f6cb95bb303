import { SceneError } from '../../scene/error';

const FILE_MAGIC = 0xa5e0;
const FRAME_MAGIC = 0xf1fa;
const HEADER_BYTES = 128;
const FRAME_HEADER_BYTES = 16;
const CHUNK_HEADER_BYTES = 6;

export interface Header {
  readonly width: number;
  readonly height: number;
  /** 4 for RGBA, 2 for grey and alpha, 1 for a palette index. */
  readonly pixelBytes: number;
  readonly transparentIndex: number;
  /** Older files leave these bytes undefined. */
  readonly layersHaveOpacity: boolean;
  readonly groupsHaveOpacity: boolean;
}

/** Little-endian numbers by offset. Reading past the end is an error for the user. */
export interface Fields {
  readonly byte: (at: number) => number;
  readonly word: (at: number) => number;
  readonly short: (at: number) => number;
  readonly dword: (at: number) => number;
  /** To the end, unless a length is given. */
  readonly bytes: (at: number, length?: number) => Uint8Array;
}

export interface Chunk extends Fields {
  readonly type: number;
}

export const damaged = (what: string): SceneError => new SceneError(`The Aseprite file is damaged: ${what}`);

function fieldsOf(data: Uint8Array): Fields {
  const view = new DataView(data.buffer, data.byteOffset, data.byteLength);
  function within(at: number, length: number): number {
    if (length < 0 || at + length > data.length) throw damaged('it is cut short');
    return at;
  }
  return {
    byte: (at) => view.getUint8(within(at, 1)),
    word: (at) => view.getUint16(within(at, 2), true),
    short: (at) => view.getInt16(within(at, 2), true),
    dword: (at) => view.getUint32(within(at, 4), true),
    bytes: (at, length = data.length - at) => data.subarray(within(at, length), at + length),
  };
}

export function readHeader(data: Uint8Array): Header {
  const file = fieldsOf(data);
  if (data.length < 6 || file.word(4) !== FILE_MAGIC) throw new SceneError('It is not an Aseprite file');
  const [width, height, depth, flags] = [file.word(8), file.word(10), file.word(12), file.dword(14)];
  if (![8, 16, 32].includes(depth)) throw damaged(`it claims ${depth} bits a pixel`);
  if (width === 0 || height === 0) throw damaged('it has no pixels');
  return {
    width,
    height,
    pixelBytes: depth / 8,
    transparentIndex: file.byte(28),
    layersHaveOpacity: (flags & 1) !== 0,
    groupsHaveOpacity: (flags & 2) !== 0,
  };
}

/** The first frame also holds the layers, palette and tilesets of the whole file. */
export function firstFrame(data: Uint8Array): Chunk[] {
  const file = fieldsOf(data);
  const length = file.dword(HEADER_BYTES);
  const frame = fieldsOf(file.bytes(HEADER_BYTES, length));
  if (frame.word(4) !== FRAME_MAGIC) throw damaged('its first frame is missing');
  const chunks: Chunk[] = [];
  for (let at = FRAME_HEADER_BYTES; at < length; at += frame.dword(at)) {
    const body = frame.bytes(at + CHUNK_HEADER_BYTES, frame.dword(at) - CHUNK_HEADER_BYTES);
    chunks.push({ type: frame.word(at + 4), ...fieldsOf(body) });
  }
  return chunks;
}
