import type { Box, Point } from '../../shared/geometry/box';
import { clamp } from '../../shared/geometry/scalar';
import { LIMITS } from '../../shared/scene/limits';

export interface Camera {
  /** The world point at the viewport's top-left corner. */
  readonly x: number;
  readonly y: number;
  /** CSS pixels per world unit. */
  readonly zoom: number;
}

/** CSS pixels from the viewport's top-left corner. An object, so that it cannot pass for a world `Point`. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

const MIN_ZOOM = 1 / 512;
const MAX_ZOOM = 64;
/** In CSS pixels; wide enough to clear the tool bar. */
const FIT_MARGIN = 56;
const MAX_FIT_ZOOM = 4;

export function toWorld(camera: Camera, { x, y }: ScreenPoint): Point {
  return [camera.x + x / camera.zoom, camera.y + y / camera.zoom];
}

export function toScreen(camera: Camera, [x, y]: Point): ScreenPoint {
  return { x: (x - camera.x) * camera.zoom, y: (y - camera.y) * camera.zoom };
}

/** Slides the picture by a distance in CSS pixels. */
export function pan({ x, y, zoom }: Camera, dx: number, dy: number): Camera {
  const { coordinate } = LIMITS;
  return { x: clamp(x - dx / zoom, -coordinate, coordinate), y: clamp(y - dy / zoom, -coordinate, coordinate), zoom };
}

/** Sets the zoom, keeping the world point under `anchor` in place. */
export function zoomTo(camera: Camera, wanted: number, anchor: ScreenPoint): Camera {
  const zoom = clamp(wanted, MIN_ZOOM, MAX_ZOOM);
  const [x, y] = toWorld(camera, anchor);
  return { x: x - anchor.x / zoom, y: y - anchor.y / zoom, zoom };
}

/** The camera that shows all of `box`, centred. */
export function fit(box: Box, [width, height]: Point): Camera {
  const scale = (room: number, extent: number): number => Math.max(1, room - 2 * FIT_MARGIN) / extent;
  const wanted = Math.min(scale(width, box.maxX - box.minX), scale(height, box.maxY - box.minY));
  const zoom = clamp(wanted, MIN_ZOOM, MAX_FIT_ZOOM);
  return { x: (box.minX + box.maxX - width / zoom) / 2, y: (box.minY + box.maxY - height / zoom) / 2, zoom };
}
