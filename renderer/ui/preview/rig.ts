// The 3D preview's camera, as pure steps. Metres and radians: x right, y down the map, z up.
import type { Point } from '../../../shared/geometry/box';
import { clamp } from '../../../shared/geometry/scalar';
import type { FloorAt } from '../../../shared/world/flock';
import type { Vec3 } from '../../../shared/world/mesh';
import type { Obstacles } from './obstacles';

export type Mode = 'orbit' | 'fly' | 'walk';

export interface Rig {
  readonly mode: Mode;
  /** The point that an orbit turns about; otherwise the eye. */
  readonly anchor: Vec3;
  /** Where the eye looks, clockwise from +x. */
  readonly yaw: number;
  /** Above the horizon. */
  readonly pitch: number;
  /** From an orbit's eye to its anchor. */
  readonly distance: number;
}

export const EYE_HEIGHT = 1.7;
/** The nearest that an orbiting or flying eye comes to the ground. */
const CLEARANCE = 0.6;
const [NEAREST, FURTHEST] = [3, 300];
/** Short of straight up or down, where a view has no horizon to be level with. */
const STEEPEST = 1.5;
const ORBIT_PITCH = -0.45;
/** Metres a second. An orbit covers its own distance in about a second. */
const SPEEDS = { fly: 16, walk: 3.5 };

function ahead([x, y, z]: Vec3, { yaw, pitch }: Pick<Rig, 'yaw' | 'pitch'>, metres: number): Vec3 {
  const level = metres * Math.cos(pitch);
  return [x + level * Math.cos(yaw), y + level * Math.sin(yaw), z + metres * Math.sin(pitch)];
}

/** An orbit that looks up the map, as the flat view does. */
export function rigAt([x, y]: Point, distance: number): Rig {
  const far = clamp(distance, NEAREST, FURTHEST);
  return { mode: 'orbit', anchor: [x, y, 0], yaw: -Math.PI / 2, pitch: ORBIT_PITCH, distance: far };
}

/** Stands an orbit's anchor and a walker on the floor, and keeps a flyer above it. */
export function grounded(rig: Rig, floorAt: FloorAt): Rig {
  const [x, y, z] = rig.anchor;
  const floor = floorAt(x, y);
  return { ...rig, anchor: [x, y, rig.mode === 'fly' ? Math.max(z, floor + CLEARANCE) : floor + EYE_HEIGHT] };
}

/** Lets a walker get only as far from `before` as the obstacles allow. One who has just landed is put clear of them. */
export function hindered(before: Rig, rig: Rig, obstacles: Obstacles): Rig {
  if (rig.mode !== 'walk') return rig;
  const [x, y, z] = rig.anchor;
  const [fromX, fromY] = before.anchor;
  const place = before.mode === 'walk' ? obstacles.walk([fromX, fromY], [x, y]) : obstacles.placeNear([x, y]);
  return { ...rig, anchor: [...place, z] };
}

/** An orbit's eye rides over a hill that is in its way, still facing its anchor. */
export function eyeOf(rig: Rig, floorAt: FloorAt): { position: Vec3; yaw: number; pitch: number } {
  const { mode, anchor, yaw, pitch, distance } = rig;
  if (mode !== 'orbit') return { position: anchor, yaw, pitch };
  const [x, y, low] = ahead(anchor, rig, -distance);
  const z = Math.max(low, floorAt(x, y) + CLEARANCE);
  return { position: [x, y, z], yaw, pitch: Math.atan2(anchor[2] - z, distance * Math.cos(pitch)) };
}

export function turned(rig: Rig, right: number, up: number): Rig {
  const highest = rig.mode === 'orbit' ? 0 : STEEPEST;
  return { ...rig, yaw: rig.yaw + right, pitch: clamp(rig.pitch + up, -STEEPEST, highest) };
}

/** `way` is to the right, forwards and up. Only a flyer goes where it looks; the others keep level. */
export function moved(rig: Rig, [right, forward, up]: Vec3, seconds: number): Rig {
  const { mode, yaw } = rig;
  const metres = seconds * (mode === 'orbit' ? 0.8 * rig.distance : SPEEDS[mode]);
  const on = ahead(rig.anchor, { yaw, pitch: mode === 'fly' ? rig.pitch : 0 }, forward * metres);
  const [x, y, z] = ahead(on, { yaw: yaw + Math.PI / 2, pitch: 0 }, right * metres);
  return { ...rig, anchor: [x, y, z + up * metres] };
}

/** Brings an orbit nearer, or takes the others a step forwards. */
export function approached(rig: Rig, notches: number): Rig {
  if (rig.mode !== 'orbit') return moved(rig, [0, notches, 0], 0.25);
  return { ...rig, distance: clamp(rig.distance * 0.85 ** notches, NEAREST, FURTHEST) };
}

/** A flyer starts at the eye, a walker where an orbit looks, and an orbit about a walker or ahead of a flyer. */
export function inMode(rig: Rig, mode: Mode, floorAt: FloorAt): Rig {
  if (mode === rig.mode) return rig;
  if (mode === 'walk') return { ...rig, mode, pitch: 0 };
  const { position, pitch } = eyeOf(rig, floorAt);
  if (mode === 'fly') return { ...rig, mode, anchor: position, pitch };
  const anchor = ahead(position, rig, rig.mode === 'fly' ? rig.distance : 0);
  return { ...rig, mode, anchor, pitch: Math.min(pitch, ORBIT_PITCH) };
}
