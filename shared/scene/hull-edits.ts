import { offsetShape, subtractShapes, thickenLine, unionShapes } from '../geometry/boolean';
import type { Point } from '../geometry/box';
import { rounded, type Shape } from '../geometry/polygon';
import { simplifyLine, simplifyRing } from '../geometry/simplify';
import { newId } from './create';
import { EditError } from './edits';
import { sameItems } from './identity';
import { LIMITS } from './limits';
import type { Hull, Sprite } from './schema';
import { spriteCorners } from './sprite';

/** The first piece is still the hull; the others are its copies. */
function piecesOf(hull: Hull, shapes: readonly Shape[], ifNone: string): Hull[] {
  if (shapes.length === 0) throw new EditError(ifNone);
  return shapes.map((shape, index) => ({ ...hull, ...shape, id: index === 0 ? hull.id : newId() }));
}

const title = ({ name, id }: Hull): string => `"${name || id}"`;

function checkClosed(hulls: readonly Hull[]): void {
  const wall = hulls.find((hull) => hull.open);
  if (wall) throw new EditError(`${title(wall)} is an open wall and has no inside. Outset it first.`);
}

function checkAmount(amount: number): void {
  if (!(Math.abs(amount) <= LIMITS.radius)) throw new EditError(`The amount must be within ${LIMITS.radius} of 0`);
}

/** What the hulls cover together, with the settings of the first. */
export function united(hulls: readonly Hull[]): Hull[] {
  checkClosed(hulls);
  return piecesOf(hulls[0], unionShapes(hulls), 'These hulls enclose no area');
}

/** The first hull without the others. */
export function subtracted([hull, ...cutters]: readonly Hull[]): Hull[] {
  checkClosed([hull, ...cutters]);
  const ifNone = `Nothing would be left of ${title(hull)}. Select the hull to keep first, then those to cut from it.`;
  return piecesOf(hull, subtractShapes(hull, cutters), ifNone);
}

/** Grows a hull, or shrinks it if `amount` is negative. An open wall grows into a solid one. */
export function offsetHull(hull: Hull, amount: number): Hull[] {
  checkAmount(amount);
  if (amount === 0) return [hull];
  const ifNone = `Nothing would be left of ${title(hull)}`;
  if (!hull.open) return piecesOf(hull, offsetShape(hull, amount), ifNone);
  if (amount < 0) checkClosed([hull]);
  const bands = [hull.points, ...hull.holes.map((hole) => [...hole, hole[0]])].flatMap((line) =>
    thickenLine(line, amount),
  );
  return piecesOf({ ...hull, open: false, solid: true }, unionShapes(bands), ifNone);
}

export function simplifiedHull(hull: Hull, tolerance: number): Hull {
  checkAmount(tolerance);
  const points = (hull.open ? simplifyLine : simplifyRing)(hull.points, Math.max(0, tolerance));
  const holes = hull.holes.map((hole) => simplifyRing(hole, Math.max(0, tolerance)));
  const same = points.length === hull.points.length && sameItems(hull.holes, holes);
  return same ? hull : { ...hull, points, holes };
}

/** Puts a shape that was traced on a mask of what the sprite shows, `maskSize` pixels large, where it is drawn. */
export function placeOnSprite(shape: Shape, maskSize: Point, sprite: Sprite, imageSize: Point): Shape {
  const [[left, top], right, , bottom] = spriteCorners(sprite, imageSize);
  const place = ([x, y]: Point): Point => {
    const u = sprite.flipX ? 1 - x / maskSize[0] : x / maskSize[0];
    const v = sprite.flipY ? 1 - y / maskSize[1] : y / maskSize[1];
    return rounded([
      left + u * (right[0] - left) + v * (bottom[0] - left),
      top + u * (right[1] - top) + v * (bottom[1] - top),
    ]);
  };
  return { points: shape.points.map(place), holes: shape.holes.map((hole) => hole.map(place)) };
}
