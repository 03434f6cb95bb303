// Each light is either in a bake's pages or drawn by the game, so none counts twice.
import { hullBox, boxNear } from '../geometry/box';
import { indexBy, type BoxIndex } from '../geometry/box-index';
import { distanceToOutline } from '../geometry/polygon';
import { LIGHT_DEFAULTS } from '../scene/defaults';
import { memoised } from '../scene/memo';
import type { Hull, Light, Scene } from '../scene/schema';
import { isAnimated } from './animation';

type Lit = Pick<Scene, 'lights' | 'hulls'>;

/** Why a light is live: it is told to be, it is animated, or a door lies within its radius. */
export type LiveReason = 'mode' | 'animation' | 'door';

export interface Modes {
  readonly baked: readonly Light[];
  readonly live: readonly Light[];
}

type Doors = BoxIndex<Hull>;

/** Undefined if there is none, which spares every light its search. */
const doorsIn = memoised((hulls: readonly Hull[]): Doors | undefined => {
  const doors = hulls.filter(({ door, enabled }) => door !== undefined && enabled);
  return doors.length === 0 ? undefined : indexBy(doors, hullBox);
});

function reachesDoor({ position, radius, length = LIGHT_DEFAULTS.length }: Light, doors: Doors): boolean {
  const reach = radius + length / 2;
  return doors
    .search(boxNear(position, reach))
    .some(
      ({ points, holes, open }) =>
        distanceToOutline(position, points, !open) < reach ||
        holes.some((hole) => distanceToOutline(position, hole, true) < reach),
    );
}

function reasonAmong(light: Light, doors: Doors | undefined): LiveReason | undefined {
  if (light.mode === 'live') return 'mode';
  if (light.mode === 'baked') return undefined;
  if (isAnimated(light)) return 'animation';
  return doors && reachesDoor(light, doors) ? 'door' : undefined;
}

/** Undefined for a light that is baked. */
export function liveReason(light: Light, hulls: readonly Hull[]): LiveReason | undefined {
  return reasonAmong(light, doorsIn(hulls));
}

const modesAmong = memoised((lights: readonly Light[], doors: Doors | undefined): Modes => {
  const baked: Light[] = [];
  const live: Light[] = [];
  for (const light of lights) (reasonAmong(light, doors) ? live : baked).push(light);
  return { baked: live.length > 0 ? baked : lights, live };
});

/** Both lists keep the scene's order, and their identity until the lights or the doors change. */
export function splitByMode({ lights, hulls }: Lit): Modes {
  return modesAmong(lights, doorsIn(hulls));
}
