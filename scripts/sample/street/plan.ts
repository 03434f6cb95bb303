// What the street's art and its hulls share, in art pixels.
import type { Box } from '../space';

/** Where the buildings meet the pavement. */
export const BASE = 276;
/** Where the pavement meets the road. */
export const KERB = 294;

export const AWNING: Box = [10, 212, 140, 224];
export const CANOPY: Box = [262, 214, 366, 219];
export const BILLBOARD: Box = [388, 84, 488, 128];
/** The floors of the fire escape. */
export const LANDINGS: readonly Box[] = [78, 124].map((y) => [276, y, 356, y + 3]);
export const COOLERS: readonly Box[] = [
  [50, 112, 68, 124],
  [96, 156, 114, 168],
  [250, 140, 266, 151],
  [548, 136, 566, 148],
];
