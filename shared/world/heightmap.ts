import { convertIndexedToRgb, type DecodedPng, hasPngSignature } from 'fast-png';
import { SceneError } from '../scene/error';
import { LIMITS } from '../scene/limits';
import { decodeCapped } from '../scene/png';
import type { HeightmapSettings } from '../scene/schema';

export interface Heightmap {
  readonly width: number;
  readonly height: number;
  /** In rows, from 0 for black to 65,535 for white. */
  readonly samples: Uint16Array;
}

type Source = Pick<HeightmapSettings, 'file' | 'samples'>;

function checkSize(width: number, height: number, { file, samples }: Source): void {
  const found = `The heightmap ${file} has ${width} × ${height} samples`;
  if (samples && (samples[0] !== width || samples[1] !== height)) {
    throw new SceneError(`${found}; expected ${samples[0]} × ${samples[1]}`);
  }
  if (Math.min(width, height) < 2 || Math.max(width, height) > LIMITS.heightmapSide) {
    throw new SceneError(`${found}; expected from 2 to ${LIMITS.heightmapSide} a side`);
  }
}

function decoded(bytes: Uint8Array, file: string): DecodedPng {
  try {
    return decodeCapped(bytes);
  } catch (error) {
    const reason = error instanceof RangeError ? 'it is cut short or damaged' : (error as Error).message;
    throw new SceneError(`The heightmap ${file} is not a readable PNG: ${reason}`);
  }
}

/** Of a colour image, the red channel is read. */
function readPng(bytes: Uint8Array, source: Source): Heightmap {
  // The header gives the size before anything is inflated.
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (hasPngSignature(bytes) && bytes.length >= 24) checkSize(view.getUint32(16), view.getUint32(20), source);
  const png = decoded(bytes, source.file);
  const { width, height, depth } = png;
  const indexed = png.palette !== undefined && png.channels === 1;
  if (!indexed && depth < 8) {
    throw new SceneError(`The heightmap ${source.file} has ${depth} bits a sample; expected 8 or 16`);
  }
  const data = indexed ? convertIndexedToRgb(png) : png.data;
  const samples = new Uint16Array(width * height);
  const stride = data.length / samples.length;
  for (let at = 0; at < samples.length; at++) samples[at] = data[at * stride] * (depth === 16 ? 1 : 257);
  return { width, height, samples };
}

/** No square is twice another, so the length of a square file tells its depth too. */
function rawSize(length: number, { file, samples }: Source): readonly [number, number] {
  const found = `The heightmap ${file} has ${length} bytes`;
  if (samples) {
    const count = samples[0] * samples[1];
    if (length === count || length === 2 * count) return samples;
    throw new SceneError(`${found}; expected ${count} (8 bits) or ${2 * count} (16 bits) for ${samples.join(' × ')}`);
  }
  const side = [Math.sqrt(length), Math.sqrt(length / 2)].find(Number.isInteger);
  if (side !== undefined) return [side, side];
  const near = Math.max(2, Math.round(Math.sqrt(length / 2)));
  throw new SceneError(
    `${found}; expected a square of 8- or 16-bit samples, such as ${2 * near * near} bytes for ${near} × ${near}. ` +
      'For another shape, set "samples"',
  );
}

function readRaw(bytes: Uint8Array, source: Source): Heightmap {
  const [width, height] = rawSize(bytes.length, source);
  checkSize(width, height, source);
  const samples = new Uint16Array(width * height);
  const wide = bytes.length > samples.length;
  for (let at = 0; at < samples.length; at++) {
    samples[at] = wide ? bytes[2 * at] | (bytes[2 * at + 1] << 8) : bytes[at] * 257;
  }
  return { width, height, samples };
}

/** Throws `SceneError`, which names the file and what was expected. */
export function readHeightmap(bytes: Uint8Array, source: Source): Heightmap {
  return hasPngSignature(bytes) || /\.png$/i.test(source.file) ? readPng(bytes, source) : readRaw(bytes, source);
}
