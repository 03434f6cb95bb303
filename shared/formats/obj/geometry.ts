// The points and faces of an OBJ file, on the file's own axes.
import { LIMITS } from '../../scene/limits';
import type { Vec3 } from '../../world/mesh';
import { statementsOf } from './statements';

/** A model that cannot be read. The message names the file and the cause. */
export class ModelError extends Error {
  override readonly name = 'ModelError';
}

/** Indices from 0. */
export interface Corner {
  readonly point: number;
  readonly uv?: number;
  readonly normal?: number;
}

export interface Face {
  readonly corners: readonly Corner[];
  readonly material?: string;
  /** Faces of one group share normals where the file gives none. */
  readonly smoothing?: string;
}

export interface ObjGeometry {
  readonly points: Vec3[];
  readonly colors: (Vec3 | undefined)[];
  readonly uvs: Vec3[];
  readonly normals: Vec3[];
  readonly faces: Face[];
  /** What follows each `mtllib`. */
  readonly libraries: Set<string>;
}

export function readGeometry(path: string, bytes: Uint8Array, warn: (warning: string) => void): ObjGeometry {
  const model: ObjGeometry = { points: [], colors: [], uvs: [], normals: [], faces: [], libraries: new Set() };
  let material: string | undefined;
  let smoothing: string | undefined;

  for (const { line, keyword, rest, words } of statementsOf(bytes)) {
    const fail = (cause: string): never => {
      throw new ModelError(`${path}, line ${line}: ${cause}.`);
    };
    const number = (word: string): number => {
      const value = Number(word);
      if (Math.abs(value) <= LIMITS.coordinate) return value;
      return fail(
        `"${word.slice(0, 40)}" is ${Number.isFinite(value) ? `beyond ±${LIMITS.coordinate}` : 'not a number'}`,
      );
    };
    const vector = (least: number, from = 0): Vec3 => {
      if (words.length < least) fail(`"${keyword}" needs ${least} or more numbers, and has ${words.length}`);
      const [x, y = 0, z = 0] = words.slice(from, from + 3).map(number);
      return [x, y, z];
    };
    const index = (word: string, { length }: readonly Vec3[], what: string): number => {
      const given = number(word);
      const found = given < 0 ? length + given : given - 1;
      if (Number.isInteger(found) && found >= 0 && found < length) return found;
      return fail(`the face uses ${what} ${given}, and the file has ${length} so far`);
    };
    const corner = (word: string): Corner => {
      const [point, uv, normal] = word.split('/');
      return {
        point: index(point, model.points, 'point'),
        uv: uv ? index(uv, model.uvs, 'texture point') : undefined,
        normal: normal ? index(normal, model.normals, 'normal') : undefined,
      };
    };

    if (keyword === 'v') {
      model.points.push(vector(3));
      model.colors.push(words.length >= 6 ? vector(6, 3) : undefined);
    } else if (keyword === 'vt') model.uvs.push(vector(1));
    else if (keyword === 'vn') model.normals.push(vector(3));
    else if (keyword === 'f') {
      if (words.length < 3) fail(`a face needs 3 or more corners, and has ${words.length}`);
      model.faces.push({ corners: words.map(corner), material, smoothing });
    } else if (keyword === 'usemtl') material = rest || undefined;
    else if (keyword === 's') smoothing = rest === 'off' || rest === '0' ? undefined : rest;
    else if (keyword === 'mtllib') model.libraries.add(rest);
    else if (['l', 'p', 'curv', 'surf'].includes(keyword)) warn(`${path}: only faces are drawn, not "${keyword}".`);
    else if (!/^[a-z]\w*$/i.test(keyword)) fail('this is not OBJ text');
  }
  if (model.faces.length === 0) throw new ModelError(`${path} has no faces.`);
  return model;
}
