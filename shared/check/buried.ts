import { boxNear, type Point } from '../geometry/box';
import { distance, nearestOnSegment, rounded, translate } from '../geometry/polygon';
import { liesOn } from '../geometry/visibility';
import { type Emitter, lowerLight } from '../lighting/emitter';
import type { LightField } from '../lighting/field';
import type { Occluder } from '../lighting/primitives';
import type { Hull, Light } from '../scene/schema';
import { type Problem, quoted } from './problem';
import { segmentsOf, stepAlong } from './segments';
import type { SolidsAt } from './solids';

/** A freed light stands this far off the wall, in world units. */
const STAND_OFF = 2;
/** Only the nearest ways out are tried, since each costs a walk round the hull. */
const WAYS_OUT = 64;

/** Lights inside a solid hull, which light only its inside, and lights on an edge, which light nothing. */
export function buriedLights(lights: readonly Light[], field: LightField, solidsAt: SolidsAt): Problem[] {
  return lights.flatMap((light): Problem[] => {
    const emitter = lowerLight(light).at(0);
    if (!emitter?.castsShadows) return [];
    const { id, position } = light;
    const wallsAround = (point: Point, reach: number): Occluder[] =>
      field.occludersIn(boxNear(point, reach)).filter(({ hull }) => !hull.transmission && hull.mask & emitter.mask);
    const edgeAt = (point: Point): Hull | undefined =>
      wallsAround(point, 0).find((run) => liesOn(point, run))?.hull.source;
    const hullAt = (point: Point): Hull | undefined => edgeAt(point) ?? solidsAt(point, emitter.mask).at(0);

    const hull = hullAt(position);
    if (!hull || !endsOf(emitter).every(hullAt)) return [];
    const free = waysOut(position, wallsAround(position, light.radius)).find((place) => !hullAt(place));
    return [
      {
        kind: 'buried-light',
        severity: 'error',
        ids: [id, hull.id],
        position,
        box: boxNear(position, 8),
        message: edgeAt(position)
          ? `The light ${quoted(light)} lies on an edge of ${quoted(hull)}, which blocks all of it.`
          : `The light ${quoted(light)} is buried in the solid hull ${quoted(hull)}, and lights nothing outside it.`,
        fix: free && { label: 'Move the light out', patches: [[id, { position: free }]] },
      },
    ];
  });
}

/** A line light still shines while one of its ends is free. */
function endsOf({ x, y, profile }: Emitter): Point[] {
  if (!profile?.halfLength) return [];
  const { axisX, axisY, halfLength } = profile;
  return [halfLength, -halfLength].map((reach) => [x - axisY * reach, y + axisX * reach]);
}

/** Places on both sides of the edges around a point, the nearest first. */
function waysOut(position: Point, walls: readonly Occluder[]): Point[] {
  return walls
    .flatMap(segmentsOf)
    .filter(([from, to]) => distance(from, to) > 0)
    .flatMap((edge) => {
      const foot = nearestOnSegment(position, ...edge);
      const [x, y] = stepAlong(edge, STAND_OFF);
      return [translate(foot, [-y, x]), translate(foot, [y, -x])];
    })
    .sort((a, b) => distance(a, position) - distance(b, position))
    .slice(0, WAYS_OUT)
    .map(rounded);
}
