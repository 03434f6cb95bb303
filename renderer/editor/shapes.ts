import { withTileHulls } from '../../shared/formats/tile-hulls';
import { boxAround, boxAt, boxCorners, boxNear, hullBox, type Box, type Point } from '../../shared/geometry/box';
import type { Entity } from '../../shared/scene/entities';
import { layerCamera } from '../../shared/scene/layer-view';
import { memoised } from '../../shared/scene/memo';
import type { Hull, Layer, Light, Marker, Scene, Sprite, Zone } from '../../shared/scene/schema';
import { spriteCorners } from '../../shared/scene/sprite';
import { BoundsList } from './bounds-list';
import { toScreen, toWorld, type Camera } from './camera';
import { lightShape, lineEnd } from './light-shape';
import { ringsOf } from './outlines';
import { propBox } from './prop-shape';
import type { EditorState } from './state';

const lightBox = ({ position }: Light): Box => boxNear(position);

// Only caches: each follows whichever list it is given.
export const HULL_BOUNDS = new BoundsList<Hull>(hullBox);
export const MARKER_BOUNDS = new BoundsList(markerBox);
export const ZONE_BOUNDS = new BoundsList(({ points }: Zone) => boxAround(points));
const TILE_HULL_BOUNDS = new BoundsList<Hull>(hullBox);
/** Of each light's centre alone. */
export const LIGHT_BOUNDS = new BoundsList(lightBox);

const NO_HULLS: readonly Hull[] = [];

/** The outlines of the scene's own solid tiles that touch a box: the first `limit` of them. */
export function tileHullsIn(scene: Scene, box: Box, limit?: number): Hull[] {
  return TILE_HULL_BOUNDS.search(withTileHulls({ ...scene, hulls: NO_HULLS }).hulls, box, 'touching', limit);
}

const holeBounds = memoised((_: Hull['holes']) => new BoundsList<readonly Point[]>(boxAround));

/** A hull's outline, then those of its holes that touch a box. A map's merged walls may have thousands. */
export function ringsNear({ points, holes }: Hull, box: Box): (readonly Point[])[] {
  return holes.length === 0 ? [points] : [points, ...holeBounds(holes).search(holes, box)];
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

/** The point of the world that a point of a layer is drawn over. */
export function fromLayer(state: EditorState, layer: Layer, point: Point): Point {
  return floats(layer) ? toWorld(state.camera, toScreen(cameraOf(state, layer), point)) : point;
}

/** A sprite's corners in the world, where they are drawn. */
export function spriteOutline(state: EditorState, sprite: Sprite, layer: Layer): readonly Point[] {
  const corners = spriteCorners(sprite, state.imageSizes.get(sprite.image));
  return floats(layer) ? corners.map((corner) => fromLayer(state, layer, corner)) : corners;
}

export function markerBox({ position, size }: Marker): Box {
  return boxAt(position, size ?? [0, 0]);
}

/** The points that give an entity its place and extent. A light is its centre alone. */
export function entityPoints(state: EditorState, entity: Entity): readonly Point[] {
  if (entity.kind === 'sprite') return spriteOutline(state, entity.value, entity.layer);
  if (entity.kind === 'hull') return ringsOf(entity.value).flat();
  if (entity.kind === 'zone') return entity.value.points;
  if (entity.kind === 'prop') return boxCorners(propBox(state, entity.value));
  return entity.kind === 'marker' ? boxCorners(markerBox(entity.value)) : [entity.value.position];
}

export function entityBox(state: EditorState, entity: Entity): Box {
  if (entity.kind === 'light') return lightBox(entity.value);
  return entity.kind === 'hull' ? hullBox(entity.value) : boxAround(entityPoints(state, entity));
}

/** Points whose bounding box holds all that an entity shows. */
export function extremes(state: EditorState, entity: Entity): readonly Point[] {
  if (entity.kind !== 'light') return entityPoints(state, entity);
  const shape = lightShape(entity.value);
  const around = (end: Point): Point[] => boxCorners(boxNear(end, shape.radius));
  return [...around(lineEnd(shape, -1)), ...around(lineEnd(shape, 1))];
}
