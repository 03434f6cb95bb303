// Gloam's own ground: grass and earth above rock and sand, each a block that tiles.
import { clamp, mix, smoothstep } from '../geometry/scalar';
import { toRgb } from '../scene/color';
import { hash, seededRandom } from './noise';

/** Texels along a block. A power of two, for mipmaps and for wrapping by a mask. */
const BLOCK = 512;
const WRAP = BLOCK - 1;

/** RGB floats. */
type Canvas = Float32Array;

/** Tiling value noise from about −1 to 1, with octaves from `coarsest` to `finest` cells across. */
function clouds(seed: number, coarsest: number, finest: number, gain: number): Float32Array {
  const field = new Float32Array(BLOCK * BLOCK);
  for (let cells = coarsest, weight = 0.6; cells <= finest; cells *= 2, weight *= gain) {
    const corners = Float32Array.from({ length: cells * cells }, (_, at) => hash(seed, cells, at) / 2 ** 31 - 1);
    const step = BLOCK / cells;
    const ease = Float32Array.from({ length: step }, (_, at) => smoothstep(0, step, at));
    // Octaves are shifted, or their lattices would line up.
    const shift = hash(seed, cells) & WRAP;
    for (let y = 0; y < BLOCK; y++) {
      const row = Math.floor(y / step);
      const [top, bottom] = [row * cells, ((row + 1) % cells) * cells];
      const out = ((y + shift) & WRAP) * BLOCK;
      for (let column = 0; column < cells; column++) {
        const next = (column + 1) % cells;
        const left = mix(corners[top + column], corners[bottom + column], ease[y % step]);
        const right = mix(corners[top + next], corners[bottom + next], ease[y % step]);
        for (let x = 0; x < step; x++) {
          field[out + ((column * step + x + 3 * shift) & WRAP)] += weight * mix(left, right, ease[x]);
        }
      }
    }
  }
  return field;
}

/** A wash between two colours. Its blotches are small, since large ones would show the tiling from afar. */
function wash(seed: number, dark: string, light: string, grain: number): Canvas {
  const [from, to] = [toRgb(dark), toRgb(light)];
  const blotches = clouds(seed, 16, 128, 0.95);
  const canvas = new Float32Array(3 * BLOCK * BLOCK);
  for (let at = 0; at < blotches.length; at++) {
    const speck = 1 + grain * (hash(seed, at) / 2 ** 31 - 1);
    for (let c = 0; c < 3; c++) canvas[3 * at + c] = mix(from[c], to[c], 0.5 + 0.3 * blotches[at]) * speck;
  }
  return canvas;
}

function dot(canvas: Canvas, x: number, y: number, radius: number, color: readonly number[], opacity: number): void {
  for (let j = Math.ceil(y - radius - 0.5); j <= y + radius + 0.5; j++) {
    for (let i = Math.ceil(x - radius - 0.5); i <= x + radius + 0.5; i++) {
      const cover = opacity * clamp(radius + 0.5 - Math.sqrt((i - x) ** 2 + (j - y) ** 2), 0, 1);
      const at = 3 * ((j & WRAP) * BLOCK + (i & WRAP));
      for (let c = 0; c < 3; c++) canvas[at + c] = mix(canvas[at + c], color[c], cover);
    }
  }
}

function shade(canvas: Canvas, factorAt: (x: number, y: number, at: number) => number): Canvas {
  for (let at = 0; at < BLOCK * BLOCK; at++) {
    const factor = factorAt(at % BLOCK, Math.floor(at / BLOCK), at);
    for (let c = 0; c < 3; c++) canvas[3 * at + c] *= factor;
  }
  return canvas;
}

/** Each has a dark rim and no lit side, since the sun moves. */
function pebbles(canvas: Canvas, seed: number, count: number, largest: number, colors: string[]): Canvas {
  const random = seededRandom(seed);
  for (let pebble = 0; pebble < count; pebble++) {
    const [x, y, radius] = [random() * BLOCK, random() * BLOCK, 0.7 + largest * random() ** 4];
    const [dx, dy] = [(random() - 0.5) * radius, (random() - 0.5) * radius];
    for (const side of [-1, 1]) dot(canvas, x + side * dx, y + side * dy, radius + 1, [0.2, 0.15, 0.1], 0.13);
    const color = toRgb(colors[pebble % colors.length]);
    for (const side of [-1, 1]) dot(canvas, x + side * dx, y + side * dy, radius, color, 0.75);
  }
  return canvas;
}

