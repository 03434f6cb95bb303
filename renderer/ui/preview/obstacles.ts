// What stops a walker in the 3D preview: whatever is seen to stand there. The way in and out is in metres.
import { boxAround, grow, holds, type Box, type Point } from '../../../shared/geometry/box';
import type { Hull, Scene } from '../../../shared/scene/schema';
import type { Land } from '../../../shared/world/land';
import { placementsIn } from '../../../shared/world/placements';
import { castsSunShadow } from '../../../shared/world/prisms';
import { propHulls } from '../../../shared/world/props';
import { trunkHulls } from '../../../shared/world/tree-hulls';
import { Walls } from '../../play/walls';

/** Metres. It keeps the picture's corners out of a wall, and passes a doorway. */
export const WALKER_RADIUS = 0.35;
/** Metres around a move in which trunks must be known, and in which they are gathered when they are not. */
const [NEEDED, GATHERED] = [4, 16];

export interface Obstacles {
  /** Where a walk towards `to` ends, after sliding along whatever is in its way. */
  walk(from: Point, to: Point): Point;
  /** A place near `wanted` with room to stand. */
  placeNear(wanted: Point): Point;
}

export function createObstacles(scene: Scene, land: Land): Obstacles {
  const { pixelsPerMetre } = land.terrain;
  const toPixels = ([x, y]: Point): Point => [x * pixelsPerMetre, y * pixelsPerMetre];
  const toMetres = ([x, y]: Point): Point => [x / pixelsPerMetre, y / pixelsPerMetre];
  const built = scene.hulls.filter(castsSunShadow).concat(propHulls(scene));
  const walls = new Walls(WALKER_RADIUS * pixelsPerMetre);
  let hulls: readonly Hull[] = built;
  let known: Box | undefined;

  function gather(...places: Point[]): void {
    const box = boxAround(places);
    if (known && holds(known, grow(box, NEEDED))) return;
    known = grow(box, GATHERED);
    hulls = built.concat(trunkHulls(placementsIn(land, known), pixelsPerMetre));
    walls.sync(hulls);
  }

  return {
    walk(from, to) {
      gather(from, to);
      return toMetres(walls.walk(toPixels(from), toPixels([to[0] - from[0], to[1] - from[1]])));
    },
    placeNear(wanted) {
      gather(wanted);
      return toMetres(walls.placeNear(toPixels(wanted), hulls));
    },
  };
}
