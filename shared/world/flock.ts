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

const lengthOf = (x: number, y: number, z = 0): number => Math.sqrt(x * x + y * y + z * z);

function steer(bird: Bird, flock: readonly Bird[], goal: Point, floorAt: FloorAt): void {
  const { position, velocity, acceleration } = bird;
  const x = position[0];
  const y = position[1];
  const z = position[2];
  const share = 1 / Math.max(1, flock.length - 1);
  acceleration[0] = acceleration[1] = acceleration[2] = 0;
  for (let i = 0; i < flock.length; i++) {
    const { position: at, velocity: going } = flock[i];
    const distance = lengthOf(at[0] - x, at[1] - y, at[2] - z);
    if (distance === 0) continue;
    const attraction = WEIGHTS.cohesion * share - (WEIGHTS.separation * Math.max(0, 1 - distance / ROOM)) / distance;
    acceleration[0] += attraction * (at[0] - x) + WEIGHTS.alignment * share * (going[0] - velocity[0]);
    acceleration[1] += attraction * (at[1] - y) + WEIGHTS.alignment * share * (going[1] - velocity[1]);
    acceleration[2] += attraction * (at[2] - z) + WEIGHTS.alignment * share * (going[2] - velocity[2]);
  }
  const pull = WEIGHTS.goal / Math.max(ARRIVAL, lengthOf(goal[0] - x, goal[1] - y));
  acceleration[0] += pull * (goal[0] - x) - DRAG * velocity[0];
  acceleration[1] += pull * (goal[1] - y) - DRAG * velocity[1];
  const floor = Math.max(floorAt(x, y), floorAt(x + velocity[0] * FORESIGHT, y + velocity[1] * FORESIGHT));
  acceleration[2] += WEIGHTS.height * (floor + bird.cruise - z) - WEIGHTS.level * velocity[2];
}

export function stepFlock(flock: readonly Bird[], goal: Point, floorAt: FloorAt): void {
  for (const bird of flock) steer(bird, flock, goal, floorAt);
  for (const { position, velocity, acceleration } of flock) {
    const strength = Math.min(1, MAX_ACCELERATION / lengthOf(acceleration[0], acceleration[1], acceleration[2]));
    for (let axis = 0; axis < 3; axis++) velocity[axis] += acceleration[axis] * strength * FLIGHT_STEP;
    const speed = lengthOf(velocity[0], velocity[1], velocity[2]);
    const pace = clamp(speed, SPEED.least, SPEED.most) / speed;
    for (let axis = 0; axis < 3; axis++) position[axis] += (velocity[axis] *= pace) * FLIGHT_STEP;
    // A cliff can rise faster than a bird can.
    position[2] = Math.max(position[2], floorAt(position[0], position[1]) + CLEARANCE);
  }
}
