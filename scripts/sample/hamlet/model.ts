// A small modeller that writes Wavefront OBJ. Metres: x right, y up, z towards the viewer.
import { vec3 } from 'gl-matrix';
import { toRadians } from '../../../shared/geometry/scalar';
import type { Vec3 } from '../../../shared/world/mesh';
import { FINISHES, LIBRARY, type Finish } from './finishes';

/** Its corners run anticlockwise, seen from outside. */
export interface Face {
  readonly corners: readonly Vec3[];
  readonly finish: Finish;
}

export type Model = readonly Face[];

function normalOf([a, b, c]: readonly Vec3[]): vec3 {
  const normal = vec3.cross([0, 0, 0], vec3.subtract([0, 0, 0], b, a), vec3.subtract([0, 0, 0], c, a));
  return vec3.normalize(normal, normal);
}

function mean(points: readonly Vec3[]): Vec3 {
  const along = (axis: number): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return [along(0), along(1), along(2)];
}

/** The solid between two flat rings with equally many corners. */
export function loft(finish: Finish, from: readonly Vec3[], to: readonly Vec3[]): Model {
  const middle = mean([...from, ...to]);
  const next = (i: number): number => (i + 1) % from.length;
  return [from, to, ...from.map((corner, i) => [corner, from[next(i)], to[next(i)], to[i]])]
    .map((ring) => ring.filter((corner, i) => vec3.distance(corner, ring[(i + 1) % ring.length]) > 1e-6))
    .filter((ring) => ring.length >= 3)
    .map((ring) => {
      const outwards = vec3.dot(normalOf(ring), vec3.subtract([0, 0, 0], mean(ring), middle)) > 0;
      return { finish, corners: outwards ? ring : ring.toReversed() };
    });
}

/** A box, from the middle of its bottom. */
export function box(finish: Finish, [x, y, z]: Vec3, [width, height, depth]: Vec3): Model {
  const ring = (level: number): Vec3[] =>
    [-1, 1, 1, -1].map((side, i) => [x + (side * width) / 2, level, z + ((i < 2 ? -1 : 1) * depth) / 2]);
  return loft(finish, ring(y), ring(y + height));
}

/** A shape of (z, y) corners, drawn out along x. */
export function prism(finish: Finish, left: number, right: number, shape: readonly (readonly number[])[]): Model {
  const at = (x: number): Vec3[] => shape.map(([z, y]) => [x, y, z]);
  return loft(finish, at(left), at(right));
}

/** A round thing from (radius, height) pairs, bottom first, closed at the top. */
export function lathe(finish: Finish, sides: number, profile: readonly (readonly number[])[]): Model {
  const rings = profile.map(([radius, y]) =>
    Array.from({ length: sides }, (_, i): Vec3 => {
      const angle = (2 * Math.PI * (i + 0.5)) / sides;
      return [radius * Math.cos(angle), y, radius * Math.sin(angle)];
    }),
  );
  const isLevel = ({ corners }: Face): boolean => corners.every(([, y]) => y === corners[0][1]);
  return rings
    .slice(1)
    .flatMap((ring, i) =>
      loft(finish, rings[i], ring).filter(
        (face) => !isLevel(face) || (i === rings.length - 2 && face.corners[0][1] === ring[0][1]),
      ),
    );
}

const mapped = (model: Model, move: (corner: Vec3) => Vec3): Model =>
  model.map(({ finish, corners }) => ({ finish, corners: corners.map(move) }));

export const moved = (model: Model, [dx, dy, dz]: Vec3): Model =>
  mapped(model, ([x, y, z]) => [x + dx, y + dy, z + dz]);

export function turned(model: Model, about: 'X' | 'Y' | 'Z', degrees: number): Model {
  return mapped(model, (corner) => {
    const [x, y, z] = vec3[`rotate${about}`]([0, 0, 0], corner, [0, 0, 0], toRadians(degrees));
    return [x, y, z];
  });
}

export const joined = (...parts: readonly Model[]): Model => parts.flat();

/** Textures lie level along each face, at their true size. */
export function toObj(model: Model): string {
  const lists = { v: new Map<string, number>(), vt: new Map<string, number>() };
  const indexOf = (list: Map<string, number>, numbers: readonly number[]): number => {
    const text = numbers.map((number) => Number(number.toFixed(3))).join(' ');
    if (!list.has(text)) list.set(text, list.size + 1);
    return list.get(text) ?? 0;
  };
  const faces = [...new Set(model.map(({ finish }) => finish))].flatMap((finish) => [
    `usemtl ${finish}`,
    ...model
      // Nothing is seen from below.
      .filter((face) => face.finish === finish && !(normalOf(face.corners)[1] < -0.99 && face.corners[0][1] <= 0))
      .map(({ corners }) => {
        const normal = normalOf(corners);
        const across = vec3.normalize([0, 0, 0], Math.abs(normal[1]) > 0.999 ? [1, 0, 0] : [normal[2], 0, -normal[0]]);
        const axes = [across, vec3.cross([0, 0, 0], normal, across)];
        const uvOf = (corner: Vec3): number[] => axes.map((axis) => vec3.dot(axis, corner) / 2);
        const named = (corner: Vec3): string =>
          [indexOf(lists.v, corner), ...('texture' in FINISHES[finish] ? [indexOf(lists.vt, uvOf(corner))] : [])].join(
            '/',
          );
        return `f ${corners.map(named).join(' ')}`;
      }),
  ]);
  const data = Object.entries(lists).flatMap(([keyword, list]) => [...list.keys()].map((text) => `${keyword} ${text}`));
  return [`mtllib ${LIBRARY}`, ...data, ...faces, ''].join('\n');
}
