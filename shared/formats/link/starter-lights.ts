// A map that gives no light starts with a few ordinary lights, so that its walls show what they do.
import { boxAround, boxAt, grow, overlaps, type Box, type Point } from '../../geometry/box';
import { distance, distanceToOutline, encloses, translate } from '../../geometry/polygon';
import { cellAt } from '../../scene/cells';
import { createLight } from '../../scene/create';
import { cellOfPoint } from '../../scene/grid';
import { sameValue } from '../../scene/identity';
import { findPreset } from '../../scene/presets';
import type { Hull, Light, Preset, Scene } from '../../scene/schema';
import type { SourceMap } from '../source-map';
import { isDerived } from './ids';

const ID_PREFIX = 'starter-';
const MOST = 5;
/** Places tried along each side of the area. */
const TRIES = 14;
/** The side of the area that is searched, in radii of a light. */
const AREA = 6;
/** More corners than this near a light make it no more telling. */
const ENOUGH_CORNERS = 12;
/** What a place with no tile, such as a corner of an isometric map, counts for. */
const BARE_SHARE = 0.2;

const around = (point: Point, reach: number): Box => grow(boxAt(point, [0, 0]), reach);

/** Along one axis: evenly spread coordinates within the map, about the middle of its walls if it has any. */
function triesAlong(axis: number, { origin, size }: SourceMap, hulls: readonly Hull[], radius: number): number[] {
  const span = Math.min(size[axis], AREA * radius);
  const starts = Float64Array.from(hulls, ({ points }) => points[0][axis]).sort();
  const middle = hulls.length > 1 ? starts[starts.length >> 1] : origin[axis] + size[axis] / 2;
  const first = Math.min(Math.max(middle - span / 2, origin[axis]), origin[axis] + size[axis] - span);
  return Array.from({ length: TRIES }, (_, i) => Math.round(first + ((i + 1) * span) / (TRIES + 1)));
}

export function starterLights(map: SourceMap, hulls: readonly Hull[], preset: Preset): Light[] {
  const { radius, color, power } = preset;
  const [columns, rows] = [0, 1].map((axis) => triesAlong(axis, map, hulls, radius));
  const places = rows.flatMap((y) => columns.map((x): Point => [x, y]));
  const area = boxAround(places);
  const walls = hulls
    .map((hull) => ({ hull, box: boxAround(hull.points) }))
    .filter(({ box }) => overlaps(box, grow(area, radius)));
  // A light that only this scene knows of would stop short at a doorway, so none reaches a neighbour.
  const neighbours = map.neighbours.map(({ level, offset }) => boxAt(translate(level.origin, offset), level.size));

  const reachAt = ([x, y]: Point): number =>
    neighbours.reduce(
      (reach, { minX, minY, maxX, maxY }) =>
        Math.min(reach, Math.floor(Math.max(minX - x, x - maxX, minY - y, y - maxY))),
      radius,
    );

  /** Highest in the open with corners near by to cast shadows, and 0 where no light may go. */
  function scoreAt(point: Point): number {
    const near = radius / 2;
    if (reachAt(point) < near) return 0;
    let room = radius / 6;
    let corners = 0;
    for (const { hull, box } of walls) {
      if (!overlaps(box, around(point, near))) continue;
      const rings = [hull.points, ...hull.holes];
      if (hull.solid && encloses(rings, point)) return 0;
      for (const ring of rings) {
        room = Math.min(room, distanceToOutline(point, ring, !hull.open));
        corners += ring.filter((corner) => distance(corner, point) < near).length;
      }
    }
    const isPainted = map.layers.some(({ tiles }) => tiles && cellAt(tiles.chunks, ...cellOfPoint(tiles.grid, point)));
    return room * (1 + Math.min(corners, ENOUGH_CORNERS)) * (isPainted ? 1 : BARE_SHARE);
  }

  const centre: Point = [(area.minX + area.maxX) / 2, (area.minY + area.maxY) / 2];
  const ranked = places
    .map((point) => ({ point, score: scoreAt(point) }))
    .sort((a, b) => b.score - a.score || distance(a.point, centre) - distance(b.point, centre));
  const chosen: Point[] = [];
  for (const { point, score } of ranked) {
    const isWorthy = score > ranked[0].score / 5 && chosen.every((other) => distance(point, other) > radius);
    if (isWorthy && chosen.length < MOST) chosen.push(point);
  }
  return chosen.map((position, index) =>
    createLight({
      id: `${ID_PREFIX}${index + 1}`,
      name: 'Starter light',
      position,
      radius: reachAt(position),
      color,
      power,
      ...(reachAt(position) === radius && { preset: preset.id }),
    }),
  );
}

/** The starter lights that a resolved scene's rules call for. */
function startersOf(scene: Scene, map: SourceMap): Light[] {
  const lamp = findPreset(scene, 'lamp');
  if (!lamp || scene.lights.some(({ id }) => isDerived(id))) return [];
  const walls = scene.hulls.filter(({ id }) => isDerived(id));
  return starterLights(map, walls, lamp);
}

/** Until one is edited, starter lights follow a change of rules: they avoid new walls, and give way to the map's lights. */
export function withStartersMoved(before: Scene, after: Scene, map: SourceMap): Scene {
  const old = before.lights.filter(({ id }) => id.startsWith(ID_PREFIX));
  if (old.length === 0 || !sameValue(old, startersOf(before, map))) return after;
  return {
    ...after,
    lights: [...after.lights.filter(({ id }) => !id.startsWith(ID_PREFIX)), ...startersOf(after, map)],
  };
}
