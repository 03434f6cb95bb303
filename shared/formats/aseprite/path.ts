// Apart from the decoder, so that a caller can load that only when it meets such a file.
export function isAsepritePath(path: string): boolean {
  return /\.(ase|aseprite)$/i.test(path);
}
