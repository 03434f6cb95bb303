// The land of a baked region, for engines that draw it themselves.
import { encode } from 'fast-png';
import { rounded } from '../scene/checks';
import { CELL, MATERIALS } from './ground';
import type { Land } from './land';
import { makePage, PAGE_HEIGHTS, PAGE_SAMPLES, pageBox, type PageKey } from './page';

/** A page as files. Both images hold both borders, so neighbours share a row. */
export interface ExportedPage {
  /** A 16-bit grey PNG. */
  readonly heights: Uint8Array;
  /** An 8-bit RGB PNG of earth, rock and sand. Grass is the rest, since engines premultiply an alpha channel. */
  readonly weights: Uint8Array;
  /** For the manifest, in world units. */
  readonly entry: {
    readonly origin: readonly [number, number];
    readonly spacing: number;
    readonly samples: number;
    /** The heights of black and of white. */
    readonly low: number;
    readonly high: number;
    readonly trees: readonly { species: string; position: readonly [number, number, number]; seed: number }[];
  };
}

/** Millimetres. Steps of a power of two of these, from a multiple of the step, let neighbours agree exactly. */
const FINEST_STEP = 1;

export function exportPage(land: Land, key: Omit<PageKey, 'level'>): ExportedPage {
  const page = makePage(land, { ...key, level: 0 });
  const scaled = (metres: number): number => rounded(metres * land.terrain.pixelsPerMetre);
  let step = FINEST_STEP / 1000;
  while ((page.highest - page.lowest) / step > 65_533) step *= 2;
  const first = Math.floor(page.lowest / step);
  const heights = new Uint16Array(PAGE_SAMPLES ** 2);
  const weights = new Uint8Array(3 * heights.length);
  for (let at = 0; at < heights.length; at++) {
    const height = page.heights[(Math.floor(at / PAGE_SAMPLES) + 1) * PAGE_HEIGHTS + (at % PAGE_SAMPLES) + 1];
    heights[at] = Math.round(height / step) - first;
    for (let material = 1; material < MATERIALS.length; material++) {
      weights[3 * at + material - 1] = page.weights[4 * at + material];
    }
  }
  const { minX, minY } = pageBox(page);
  const size = { width: PAGE_SAMPLES, height: PAGE_SAMPLES };
  return {
    heights: encode({ ...size, data: heights, depth: 16, channels: 1 }),
    weights: encode({ ...size, data: weights, depth: 8, channels: 3 }),
    entry: {
      origin: [scaled(minX), scaled(minY)],
      spacing: scaled(CELL),
      samples: PAGE_SAMPLES,
      low: scaled(first * step),
      high: scaled((first + 65_535) * step),
      trees: page.trees.map(({ species, position: [x, y], z, seed }) => ({
        species,
        position: [scaled(x), scaled(y), scaled(z)],
        seed,
      })),
    },
  };
}
