import { isDerived } from '../../shared/formats/link/ids';
import { boxAround, boxCorners, boxNear, holds, hullBox, type Box, type Point } from '../../shared/geometry/box';
import { distance, distanceToOutline, encloses } from '../../shared/geometry/polygon';
import type { Entity } from '../../shared/scene/entities';
import { drawOrder } from '../../shared/scene/layer-view';
import type { Hull, Layer } from '../../shared/scene/schema';
import { propOutline, propsNear } from './prop-shape';
import { HULL_BOUNDS, LIGHT_BOUNDS, MARKER_BOUNDS, markerBox, ringsNear, spriteOutline, ZONE_BOUNDS } from './shapes';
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
  const box = boxNear(point, reach);
  const near = (kind: Hit['kind'], list: readonly { id: string; position: Point }[]) =>
    list
      .filter(({ position }) => distance(position, point) <= reach)
      .map(({ id, position }) => ({ id, kind, away: distance(position, point) }));
  return [
    ...near('light', LIGHT_BOUNDS.search(scene.lights, box)),
    ...near('marker', MARKER_BOUNDS.search(scene.markers, box)),
  ]
    .sort((a, b) => a.away - b.away)
    .map(({ id, kind }) => ({ id, kind, backdrop: false }));
}

/** A region is taken by its border. Its inside is a backdrop, so that what stands in it can be reached. */
function regionsAt({ scene, camera }: EditorState, point: Point): Hit[] {
  const reach = REACH.edge / camera.zoom;
  const near = boxNear(point, reach);
  return MARKER_BOUNDS.search(scene.markers, near)
    .filter((marker) => marker.size && distance(marker.position, point) * camera.zoom > REACH.icon)
    .sort((a, b) => area(markerBox(a)) - area(markerBox(b)))
    .map((marker) => ({
      id: marker.id,
      kind: 'marker',
      backdrop: distanceToOutline(point, boxCorners(markerBox(marker)), true) > reach,
    }));
}

/** The sprite that a hull is attached to, if it can be picked here. It comes before the hull, so both move as one. */
function carrierNear(state: EditorState, { attachedTo: id }: Hull, near: Box): Hit[] {
  if (id === undefined) return [];
  const isHere = (layer: Layer): boolean =>
    isPickable(layer) && spritesIn(state, layer, near, 'touching').some((sprite) => sprite.id === id);
  return state.scene.layers.some(isHere) ? [{ id, kind: 'sprite', backdrop: isDerived(id) }] : [];
}

function hullsAt(state: EditorState, point: Point): Hit[] {
  const reach = REACH.edge / state.camera.zoom;
  const near = boxNear(point, reach);
  const found = [];
  for (const hull of HULL_BOUNDS.search(state.scene.hulls, near)) {
    const rings = ringsNear(hull, near);
    const box = hullBox(hull);
    const onEdge = rings.some((ring, index) => distanceToOutline(point, ring, index > 0 || !hull.open) <= reach);
    // A room is taken by its walls only, so that what stands in it can be reached.
    const hasBody = !hull.open && (hull.solid || !fillsView(state, box));
    if (onEdge || (hasBody && encloses(rings, point))) found.push({ hull, onEdge, area: area(box) });
  }
  return (
    found
      .sort((a, b) => Number(b.onEdge) - Number(a.onEdge) || a.area - b.area)
      // A map's walls lie everywhere, and a drag that starts in one is not meant to pull them off their tiles.
      .flatMap(({ hull }): Hit[] => [
        ...carrierNear(state, hull, near),
        { id: hull.id, kind: 'hull', backdrop: isDerived(hull.id) },
      ])
  );
}

/** A zone is taken by its border. Its inside is a backdrop, and counts for nothing once it fills the view. */
function zonesAt(state: EditorState, point: Point): Hit[] {
  const reach = REACH.edge / state.camera.zoom;
  return ZONE_BOUNDS.search(state.scene.zones, boxNear(point, reach))
    .reverse()
    .flatMap(({ id, points }): Hit[] => {
      const onEdge = distanceToOutline(point, points, true) <= reach;
      const inside = !fillsView(state, boxAround(points)) && encloses([points], point);
      return onEdge || inside ? [{ id, kind: 'zone', backdrop: !onEdge }] : [];
    });
}

/** Those further down the map stand in front. */
function propsAt(state: EditorState, point: Point): Hit[] {
  const reach = REACH.edge / state.camera.zoom;
  return propsNear(state, boxNear(point, reach))
    .filter((prop) => {
      const outline = propOutline(state, prop);
      return encloses([outline], point) || distanceToOutline(point, outline, true) <= reach;
    })
    .sort((a, b) => b.position[1] - a.position[1])
    .map(({ id }) => ({ id, kind: 'prop', backdrop: false }));
}

function spritesAt(state: EditorState, point: Point): Hit[] {
  const { layers } = state.scene;
  const drawn = [...layers].sort((a, b) => Number(a.plane === 'foreground') - Number(b.plane === 'foreground'));
  const found: Hit[] = [];
  for (const layer of drawn.filter(isPickable)) {
    // A plane's only layer, as in a new scene, holds the furniture too.
    const isFloor = layer === drawn[0] && drawn[1]?.plane === layer.plane;
    const sprites = spritesIn(state, layer, boxNear(point), 'touching');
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
  const seen = new Set<string>();
  return [iconsAt, regionsAt, hullsAt, propsAt, zonesAt, spritesAt]
    .flatMap((find) => find(state, point))
    .filter(({ id }) => !seen.has(id) && seen.add(id))
    .sort((a, b) => Number(a.backdrop) - Number(b.backdrop));
}

/** Past this many hulls, a selection is not one to subtract within. */
const MAX_RANKED = 5000;

function largestFirst(hulls: readonly Hull[]): readonly Hull[] {
  if (hulls.length > MAX_RANKED) return hulls;
  const sized = hulls.map((hull) => ({ hull, size: hull.open ? 0 : area(hullBox(hull)) }));
  return sized.sort((a, b) => b.size - a.size).map(({ hull }) => hull);
}

/** The ids of everything that lies wholly in a box, but for the sprites of hidden and locked layers. */
export function idsWithin(state: EditorState, box: Box): string[] {
  const { lights, hulls, zones, layers, markers } = state.scene;
  const lists = [
    LIGHT_BOUNDS.search(lights, box),
    // The largest first, since Subtract cuts the others out of the first.
    largestFirst(HULL_BOUNDS.search(hulls, box, 'within')),
    ZONE_BOUNDS.search(zones, box, 'within'),
    MARKER_BOUNDS.search(markers, box, 'within'),
    propsNear(state, box).filter((prop) => holds(box, boxAround(propOutline(state, prop)))),
    ...layers.filter(isPickable).map((layer) => spritesIn(state, layer, box, 'within')),
  ];
  const ids: string[] = [];
  for (const list of lists) for (const { id } of list) ids.push(id);
  return ids;
}
