import { LIMITS } from '../../scene/limits';
import type { Hull } from '../../scene/schema';
import type { SourceLevel } from '../source-map';

/** The fade is steep, so this leaves the outermost cell of a wall well lit. */
const DEPTH_CELLS = 3;

/** How a map's solid hulls take light. All of a level have one depth, which makes those that touch a single wall. */
export function wallFade({ intGrids, layers }: SourceLevel): Pick<Hull, 'inside' | 'depth'> {
  const cells = intGrids.at(0)?.cells ?? layers.find(({ tiles }) => tiles)?.tiles;
  return {
    inside: 'fade',
    ...(cells && { depth: Math.min(DEPTH_CELLS * Math.min(...cells.grid.cellSize), LIMITS.radius) }),
  };
}
