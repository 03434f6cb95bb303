import { boxAround, type Box, type Point } from '../../shared/geometry/box';
import { TrackedIndex } from '../../shared/geometry/tracked-index';
import type { Entity } from '../../shared/scene/entities';
import type { Hull, Layer, Light, Sprite } from '../../shared/scene/schema';
import { spriteCorners } from '../../shared/scene/sprite';
import { toWorld } from './camera';
import type { EditorState } from './state';

// Entities are immutable, so a box holds for as long as its hull is alive.
const hullBoxes = new WeakMap<Hull, Box>();

export function hullRings(hull: Hull): readonly (readonly Point[])[] {
  return [hull.points, ...hull.holes];
}

export function hullBox(hull: Hull): Box {
  let box = hullBoxes.get(hull);
  if (!box) hullBoxes.set(hull, (box = boxAround(hullRings(hull).flat())));
  return box;
}

// Only a cache: it follows whichever list it is given, at the cost of the difference from the last one.
const hullIndex = new TrackedIndex((hull: Hull) => [{ ...hullBox(hull), hull }]);

/** The hulls whose bounds touch a box, each with those bounds. */
export function hullsIn(hulls: readonly Hull[], box: Box): (Box & { readonly hull: Hull })[] {
  hullIndex.sync(hulls);
  return hullIndex.search(box);
}

/** A sprite's corners in the world. Those of a screen-space layer depend on the camera. */
export function spriteOutline({ imageSizes, camera }: EditorState, sprite: Sprite, layer: Layer): readonly Point[] {
  const corners = spriteCorners(sprite, imageSizes.get(sprite.image));
  return layer.space === 'screen' ? corners.map(([x, y]) => toWorld(camera, { x, y })) : corners;
}

export function radiusHandle({ position: [x, y], radius }: Light): Point {
  return [x + radius, y];
}

/** Points whose bounding box holds all that an entity shows. */
export function extremes(state: EditorState, entity: Entity): readonly Point[] {
  if (entity.kind === 'sprite') return spriteOutline(state, entity.value, entity.layer);
  if (entity.kind === 'hull') return hullRings(entity.value).flat();
  const { position, radius } = entity.value;
  return [-radius, radius].map((reach) => [position[0] + reach, position[1] + reach]);
}
