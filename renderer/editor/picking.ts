import { boxAround, boxAt, grow, type Box, type Point } from '../../shared/geometry/box';
import { distance, distanceToOutline, encloses } from '../../shared/geometry/polygon';
import { findEntities } from '../../shared/scene/entities';
import { hullBox, hullRings, hullsIn, radiusHandle, spriteOutline } from './shapes';
import type { EditorState, Target } from './state';

/** How near the pointer must be, in CSS pixels. */
const REACH = { light: 11, handle: 7, edge: 5 };

/** Below this size in CSS pixels a hull shows no vertex handles, which would leave nothing to move it by. */
const MIN_HANDLED_HULL = 20;

export interface Hit {
  readonly id: string;
  readonly kind: 'light' | 'hull' | 'sprite';
  /** Floors and the like lie under everything, so a drag on one that is not selected draws a marquee. */
  readonly backdrop: boolean;
}

export interface Handle {
  readonly at: Point;
  readonly target: Target;
}

const area = (box: Box): number => (box.maxX - box.minX) * (box.maxY - box.minY);

function fillsView({ camera, viewportSize: [width, height] }: EditorState, box: Box): boolean {
  return area(box) * camera.zoom ** 2 > (width * height) / 4;
}

/** The handles of the selection, if it is a single light or hull. */
export function handles({ scene, selection, camera, tool }: EditorState): Handle[] {
  const [entity] = selection.size === 1 && tool === 'select' ? findEntities(scene, selection) : [];
  if (!entity || entity.kind === 'sprite') return [];
  const { id } = entity.value;
  if (entity.kind === 'light') {
    const clearOfIcon = entity.value.radius * camera.zoom > REACH.light + REACH.handle;
    return clearOfIcon ? [{ at: radiusHandle(entity.value), target: { part: 'radius', id } }] : [];
  }
  const box = hullBox(entity.value);
  if (Math.max(box.maxX - box.minX, box.maxY - box.minY) * camera.zoom < MIN_HANDLED_HULL) return [];
  return hullRings(entity.value).flatMap((points, ring) =>
    points.map((at, index): Handle => ({ at, target: { part: 'vertex', id, ring, index } })),
  );
}

export function handleAt(state: EditorState, point: Point): Handle | undefined {
  return handles(state)
    .filter(({ at }) => distance(at, point) * state.camera.zoom <= REACH.handle)
    .sort((a, b) => distance(a.at, point) - distance(b.at, point))[0];
}

function lightsAt({ scene, camera }: EditorState, point: Point): Hit[] {
  return scene.lights
    .filter((light) => distance(light.position, point) * camera.zoom <= REACH.light)
    .sort((a, b) => distance(a.position, point) - distance(b.position, point))
    .map(({ id }) => ({ id, kind: 'light', backdrop: false }));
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
  for (const layer of drawn.filter(({ visible }) => visible)) {
    const isFloor = layer === drawn[0] && layers.length > 1;
    for (const sprite of layer.sprites) {
      const outline = spriteOutline(state, sprite, layer);
      if (!encloses([outline], point)) continue;
      found.push({ id: sprite.id, kind: 'sprite', backdrop: isFloor || fillsView(state, boxAround(outline)) });
    }
  }
  return found.reverse().sort((a, b) => Number(a.backdrop) - Number(b.backdrop));
}

/** Everything under a point, the likeliest target first. */
export function hitsAt(state: EditorState, point: Point): Hit[] {
  return [...lightsAt(state, point), ...hullsAt(state, point), ...spritesAt(state, point)];
}

/** The ids of the lights, hulls and visible sprites that lie wholly in a box. */
export function idsWithin(state: EditorState, box: Box): string[] {
  const holds = ({ minX, minY, maxX, maxY }: Box): boolean =>
    minX >= box.minX && maxX <= box.maxX && minY >= box.minY && maxY <= box.maxY;
  const { lights, hulls, layers } = state.scene;
  return [
    ...lights.filter((light) => holds(boxAt(light.position, [0, 0]))),
    ...hullsIn(hulls, box)
      .filter(holds)
      .map(({ hull }) => hull),
    ...layers
      .filter((layer) => layer.visible)
      .flatMap((layer) => layer.sprites.filter((sprite) => holds(boxAround(spriteOutline(state, sprite, layer))))),
  ].map(({ id }) => id);
}
