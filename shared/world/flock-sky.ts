// The birds around a view. Each flock follows a seeded route that repeats across the world, and the nearest repeat flies.
import type { Point } from '../geometry/box';
import { clamp, mix, smoothstep } from '../geometry/scalar';
import { flap } from './bird';
import { type Bird, FLIGHT_STEP, type FloorAt, stepFlock } from './flock';
import { hash, seededRandom } from './noise';

/** Floats a bird: x, y and z in metres, heading and bank in radians, flap from −1 to 1, and size from 0 to 1. */
export const BIRD_FLOATS = 7;

const FLOCK_SIZE = 12;
/** Metres between the repeats of a route. Birds shrink to nothing towards the rim of this square around the view. */
const RANGE = 96;
/** Steps that a new flock flies before it is seen, and the most that one catches up. */
const WARM_UP = 45;
/** The steps that a flock takes in one frame while it does not show. */
const CATCH_UP = 8;
/** The share of `RANGE` from the view's middle at which birds have gone. */
const UNSEEN = 0.47;
/** Metres a second. */
const ROUTE_SPEED = 4.5;
const GRAVITY = 9.8;

interface Flock {
  readonly birds: readonly Bird[];
  readonly repeat: Point;
  step: number;
  /** The step that it was last asked for, which it may not have reached. */
  asked: number;
}

/** Where a flock is headed at a time: a line with slow bends. */
function routeOf(seed: number): (time: number) => Point {
  const random = seededRandom(seed);
  const [x, y, bearing, phase] = [random() * RANGE, random() * RANGE, random() * 2 * Math.PI, random() * 100];
  return (time) => [
    x + ROUTE_SPEED * time * Math.cos(bearing) + 14 * Math.sin(time * 0.21 + phase),
    y + ROUTE_SPEED * time * Math.sin(bearing) + 14 * Math.sin(time * 0.17 + 2 * phase),
  ];
}

function hatch(seed: number, count: number, from: Point, to: Point, floorAt: FloorAt): Bird[] {
  const random = seededRandom(hash(seed, 1));
  const cruise = mix(11, 16, random());
  return Array.from({ length: count }, (): Bird => {
    const [x, y] = from.map((at) => at + mix(-4, 4, random()));
    return {
      position: [x, y, floorAt(x, y) + cruise + random()],
      velocity: [to[0] - from[0] + random() - 0.5, to[1] - from[1] + random() - 0.5, 0],
      acceleration: [0, 0, 0],
      cruise: cruise + mix(-1, 1, random()),
    };
  });
}

/** All but a bird's size. `own` is its number from 0 to 1, and `early` the seconds by which it has flown past `time`. */
function writePose(poses: Float64Array, at: number, bird: Bird, own: number, time: number, early: number): void {
  const { position, velocity, acceleration } = bird;
  for (let axis = 0; axis < 3; axis++) poses[at + axis] = position[axis] - velocity[axis] * early;
  const turning = velocity[0] * acceleration[1] - velocity[1] * acceleration[0];
  // It glides now and then, unless it is climbing.
  const effort = smoothstep(-0.6, 0, Math.sin(time * 0.7 + own * 40) + velocity[2]);
  poses[at + 3] = Math.atan2(velocity[1], velocity[0]);
  poses[at + 4] = clamp(
    Math.atan(turning / (GRAVITY * Math.sqrt(velocity[0] ** 2 + velocity[1] ** 2) || 1)),
    -0.7,
    0.7,
  );
  poses[at + 5] = mix(0.15, flap((time * mix(2.4, 3.2, own) + own * 9) * 2 * Math.PI), effort);
}

/** Fills and returns one array, of `BIRD_FLOATS` for each bird. `floorAt` is the higher of the ground and the water. */
export type Sky = (time: number, centre: Point, floorAt: FloorAt) => Float64Array;

/** The same seed and calls give the same flight. A jump in time or place starts flocks anew, so it costs little. */
export function createSky(seed: number, count: number): Sky {
  const poses = new Float64Array(count * BIRD_FLOATS);
  const seeds = Array.from({ length: Math.ceil(count / FLOCK_SIZE) }, (_, index) => hash(seed, index, 0xb12d));
  const routes = seeds.map(routeOf);
  const flocks: (Flock | undefined)[] = [];

  return (time, centre, floorAt) => {
    const step = Math.ceil(time / FLIGHT_STEP);
    routes.forEach((route, index) => {
      const now = route(time);
      const [across, down] = now.map((at, axis) => Math.round((centre[axis] - at) / RANGE) * RANGE);
      const goalAt = (seconds: number): Point => {
        const [x, y] = route(seconds);
        return [x + across, y + down];
      };
      let flock = flocks[index];
      if (
        flock?.repeat[0] !== across ||
        flock.repeat[1] !== down ||
        step < flock.step ||
        step > flock.asked + WARM_UP
      ) {
        const [start, size] = [(step - WARM_UP) * FLIGHT_STEP, Math.min(FLOCK_SIZE, count - index * FLOCK_SIZE)];
        const birds = hatch(seeds[index], size, goalAt(start), goalAt(start + 1), floorAt);
        flocks[index] = flock = { birds, repeat: [across, down], step: step - WARM_UP, asked: step };
      }
      flock.asked = step;
      const off = Math.max(Math.abs(now[0] + across - centre[0]), Math.abs(now[1] + down - centre[1]));
      const size = 1 - smoothstep(0.42 * RANGE, UNSEEN * RANGE, off);
      // A flock that is new at the rim does not show yet, so it may spread its warm-up over several frames.
      const last = size > 0 ? step : clamp(flock.step + CATCH_UP, step - WARM_UP, step);
      for (; flock.step < last; flock.step++) stepFlock(flock.birds, goalAt(flock.step * FLIGHT_STEP + 1), floorAt);

      const early = step * FLIGHT_STEP - time;
      flock.birds.forEach((bird, member) => {
        const at = (index * FLOCK_SIZE + member) * BIRD_FLOATS;
        writePose(poses, at, bird, hash(seeds[index], member) / 2 ** 32, time, early);
        poses[at + 6] = size;
      });
    });
    return poses;
  };
}
