// One flock's flight, in fixed steps. Metres and seconds.
import type { Point } from '../geometry/box';
import { clamp } from '../geometry/scalar';

export const FLIGHT_STEP = 1 / 30;
/** No bird comes nearer to the ground or the water. */
export const CLEARANCE = 2;

const SPEED = { least: 4, most: 9 };
const MAX_ACCELERATION = 12;
/** A bird shuns others within this distance. It heeds its whole flock however far, so none strays for good. */
const ROOM = 2.2;
/** The goal's pull fades within this distance of it. */
const ARRIVAL = 9;
const WEIGHTS = { separation: 14, alignment: 0.9, cohesion: 0.35, goal: 3, height: 0.9, level: 1.4 };
/** Holds a flock under its top speed, so that a straggler can catch up. */
const DRAG = 0.45;
/** Seconds of flight that a bird looks ahead for rising ground. */
const FORESIGHT = 2;

/** Changed in place at each step. */
export interface Bird {
  readonly position: [number, number, number];
  readonly velocity: [number, number, number];
  readonly acceleration: [number, number, number];
  /** The height above the ground that it likes. */
  readonly cruise: number;
}

export type FloorAt = (x: number, y: number) => number;

function steer(bird: Bird, flock: readonly Bird[], goal: Point, floorAt: FloorAt): void {
  const { position, velocity, acceleration } = bird;
  acceleration.fill(0);
  const apart = (other: Bird): number =>
    Math.sqrt(
      (other.position[0] - position[0]) ** 2 +
        (other.position[1] - position[1]) ** 2 +
        (other.position[2] - position[2]) ** 2,
    );
  for (const other of flock) {
    const distance = apart(other);
    if (distance === 0) continue;
    const crowding = Math.max(0, 1 - distance / ROOM) / distance;
    for (let axis = 0; axis < 3; axis++) {
      const offset = other.position[axis] - position[axis];
      const together = WEIGHTS.cohesion * offset + WEIGHTS.alignment * (other.velocity[axis] - velocity[axis]);
      acceleration[axis] += together / (flock.length - 1) - WEIGHTS.separation * crowding * offset;
    }
  }
  const [x, y, z] = position;
  const pull = WEIGHTS.goal / Math.max(ARRIVAL, Math.hypot(goal[0] - x, goal[1] - y));
  acceleration[0] += pull * (goal[0] - x) - DRAG * velocity[0];
  acceleration[1] += pull * (goal[1] - y) - DRAG * velocity[1];
  const floor = Math.max(floorAt(x, y), floorAt(x + velocity[0] * FORESIGHT, y + velocity[1] * FORESIGHT));
  acceleration[2] += WEIGHTS.height * (floor + bird.cruise - z) - WEIGHTS.level * velocity[2];
}

export function stepFlock(flock: readonly Bird[], goal: Point, floorAt: FloorAt): void {
  for (const bird of flock) steer(bird, flock, goal, floorAt);
  for (const { position, velocity, acceleration } of flock) {
    const strength = Math.min(1, MAX_ACCELERATION / Math.hypot(...acceleration));
    for (let axis = 0; axis < 3; axis++) velocity[axis] += acceleration[axis] * strength * FLIGHT_STEP;
    const speed = Math.hypot(...velocity);
    const pace = clamp(speed, SPEED.least, SPEED.most) / speed;
    for (let axis = 0; axis < 3; axis++) position[axis] += (velocity[axis] *= pace) * FLIGHT_STEP;
    // A cliff can rise faster than a bird can.
    position[2] = Math.max(position[2], floorAt(position[0], position[1]) + CLEARANCE);
  }
}
