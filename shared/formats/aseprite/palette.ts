import type { Chunk } from './chunks';

const PALETTE = 0x2019;
const OLD_PALETTE = 0x0004;
const SIX_BIT_PALETTE = 0x0011;
const COLORS = 256;

function readEntries(chunk: Chunk, palette: Uint8Array): void {
  const last = Math.min(chunk.dword(8), COLORS - 1);
  for (let index = chunk.dword(4), at = 20; index <= last; index++) {
    const named = chunk.word(at) & 1;
    palette.set(chunk.bytes(at + 2, 4), index * 4);
    at += named ? 8 + chunk.word(at + 6) : 6;
  }
}

function readPackets(chunk: Chunk, palette: Uint8Array): void {
  const scale = chunk.type === SIX_BIT_PALETTE ? 255 / 63 : 1;
  for (let packet = 0, index = 0, at = 2; packet < chunk.word(0); packet++) {
    index += chunk.byte(at);
    const end = Math.min(COLORS, index + (chunk.byte(at + 1) || COLORS));
    for (at += 2; index < end; index++, at += 3)
      palette.set([...chunk.bytes(at, 3).map((value) => Math.round(value * scale)), 255], index * 4);
  }
}

/** 256 RGBA colours. A file may hold both forms, and then only the newer has alpha. */
export function readPalette(chunks: readonly Chunk[]): Uint8Array {
  const palette = new Uint8Array(COLORS * 4);
  for (const chunk of chunks) if ([OLD_PALETTE, SIX_BIT_PALETTE].includes(chunk.type)) readPackets(chunk, palette);
  for (const chunk of chunks) if (chunk.type === PALETTE) readEntries(chunk, palette);
  return palette;
}
