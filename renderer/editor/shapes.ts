import { boxAround, boxAt, type Box, type Point } from '../../shared/geometry/box';
import { TrackedIndex } from '../../shared/geometry/tracked-index';
import type { Entity } from '../../shared/scene/entities';
import { layerCamera } from '../../shared/scene/layer-view';
import type { Hull, Layer, Light, Marker, Sprite } from '../../shared/scene/schema';
import { spriteCorners } from '../../shared/scene/sprite';
import { toScreen, toWorld, type Camera } from './camera';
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

/** Whether a layer's place in the world depends on the camera, as with parallax or screen space. */
export function floats({ space, parallax }: Layer): boolean {
  return space === 'screen' || parallax[0] !== 1 || parallax[1] !== 1;
}

function cameraOf({ camera, viewportSize }: EditorState, layer: Layer): Camera {
  return layer.space === 'screen' ? { x: 0, y: 0, zoom: 1 } : layerCamera(layer, camera, viewportSize);
}

/** The point of a layer that is drawn over a point of the world. */
export function toLayer(state: EditorState, layer: Layer, point: Point): Point {
  return floats(layer) ? toWorld(cameraOf(state, layer), toScreen(state.camera, point)) : point;
}

/** A sprite's corners in the world, where they are drawn. */
export function spriteOutline(state: EditorState, sprite: Sprite, layer: Layer): readonly Point[] {
  const corners = spriteCorners(sprite, state.imageSizes.get(sprite.image));
  if (!floats(layer)) return corners;
  const camera = cameraOf(state, layer);
  return corners.map((corner) => toWorld(state.camera, toScreen(camera, corner)));
}

export function markerBox({ position, size }: Marker): Box {
  return boxAt(position, size ?? [0, 0]);
}

export function boxCorners({ minX, minY, maxX, maxY }: Box): Point[] {
  return [
    [minX, minY],
    [maxX, minY],
    [maxX, maxY],
    [minX, maxY],
  ];
}

/** The points that give an entity its place and extent. A light is its centre alone. */
export function entityPoints(state: EditorState, entity: Entity): readonly Point[] {
  if (entity.kind === 'sprite') return spriteOutline(state, entity.value, entity.layer);
  if (entity.kind === 'hull') return hullRings(entity.value).flat();
  return entity.kind === 'marker' ? boxCorners(markerBox(entity.value)) : [entity.value.position];
}

export function entityBox(state: EditorState, entity: Entity): Box {
  return entity.kind === 'hull' ? hullBox(entity.value) : boxAround(entityPoints(state, entity));
}

export function radiusHandle({ position: [x, y], radius }: Light): Point {
  return [x + radius, y];
}

/** Points whose bounding box holds all that an entity shows. */
export function extremes(state: EditorState, entity: Entity): readonly Point[] {
  if (entity.kind !== 'light') return entityPoints(state, entity);
  const { position, radius } = entity.value;
  return [-radius, radius].map((reach) => [position[0] + reach, position[1] + reach]);
}
