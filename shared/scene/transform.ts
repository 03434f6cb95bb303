import { applyAffine, determinant, translation, type Affine } from '../geometry/affine';
import type { Point } from '../geometry/box';
import { toDegrees } from '../geometry/scalar';
import { mappedDirection, placed, placedHull, placedLight, placedZone, spriteMotion, type Part } from './attachments';
import { checkedCoordinate, checkedExtent, rounded } from './checks';
import { LIGHT_DEFAULTS } from './defaults';
import { mapSprites } from './entities';
import { mapped, withFields } from './identity';
import { LIMITS } from './limits';
import { mappedWithIds } from './lookup';
import type { Layer, Light, Marker, Prop, Scene, Sprite } from './schema';
import { spriteSize, type ImageSizes } from './sprite';

const isTranslation = (m: Affine): boolean => m[0] === 1 && m[1] === 0 && m[2] === 0 && m[3] === 1;

const cornerAround = (centre: Point, size: Point): Point => [
  checkedCoordinate(centre[0] - size[0] / 2),
  checkedCoordinate(centre[1] - size[1] / 2),
];

const centreOf = (corner: Point, size: Point): Point => [corner[0] + size[0] / 2, corner[1] + size[1] / 2];

/** A sprite cannot shear: it takes the direction of its mapped top edge, and the lengths of both edges. */
function transformedSprite(sprite: Sprite, matrix: Affine, sizes: ImageSizes): Sprite {
  const [a, , , d] = matrix;
  const [acrossX, acrossY] = mappedDirection(matrix, sprite.rotation);
  const across = Math.hypot(acrossX, acrossY);
  const down = Math.hypot(...mappedDirection(matrix, sprite.rotation + 90));
  const mirrors = determinant(matrix) < 0;
  const flipsX = mirrors && a < d;
  const sign = flipsX ? -1 : 1;
  const size = spriteSize(sprite, sizes.get(sprite.image));
  const rotation = rounded(toDegrees(Math.atan2(sign * acrossY, sign * acrossX)));
  const stretched = (scale: number, by: number): number => (rounded(by) === 1 ? scale : checkedExtent(scale * by));
  return {
    ...sprite,
    scale: [stretched(sprite.scale[0], across), stretched(sprite.scale[1], down)],
    position: cornerAround(applyAffine(matrix, centreOf(sprite.position, size)), [size[0] * across, size[1] * down]),
    rotation: rounded(rotation - sprite.rotation) % 360 === 0 ? sprite.rotation : rotation,
    flipX: sprite.flipX !== flipsX,
    flipY: sprite.flipY !== (mirrors && !flipsX),
  };
}

/** A region stays upright and does not grow as it turns: past 45° its width and height swap. */
function transformedMarker(marker: Marker, matrix: Affine): Marker {
  if (!marker.size || isTranslation(matrix)) return placed(marker, matrix);
  const [a, b, c, d] = matrix;
  const across = checkedExtent(marker.size[0] * Math.hypot(a, b));
  const down = checkedExtent(marker.size[1] * Math.hypot(c, d));
  const size: Point = Math.abs(b) > Math.abs(a) ? [down, across] : [across, down];
  return { ...marker, size, position: cornerAround(applyAffine(matrix, centreOf(marker.position, marker.size)), size) };
}

/** A model keeps its shape: it follows its own x axis, and scales by the mean. */
function transformedProp(prop: Prop, matrix: Affine): Prop {
  if (isTranslation(matrix)) return placed(prop, matrix);
  const [x, y] = mappedDirection(matrix, prop.rotation);
  return {
    ...placed(prop, matrix),
    rotation: rounded(toDegrees(Math.atan2(y, x))),
    scale: checkedExtent(prop.scale * Math.sqrt(Math.abs(determinant(matrix))), 1e6),
  };
}

function resized(light: Light, matrix: Affine): Partial<Light> {
  const { radius, sourceRadius, length, direction = LIGHT_DEFAULTS.direction } = light;
  const scaled = (size: number, by: number): number =>
    rounded(by) === 1 ? size : checkedExtent(size * by, LIMITS.radius);
  const factor = Math.sqrt(Math.abs(determinant(matrix)));
  return {
    radius: scaled(radius, factor),
    ...(sourceRadius && { sourceRadius: scaled(sourceRadius, factor) }),
    ...(length && { length: scaled(length, Math.hypot(...mappedDirection(matrix, direction + 90))) }),
  };
}

/**
 * Gives each entity its own matrix, or none. A part whose sprite moves follows that sprite, and only once.
 * A light with a matrix of its own scales its radius, source and length. `ids`, if given, holds every id that has a matrix.
 */
export function transformEach(
  scene: Scene,
  matrixOf: (id: string, layer?: Layer) => Affine | undefined,
  sizes: ImageSizes = new Map(),
  ids?: ReadonlySet<string>,
): Scene {
  const motions = new Map<string, Affine | undefined>();
  const layers = mapSprites(scene, (sprite, layer) => {
    const matrix = matrixOf(sprite.id, layer);
    if (!matrix) return sprite;
    if (isTranslation(matrix)) return placed(sprite, matrix);
    const next = transformedSprite(sprite, matrix, sizes);
    motions.set(sprite.id, spriteMotion(sprite, next, sizes));
    return next;
  });
  const motionOf = ({ id, attachedTo }: Part): Affine | undefined => {
    if (attachedTo === undefined) return matrixOf(id);
    const ofSprite = matrixOf(attachedTo);
    if (!ofSprite) return matrixOf(id);
    return isTranslation(ofSprite) ? ofSprite : motions.get(attachedTo);
  };
  // Unless a sprite moved, nothing follows, and the other parts need no visit.
  const affected = layers === scene.layers ? ids : undefined;
  return withFields(scene, {
    layers,
    lights: mappedWithIds(scene.lights, affected, (light) => {
      const motion = motionOf(light);
      const moved = motion ? placedLight(light, motion) : light;
      const own = light.attachedTo === undefined ? motion : matrixOf(light.id);
      return own && !isTranslation(own) ? withFields(moved, resized(light, own)) : moved;
    }),
    hulls: mappedWithIds(scene.hulls, affected, (hull) => {
      const motion = motionOf(hull);
      return motion ? placedHull(hull, motion) : hull;
    }),
    zones: mapped(scene.zones, (zone) => {
      const matrix = matrixOf(zone.id);
      return matrix ? placedZone(zone, matrix) : zone;
    }),
    props: mappedWithIds(scene.props, ids, (prop) => {
      const matrix = matrixOf(prop.id);
      return matrix ? transformedProp(prop, matrix) : prop;
    }),
    markers: mapped(scene.markers, (marker) => {
      const matrix = matrixOf(marker.id);
      return matrix ? transformedMarker(marker, matrix) : marker;
    }),
  });
}

/** Moves each entity by its own distance. */
export function moveEach(scene: Scene, deltas: ReadonlyMap<string, Point>): Scene {
  return transformEach(scene, (id) => {
    const delta = deltas.get(id);
    return delta && (delta[0] !== 0 || delta[1] !== 0) ? translation(delta) : undefined;
  });
}
