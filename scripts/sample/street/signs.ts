// Neon signs: glass tubes, bent into letters, on dark boards.
import { ink, mix, saturate, shade, type Art } from '../pixels';

/** The strokes of each letter. A pair of digits is a point on a grid 4 wide and 6 high. */
const STROKES: Readonly<Record<string, string>> = {
  A: '06 01 10 30 41 46,03 43',
  C: '41 30 10 01 05 16 36 45',
  D: '00 30 41 45 36 06 00',
  E: '40 00 06 46,03 33',
  G: '41 30 10 01 05 16 36 45 43 23',
  H: '00 06,40 46,03 43',
  L: '00 06 46',
  M: '06 00 23 40 46',
  N: '06 00 46 40',
  O: '10 30 41 45 36 16 05 01 10',
  R: '06 00 30 41 42 33 03,23 46',
  T: '00 40,20 26',
};
const MARGIN = 8;

export const NEON = { ramen: '#ff7030', hotel: '#ff38a0', bar: '#30d8ff', arcade: '#b068ff' } as const;

/** How far a point of a letter's grid lies from its tubes. */
function fromTubes(letter: string, x: number, y: number): number {
  const distances = STROKES[letter].split(',').flatMap((stroke) => {
    const points = stroke.split(' ').map(([u, v]) => [Number(u), Number(v)] as const);
    return points.slice(1).map(([toX, toY], i) => {
      const [fromX, fromY] = points[i];
      const [runX, runY] = [toX - fromX, toY - fromY];
      const share = saturate(((x - fromX) * runX + (y - fromY) * runY) / (runX ** 2 + runY ** 2));
      return Math.hypot(x - fromX - runX * share, y - fromY - runY * share);
    });
  });
  return Math.min(...distances);
}

/** `unit` is the pixels in one step of a letter's grid. */
function sign(word: string, color: string, unit: number, runs: 'across' | 'down'): Art {
  const [stepX, stepY] = runs === 'across' ? [4 * unit + 6, 0] : [0, 6 * unit + 7];
  const width = stepX * (word.length - 1) + 4 * unit + 2 * MARGIN + 1;
  const height = stepY * (word.length - 1) + 6 * unit + 2 * MARGIN + 1;
  const inset = (x: number, y: number): number => Math.min(x, y, width - 1 - x, height - 1 - y);
  return {
    width,
    height,
    at: (x, y) => ink(inset(x, y) === 0 ? '#484858' : '#14121c'),
    glow(x, y) {
      const letters = Array.from(word, (letter, i) =>
        fromTubes(letter, (x - MARGIN - i * stepX) / unit, (y - MARGIN - i * stepY) / unit),
      );
      const distance = Math.min(Math.min(...letters) * unit, Math.abs(inset(x, y) - 2) * 2.5 + 1.1);
      if (distance < 0.6) return mix(ink(color), ink('#ffffff'), 0.8);
      return shade(ink(color), distance < 1.3 ? 1 : 0.5 * Math.exp(-distance / 2.6));
    },
  };
}

export const SIGNS = {
  ramenSign: sign('RAMEN', NEON.ramen, 2, 'across'),
  hotelSign: sign('HOTEL', NEON.hotel, 3, 'down'),
  barSign: sign('GLOAM', NEON.bar, 2, 'across'),
  arcadeSign: sign('ARCADE', NEON.arcade, 2, 'across'),
};
