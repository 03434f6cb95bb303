import { boxAround, boxAt, grow, overlaps, type Box, type Point } from '../../shared/geometry/box';
import { distance, distanceToOutline, encloses } from '../../shared/geometry/polygon';
import type { Entity } from '../../shared/scene/entities';
import { drawOrder } from '../../shared/scene/layer-view';
import type { Layer } from '../../shared/scene/schema';
import { boxCorners, hullRings, hullsIn, markerBox, spriteOutline } from './shapes';
import { spritesIn } from './sprite-index';
import type { EditorState } from './state';

/** How near the pointer must be, in CSS pixels. */
const REACH = { icon: 11, edge: 5 };

export interface Hit {
  readonly id: string;
  readonly kind: Entity['kind'];
  /** Floors and the like lie under everything, so a drag on one that is not selected draws a marquee. */
  readonly backdrop: boolean;
}

const area = (box: Box): number => (box.maxX - box.minX) * (box.maxY - box.minY);

function fillsView({ camera, viewportSize: [width, height] }: EditorState, box: Box): boolean {
  return area(box) * camera.zoom ** 2 > (width * height) / 4;
}

const isPickable = ({ visible, locked }: Layer): boolean => visible && !locked;

/** Lights and markers whose icon is under a point, the nearest first. */
function iconsAt({ scene, camera }: EditorState, point: Point): Hit[] {
  const reach = REACH.icon / camera.zoom;
  const near = (kind: Hit['kind'], list: readonly { id: string; position: Point }[]) =>
    list
      .filter(({ position }) => Math.abs(position[0] - point[0]) <= reach && distance(position, point) <= reach)
      .map(({ id, position }) => ({ id, kind, away: distance(position, point) }));
  return [...near('light', scene.lights), ...near('marker', scene.markers)]
    .sort((a, b) => a.away - b.away)
    .map(({ id, kind }) => ({ id, kind, backdrop: false }));
}

/** A region is taken by its border. Its inside is a backdrop, so that what stands in it can be reached. */
function regionsAt({ scene, camera }: EditorState, point: Point): Hit[] {
  const reach = REACH.edge / camera.zoom;
  const near = grow(boxAt(point, [0, 0]), reach);
  return scene.markers
    .filter((marker) => marker.size && overlaps(markerBox(marker), near))
    .filter((marker) => distance(marker.position, point) * camera.zoom > REACH.icon)
    .sort((a, b) => area(markerBox(a)) - area(markerBox(b)))
    .map((marker) => ({
      id: marker.id,
      kind: 'marker',
      backdrop: distanceToOutline(point, boxCorners(markerBox(marker)), true) > reach,
    }));
}

function hullsAt(state: EditorState, point: Point): Hit[] {
  const reach = REACH.edge / state.camera.zoom;
  const near = grow(boxAt(point, [0, 0]), reach);
  const found = [];
  for (const { hull, ...box } of hullsIn(state.scene.hulls, near)) {
    const rings = hullRings(hull);
    const onEdge = rings.some((ring, index) => distanceToOutline(point, ring, index > 0 || !hull.open) <= reach);
    // A room is taken by its walls only, so that what stands in it can be reached.
    const hasBody = !hull.open && (hull.solid || !fillsView(state, box));
    if (onEdge || (hasBody && encloses(rings, point))) found.push({ id: hull.id, onEdge, area: area(box) });
  }
  return found
    .sort((a, b) => Number(b.onEdge) - Number(a.onEdge) || a.area - b.area)
    .map(({ id }) => ({ id, kind: 'hull', backdrop: false }));
}

function spritesAt(state: EditorState, point: Point): Hit[] {
  const { layers } = state.scene;
  const drawn = [...layers].sort((a, b) => Number(a.plane === 'foreground') - Number(b.plane === 'foreground'));
  const found: Hit[] = [];
  for (const layer of drawn.filter(isPickable)) {
    const isFloor = layer === drawn[0] && layers.length > 1;
    const sprites = spritesIn(state, layer, boxAt(point, [0, 0]), 'touching');
    for (const sprite of drawOrder({ ...layer, sprites }, state.imageSizes)) {
      const outline = spriteOutline(state, sprite, layer);
      if (!encloses([outline], point)) continue;
      found.push({ id: sprite.id, kind: 'sprite', backdrop: isFloor || fillsView(state, boxAround(outline)) });
    }
  }
  return found.reverse();
}

/** Everything under a point, the likeliest target first. */
export function hitsAt(state: EditorState, point: Point): Hit[] {
  return [iconsAt, regionsAt, hullsAt, spritesAt]
    .flatMap((find) => find(state, point))
    .sort((a, b) => Number(a.backdrop) - Number(b.backdrop));
}

/** The ids of everything that lies wholly in a box, but for the sprites of hidden and locked layers. */
export function idsWithin(state: EditorState, box: Box): string[] {
  const holds = ({ minX, minY, maxX, maxY }: Box): boolean =>
    minX >= box.minX && maxX <= box.maxX && minY >= box.minY && maxY <= box.maxY;
  const { lights, hulls, layers, markers } = state.scene;
  return [
    ...lights.filter((light) => holds(boxAt(light.position, [0, 0]))),
    ...hullsIn(hulls, box)
      .filter(holds)
      .map(({ hull }) => hull),
    ...markers.filter((marker) => holds(markerBox(marker))),
    ...layers.filter(isPickable).flatMap((layer) => spritesIn(state, layer, box, 'within')),
  ].map(({ id }) => id);
}
