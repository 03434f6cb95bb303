import { boxAt, grow, overlaps, type Box, type Point } from '../geometry/box';
import { translate } from '../geometry/polygon';
import type { Neighbour, SourceLevel } from './source-map';

/** Levels further apart than this many world units do not light each other. */
const REACH = 1024;

/** A level, and where its own (0, 0) lies in its world. */
export interface PlacedLevel {
  readonly level: SourceLevel;
  readonly position: Point;
}

const boundsOf = ({ level, position }: PlacedLevel): Box => boxAt(translate(level.origin, position), level.size);

/** The other levels of `world` that are near enough to light or shade `placed`. */
export function neighboursOf(placed: PlacedLevel, world: readonly PlacedLevel[]): Neighbour[] {
  const near = grow(boundsOf(placed), REACH);
  const [x, y] = placed.position;
  return world
    .filter((other) => other.level !== placed.level && overlaps(near, boundsOf(other)))
    .map(({ level, position }) => ({ level, offset: [position[0] - x, position[1] - y] }));
}
