import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { statOf } from '../files';

const BINARY = /\.(png|jpe?g|webp|ase|aseprite|raw|r8|r16)$/i;
const CARRIAGE_RETURN = 13;
const BOM = Buffer.from('\uFEFF');

export interface Digester {
  add(bytes: Uint8Array): void;
  end(): string;
}

/** Hashes a file in pieces. Text is taken without its BOM and carriage returns, which git and editors add and drop. */
export function digester(name: string): Digester {
  const hash = createHash('sha256');
  const isText = !BINARY.test(name);
  let isFirst = true;
  return {
    add(bytes) {
      let piece = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
      if (isText && isFirst && piece.subarray(0, BOM.length).equals(BOM)) piece = piece.subarray(BOM.length);
      isFirst = false;
      if (isText && piece.includes(CARRIAGE_RETURN))
        hash.update(piece.toString('latin1').replaceAll('\r', ''), 'latin1');
      else hash.update(piece);
    },
    end: () => hash.digest('hex').slice(0, 16),
  };
}

const buffer = Buffer.allocUnsafeSlow(2 ** 20);

/** Undefined for what is no regular file, or cannot be read. */
export function digestFile(path: string): string | undefined {
  if (!statOf(path)?.isFile()) return undefined;
  const digest = digester(path);
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    for (let length; (length = readSync(file, buffer)) > 0;) digest.add(buffer.subarray(0, length));
    return digest.end();
  } catch {
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** For the name of a page or of art. It is the start of that file's digest. */
export function contentHash(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 8);
}
