// Following a resize of the map: bounds and overrides follow at once, and hand-placed things if the user agrees.
import { translation } from '../../geometry/affine';
import type { Point } from '../../geometry/box';
import { rounded, translate } from '../../geometry/polygon';
import { cellCentre, cellOfPoint } from '../../scene/grid';
import { mapped, sameValue, withoutField } from '../../scene/identity';
import type { Json, Link, Override, Scene } from '../../scene/schema';
import { transformEach } from '../../scene/transform';
import type { SourceMap } from '../source-map';
import { ridesOnMap } from './carriers';
import { cellLayers } from './facts';
import { cellId, cellPlace, isDerived } from './ids';
import { anchorOf, shiftSince } from './landmarks';

/** Moves every point in a ring or a list of rings. */
function movedRings(value: Json, delta: Point): Json {
  if (!Array.isArray(value)) return value;
  const [x, y] = value;
  if (typeof x === 'number' && typeof y === 'number') return [...rounded(translate([x, y], delta))];
  return value.map((item) => movedRings(item, delta));
}

function shiftedOverride(override: Override, map: SourceMap, delta: Point): Override {
  const place = cellPlace(override.id);
  const grid = place && cellLayers(map).get(place.layer)?.grid;
  const { fields } = override;
  const rings = ['points', 'holes'].flatMap((key) =>
    fields?.[key] ? [[key, movedRings(fields[key], delta)] as const] : [],
  );
  return {
    ...override,
    ...(grid && {
      id: cellId({ ...place, cell: cellOfPoint(grid, translate(cellCentre(grid, ...place.cell), delta)) }),
    }),
    ...(fields && { fields: { ...fields, ...Object.fromEntries(rings) } }),
  };
}

function hasHandPlacedThings({ lights, hulls, markers, zones, layers }: Scene): boolean {
  const drawn = layers.some(({ space, sprites, tiles }) => space === 'world' && (sprites.length > 0 || tiles));
  return drawn || markers.length + zones.length > 0 || !lights.every(ridesOnMap) || !hulls.every(ridesOnMap);
}

/** Brings a stripped scene from the version of the map that it last saw to this one. */
export function anchoredTo(scene: Scene, link: Link, map: SourceMap): Scene & { readonly link: Link } {
  const { anchor: before, shift: offered = [0, 0] } = link;
  const anchor = anchorOf(map);
  if (!before || before === anchor) return { ...scene, link: before ? link : { ...link, anchor } };
  // Bounds that the user set are theirs.
  const follows = sameValue(scene.origin, before.origin) && sameValue(scene.size, before.size);
  const bounded = follows ? { ...scene, origin: map.origin, size: map.size } : scene;
  const delta = shiftSince(map, before);
  if (!delta) return { ...bounded, link: { ...link, anchor } };
  const shift = rounded(translate(offered, delta));
  const offers = hasHandPlacedThings(scene) && (shift[0] !== 0 || shift[1] !== 0);
  const overrides = mapped(link.overrides, (override) => shiftedOverride(override, map, delta));
  return { ...bounded, link: { ...withoutField(link, 'shift'), anchor, overrides, ...(offers && { shift }) } };
}

/** Leaves what was placed by hand where it is. */
export function dismissShift(scene: Scene): Scene {
  return scene.link?.shift ? { ...scene, link: withoutField(scene.link, 'shift') } : scene;
}

/** Moves what was placed by hand as far as the map moved. */
export function acceptShift(scene: Scene): Scene {
  const shift = scene.link?.shift;
  if (!shift) return scene;
  const matrix = translation(shift);
  // These have followed their sprites already.
  const riders = new Set([...scene.lights, ...scene.hulls].filter(ridesOnMap).map(({ id }) => id));
  const moved = transformEach(scene, (id, layer) =>
    isDerived(id) || riders.has(id) || layer?.space === 'screen' ? undefined : matrix,
  );
  const layers = mapped(moved.layers, (layer) => {
    const { tiles } = layer;
    if (!tiles || isDerived(layer.id) || layer.space === 'screen') return layer;
    return { ...layer, tiles: { ...tiles, grid: { ...tiles.grid, offset: translate(tiles.grid.offset, shift) } } };
  });
  return dismissShift({ ...moved, layers });
}