function grass(): Canvas {
  const canvas = wash(1, '#4a7434', '#7a9c45', 0.04);
  const random = seededRandom(11);
  const tones = ['#3c652f', '#5c8a3b', '#77a046', '#96b256', '#688f3a'].map(toRgb);
  for (let blade = 0; blade < 14_000; blade++) {
    const [x, y, lean, length] = [random() * BLOCK, random() * BLOCK, random() - 0.4, 4 + 7 * random()];
    for (let up = 0; up < length; up++) {
      dot(canvas, x + (lean * up * up) / length, y - up, 0.75 - (0.4 * up) / length, tones[blade % tones.length], 0.42);
    }
  }
  const petals = ['#f2eed8', '#ecd361'].map(toRgb);
  for (let flower = 0; flower < 44; flower++) {
    dot(canvas, random() * BLOCK, random() * BLOCK, 1.2, petals[flower % 2], 0.7);
  }
  return canvas;
}

const earth = (): Canvas =>
  pebbles(wash(2, '#7a5e3f', '#a08358', 0.06), 12, 800, 2.6, ['#a8977c', '#8a7a64', '#6d543a', '#b39b74']);

/** Slabs around scattered points, each its own shade, with cracks that come and go between them. */
function rock(): Canvas {
  const across = 8;
  const side = BLOCK / across;
  const random = seededRandom(13);
  const slabs = Array.from({ length: across * across }, () => [random(), random(), random()]);
  const [bendX, bendY] = [clouds(14, 8, 128, 0.55), clouds(15, 8, 128, 0.55)];
  return shade(wash(3, '#77766f', '#9d998c', 0.05), (x, y, at) => {
    const u = x / side + 0.22 * bendX[at];
    const v = y / side + 0.22 * bendY[at];
    let [nearest, second, tone] = [Infinity, Infinity, 0];
    for (let j = Math.floor(v) - 1; j <= v + 1; j++) {
      for (let i = Math.floor(u) - 1; i <= u + 1; i++) {
        const slab = slabs[(j & (across - 1)) * across + (i & (across - 1))];
        const away = Math.sqrt((i + slab[0] - u) ** 2 + (j + slab[1] - v) ** 2);
        second = Math.min(second, Math.max(nearest, away));
        if (away < nearest) [nearest, tone] = [away, slab[2]];
      }
    }
    const crack = smoothstep(0.07, 0, second - nearest) * smoothstep(-0.5, 0.4, bendX[at] - bendY[at]);
    return (0.96 + 0.14 * tone - 0.08 * nearest) * (1 - 0.38 * crack);
  });
}

function sand(): Canvas {
  const drift = clouds(16, 4, 16, 0.4);
  const ripples = (x: number, y: number, at: number): number =>
    1 + 0.025 * Math.sin((2 * Math.PI * (9 * x + 26 * y)) / BLOCK + 9 * drift[at]);
  return pebbles(shade(wash(4, '#c6b283', '#dccb9e', 0.035), ripples), 17, 90, 1.4, ['#e9dfc6', '#a8987a']);
}

/** RGBA, top row first. It takes some tenths of a second, so a page makes it on a worker. */
export function makeMaterials(): { width: number; height: number; data: Uint8ClampedArray } {
  const width = 2 * BLOCK;
  const data = new Uint8ClampedArray(4 * width * width).fill(255);
  [grass(), earth(), rock(), sand()].forEach((canvas, block) => {
    for (let at = 0; at < BLOCK * BLOCK; at++) {
      const out = 4 * (((block >> 1) * BLOCK + Math.floor(at / BLOCK)) * width + (block & 1) * BLOCK + (at % BLOCK));
      for (let c = 0; c < 3; c++) data[out + c] = 255 * canvas[3 * at + c];
    }
  });
  return { width, height: width, data };
}
