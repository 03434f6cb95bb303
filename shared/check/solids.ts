import { isDerived } from '../formats/link/ids';
import { hullBox, boxNear, type Point } from '../geometry/box';
import { indexBy } from '../geometry/box-index';
import { encloses } from '../geometry/polygon';
import { HULL_DEFAULTS } from '../scene/defaults';
import type { Hull } from '../scene/schema';

/** The solid, opaque hulls that hold a point and share a bit with a mask. */
export type SolidsAt = (point: Point, mask: number) => Hull[];

export const maskOf = ({ mask = HULL_DEFAULTS.mask }: Hull): number => mask;

export function isOpaque({ enabled, door, transmission = HULL_DEFAULTS.transmission }: Hull): boolean {
  return enabled && door !== 'open' && transmission === HULL_DEFAULTS.transmission;
}

/** Whether a hull comes from a linked map or from solid tiles, and so was not drawn here. */
export const isGiven = ({ id }: Hull): boolean => isDerived(id) || id.startsWith('tiles:');

export function indexSolids(hulls: readonly Hull[]): SolidsAt {
  const solids = hulls.filter((hull) => hull.solid && !hull.open && isOpaque(hull));
  const index = indexBy(solids, hullBox);
  return (point, mask) =>
    index
      .search(boxNear(point))
      .filter((hull) => (maskOf(hull) & mask) !== 0 && encloses([hull.points, ...hull.holes], point));
}
