// Seeded randomness that is the same on every machine.
import { createNoise2D } from 'simplex-noise';

/** 32 well-mixed bits from up to three whole numbers. */
export function hash(a: number, b = 0, c = 0): number {
  return scramble(scramble(scramble(a + 0x3c6ef372) + b) + c);
}

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** A stream of numbers from 0 up to 1. */
export function seededRandom(seed: number): () => number {
  let count = 0;
  return () => hash(seed, count++) / 2 ** 32;
}

export type Noise = (x: number, y: number) => number;

/** Simplex noise from −1 to 1, with features about a unit wide. */
export const seededNoise = (seed: number): Noise => createNoise2D(seededRandom(seed));
