// A map that gives no light starts with a few ordinary lights, so that its walls show what they do.
import { boxAround, boxAt, grow, overlaps, type Point } from '../../geometry/box';
import { distance, distanceToOutline, encloses, translate } from '../../geometry/polygon';
import { createLight } from '../../scene/create';
import { findPreset } from '../../scene/presets';
import type { Hull, Light, Scene } from '../../scene/schema';
import type { Neighbour } from '../source-map';

const MOST = 4;
/** Places tried along each side of the area. */
const TRIES = 12;
/** The side of the area in the middle of the map that is searched, in radii of a light. */
const AREA = 6;

export function starterLights(scene: Scene, hulls: readonly Hull[], neighbours: readonly Neighbour[]): Light[] {
  const preset = findPreset(scene, 'lamp');
  if (!preset) return [];
  const { radius, color, power } = preset;
  const { origin, size } = scene;
  const span = size.map((length) => Math.min(length * 0.75, AREA * radius));
  const placeAt = (...shares: Point): Point => {
    const along = (axis: number): number =>
      Math.round(origin[axis] + size[axis] / 2 + (shares[axis] - 0.5) * span[axis]);
    return [along(0), along(1)];
  };
  const area = grow(boxAround([placeAt(0, 0), placeAt(1, 1)]), radius);
  const walls = hulls.map((hull) => ({ hull, box: boxAround(hull.points) })).filter(({ box }) => overlaps(box, area));

  /** The distance to the nearest wall, as far as it matters; 0 inside one. */
  function roomAt(point: Point): number {
    let room = radius / 5;
    for (const { hull, box } of walls) {
      if (!overlaps(box, grow(boxAt(point, [0, 0]), room))) continue;
      const rings = [hull.points, ...hull.holes];
      if (hull.solid && encloses(rings, point)) return 0;
      for (const ring of rings) room = Math.min(room, distanceToOutline(point, ring, !hull.open));
    }
    return room;
  }

  // A light that only this scene knows of would stop short at a doorway, so none reaches a neighbour.
  const reached = neighbours.map(({ level, offset }) =>
    grow(boxAt(translate(level.origin, offset), level.size), radius),
  );
  const centre = placeAt(0.5, 0.5);
  const places = Array.from({ length: TRIES * TRIES }, (_, i) =>
    placeAt((i % TRIES) / TRIES + 0.5 / TRIES, (Math.floor(i / TRIES) + 0.5) / TRIES),
  )
    .filter((point) => !reached.some((box) => overlaps(box, boxAt(point, [0, 0]))))
    .map((point) => ({ point, room: roomAt(point) }))
    .filter(({ room }) => room > 1)
    .sort((a, b) => b.room - a.room || distance(a.point, centre) - distance(b.point, centre));
  const chosen: Point[] = [];
  for (const { point } of places) {
    if (chosen.length < MOST && chosen.every((other) => distance(point, other) > 1.3 * radius)) chosen.push(point);
  }
  return chosen.map((position, index) =>
    createLight({
      id: `starter-${index + 1}`,
      name: 'Starter light',
      position,
      radius,
      color,
      power,
      preset: preset.id,
    }),
  );
}
