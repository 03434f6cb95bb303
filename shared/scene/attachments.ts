// A light or hull may be attached to a sprite. It keeps world coordinates, so only edits need to know.
import { compose, determinant, invert, translation, type Affine } from '../geometry/affine';
import type { Point } from '../geometry/box';
import { toDegrees, toRadians } from '../geometry/scalar';
import { checkedCoordinate, rounded } from './checks';
import { LIGHT_DEFAULTS } from './defaults';
import { findEntities } from './entities';
import { EditError } from './error';
import { mapped, withFields, withoutField } from './identity';
import type { Hull, Light, Scene, Sprite, Zone } from './schema';
import { spriteMatrix, type ImageSizes } from './sprite';

/** Something that can be attached. */
export type Part = Light | Hull;

export interface Parts {
  readonly lights: readonly Light[];
  readonly hulls: readonly Hull[];
}

export function mapParts(scene: Scene, change: <Item extends Part>(part: Item) => Item): Scene {
  return withFields(scene, { lights: mapped(scene.lights, change), hulls: mapped(scene.hulls, change) });
}

/** Whether a part is one of `ids`, or is attached to one of them. */
export function goesWith(part: Part, ids: Pick<ReadonlySet<string>, 'has'>): boolean {
  return ids.has(part.id) || (part.attachedTo !== undefined && ids.has(part.attachedTo));
}

export function attachedParts(scene: Scene, spriteId: string): Parts {
  const isAttached = (part: Part): boolean => part.attachedTo === spriteId;
  return { lights: scene.lights.filter(isAttached), hulls: scene.hulls.filter(isAttached) };
}

/** Attaches the lights and hulls among `ids`. */
export function attach(scene: Scene, ids: ReadonlySet<string>, spriteId: string): Scene {
  const [target] = findEntities(scene, new Set([spriteId]));
  if (target?.kind !== 'sprite') throw new EditError(`There is no sprite "${spriteId}"`);
  if (target.layer.space === 'screen') throw new EditError('Nothing can be attached to a sprite in screen space');
  return mapParts(scene, (part) =>
    ids.has(part.id) && part.attachedTo !== spriteId ? { ...part, attachedTo: spriteId } : part,
  );
}

/** Frees the lights and hulls among `ids`, and those of the sprites among them. */
export function detach(scene: Scene, ids: ReadonlySet<string>): Scene {
  return mapParts(scene, (part) => (goesWith(part, ids) ? withoutField(part, 'attachedTo') : part));
}

function placedPoint(matrix: Affine, point: Point): Point {
  // Spelled out, since a pair from `applyAffine` for each of a level's points would double the garbage.
  const x = matrix[0] * point[0] + matrix[2] * point[1] + matrix[4];
  const y = matrix[1] * point[0] + matrix[3] * point[1] + matrix[5];
  // A coordinate that stays is not rounded either.
  return [x === point[0] ? x : checkedCoordinate(x), y === point[1] ? y : checkedCoordinate(y)];
}

export function placed<Item extends { readonly position: Point }>(item: Item, matrix: Affine): Item {
  const position = placedPoint(matrix, item.position);
  return position[0] === item.position[0] && position[1] === item.position[1] ? item : { ...item, position };
}

/** A spot, line or cookie turns with the matrix. A round light has no direction to turn. */
export function placedLight<Item extends Omit<Light, 'id'>>(light: Item, matrix: Affine): Item {
  const moved = placed(light, matrix);
  if ((light.cone ?? light.length ?? light.cookie) === undefined) return moved;
  const { direction = LIGHT_DEFAULTS.direction } = light;
  // A line lies across its direction, so under a stretch it is the line that follows, and the direction that stays square to it.
  const [alongX, alongY] = mappedDirection(matrix, direction + 90);
  const side = Math.sign(determinant(matrix));
  const [x, y] = light.length ? [side * alongY, -side * alongX] : mappedDirection(matrix, direction);
  const turned = rounded(toDegrees(Math.atan2(y, x)));
  return rounded(turned - direction) % 360 === 0 ? moved : { ...moved, direction: turned };
}

/** What a matrix makes of the unit vector at an angle, in degrees. */
export function mappedDirection([a, b, c, d]: Affine, degrees: number): Point {
  const cos = Math.cos(toRadians(degrees));
  const sin = Math.sin(toRadians(degrees));
  return [a * cos + c * sin, b * cos + d * sin];
}

export function placedZone(zone: Zone, matrix: Affine): Zone {
  return { ...zone, points: zone.points.map((point) => placedPoint(matrix, point)) };
}

export function placedHull<Item extends Pick<Hull, 'points' | 'holes'>>(hull: Item, matrix: Affine): Item {
  const ring = (points: readonly Point[]): Point[] => points.map((point) => placedPoint(matrix, point));
  return { ...hull, points: ring(hull.points), holes: mapped(hull.holes, ring) };
}

/** How a change to a sprite moves what is attached to it; undefined if it does not. New art moves nothing. */
export function spriteMotion(before: Sprite, after: Sprite, sizes: ImageSizes): Affine | undefined {
  const onlyMoved =
    before.rotation === after.rotation &&
    before.flipX === after.flipX &&
    before.flipY === after.flipY &&
    before.scale[0] === after.scale[0] &&
    before.scale[1] === after.scale[1];
  if (onlyMoved) {
    const delta: Point = [after.position[0] - before.position[0], after.position[1] - before.position[1]];
    return delta[0] === 0 && delta[1] === 0 ? undefined : translation(delta);
  }
  const size = sizes.get(before.image);
  return compose(spriteMatrix({ ...after, source: before.source }, size), invert(spriteMatrix(before, size)));
}
