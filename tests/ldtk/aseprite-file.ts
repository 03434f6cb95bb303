// Writes small Aseprite files.
import { zlibSync } from 'fflate';

const word = (value) => [value & 255, (value >> 8) & 255];
const dword = (value) => [...word(value), ...word(value >>> 16)];
const zeros = (length) => new Array(length).fill(0);
const text = (value) => [...word(Buffer.byteLength(value)), ...Buffer.from(value)];
const deflated = (bytes) => [...zlibSync(Uint8Array.from(bytes.flat()))];
const chunk = (type, ...parts) => [...dword(parts.flat().length + 6), ...word(type), ...parts.flat()];

export function layer({ name = 'Layer', flags = 1, kind = 0, depth = 0, blend = 0, opacity = 255 } = {}) {
  const tileset = kind === 2 ? dword(0) : [];
  return chunk(
    0x2004,
    word(flags),
    word(kind),
    word(depth),
    zeros(4),
    word(blend),
    opacity,
    zeros(3),
    text(name),
    tileset,
  );
}

function celOf(index, kind, { x = 0, y = 0, opacity = 255, z = 0 }, ...rest) {
  return chunk(0x2005, word(index), word(x), word(y), opacity, word(kind), word(z), zeros(5), ...rest);
}

export function cel(index, [width, height], pixels, options = {}) {
  const data = options.raw ? pixels.flat() : deflated(pixels);
  return celOf(index, options.raw ? 0 : 2, options, word(width), word(height), data);
}

export const [FLIP_X, FLIP_Y, DIAGONAL] = [0x80000000, 0x40000000, 0x20000000];

export function tilemap(index, cells) {
  const masks = [0x1fffffff, FLIP_X, FLIP_Y, DIAGONAL].flatMap(dword);
  return celOf(index, 3, {}, word(cells.length), word(1), word(32), masks, zeros(10), deflated(cells.map(dword)));
}

export function tileset(side, tiles) {
  const data = deflated(tiles);
  const head = [dword(0), dword(2), dword(tiles.length), word(side), word(side), zeros(16), text('Bricks')];
  return chunk(0x2023, ...head, dword(data.length), data);
}

export function palette(colors) {
  const entries = colors.flatMap((color, index) =>
    index === 1 ? [1, 0, ...color, ...text('named')] : [0, 0, ...color],
  );
  return chunk(0x2019, dword(colors.length), dword(0), dword(colors.length - 1), zeros(8), entries);
}

export const oldPalette = (skip, colors) => chunk(0x0004, word(1), skip, colors.length, colors.flat());

export function aseprite([width, height], chunks, { depth = 32, flags = 1, transparent = 0 } = {}) {
  const frame = [
    ...dword(chunks.flat().length + 16),
    ...word(0xf1fa),
    ...word(chunks.length),
    ...zeros(8),
    ...chunks.flat(),
  ];
  const head = [dword(128 + frame.length), word(0xa5e0), word(1), word(width), word(height), word(depth), dword(flags)];
  return Uint8Array.from([...head.flat(), ...zeros(10), transparent, ...zeros(99), ...frame]);
}
