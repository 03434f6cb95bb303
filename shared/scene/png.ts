// fast-png inflates whatever a file holds, and a few megabytes can hold gigabytes.
import { decode, type DecodedPng, hasPngSignature } from 'fast-png';
import { Unzlib } from 'fflate';
import { LIMITS } from './limits';

/** By colour type. */
const CHANNELS: Partial<Record<number, number>> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };
/** The signature and the header. */
const START = 33;
/** Of the other chunks, a colour profile is compressed too, and a second header would give another size. */
const NEEDED = ['PLTE', 'tRNS', 'IDAT', 'IEND'];
/** Bytes. Deflate expands at most 1,032 times, so one step gives at most 17 MB. */
const STEP = 2 ** 14;

/** Refuses a file whose pixels pass the limit, or whose data outgrows its header, before holding them in memory. */
export function decodeCapped(bytes: Uint8Array): DecodedPng {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const typeAt = (at: number): string => String.fromCharCode(...bytes.subarray(at + 4, at + 8));
  if (!hasPngSignature(bytes)) throw new Error('wrong PNG signature');
  if (bytes.length < START || typeAt(8) !== 'IHDR') throw new Error('it is cut short or damaged');
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  const size = height * Math.ceil((width * (CHANNELS[bytes[25]] ?? 4) * bytes[24]) / 8);
  if (size > LIMITS.pixelBytes) throw new Error(`its pixels are over the limit of ${LIMITS.pixelBytes / 2 ** 20} MiB`);

  // Interlacing makes up to two rows of each, with a filter byte and a padded one. Some encoders leave a tail.
  let room = size + 4 * height + STEP;
  const counter = new Unzlib(({ length }) => {
    if ((room -= length) < 0) throw new Error(`it holds more data than ${width} × ${height} pixels`);
  });
  const kept = new Uint8Array(bytes.length);
  kept.set(bytes.subarray(0, START));
  let length = START;
  for (let at = START, type = ''; at + 8 <= bytes.length && type !== 'IEND';) {
    const chunk = bytes.subarray(at, at + 12 + view.getUint32(at));
    type = typeAt(at);
    const data = chunk.subarray(8, type === 'IDAT' ? 8 + view.getUint32(at) : 8);
    for (let from = 0; from < data.length; from += STEP) counter.push(data.subarray(from, from + STEP));
    at += chunk.length;
    if (!NEEDED.includes(type)) continue;
    kept.set(chunk, length);
    length += chunk.length;
  }
  return decode(kept.subarray(0, length));
}
