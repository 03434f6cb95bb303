// Wavefront OBJ to a mesh. One unit is a metre, y is up, and the side that faces +z faces down the map.
import earcut from 'earcut';
import { vec3 } from 'gl-matrix';
import type { Rgb } from '../../scene/color';
import { buildMesh, type Mesh, type MeshPoint, type Vec3 } from '../../world/mesh';
import { pathFrom } from '../paths';
import type { MapFiles } from '../source-map';
import { type Face, type ObjGeometry, readGeometry } from './geometry';
import { type ObjMaterial, readMaterials, unquoted } from './materials';

export interface ModelReading {
  /** Its textures are paths in the terms of the model's own. */
  readonly mesh: Mesh;
  readonly warnings: readonly string[];
}

type ModelFiles = Pick<MapFiles, 'bytes' | 'imageSize'>;

const PLAIN: Rgb = [0.75, 0.75, 0.75];
const WHITE: Rgb = [1, 1, 1];

/** The map's axes are left-handed, so this swap shows a model unmirrored, and reverses its winding. */
const toMap = ([x, y, z]: Vec3): Vec3 => [x, z, y];

/** Points out of the side from which the corners run anticlockwise, and is twice their area long. */
function areaNormal(corners: readonly Vec3[]): Vec3 {
  const [sum, from, to] = [
    [0, 0, 0],
    [0, 0, 0],
    [0, 0, 0],
  ] satisfies vec3[];
  for (let i = 2; i < corners.length; i++) {
    vec3.cross(from, vec3.subtract(from, corners[i - 1], corners[0]), vec3.subtract(to, corners[i], corners[0]));
    vec3.add(sum, sum, from);
  }
  return sum;
}

/** Three indices of `corners` a triangle, wound as the face is. The face may be concave. */
function triangulate(corners: readonly Vec3[]): number[] {
  if (corners.length === 3) return [0, 1, 2];
  const normal = areaNormal(corners);
  const axis = [0, 1, 2].reduce((a, b) => (Math.abs(normal[b]) > Math.abs(normal[a]) ? b : a));
  const triangles = earcut(corners.flatMap((at) => [at[(axis + 1) % 3], at[(axis + 2) % 3]]));
  const first = areaNormal(triangles.slice(0, 3).map((corner) => corners[corner]));
  return first[axis] * normal[axis] < 0 ? triangles.reverse() : triangles;
}

/** By point and smoothing group. A mesh splits a point where the texture or material changes, which must not crease it. */
function smoothNormals(points: readonly Vec3[], faces: readonly Face[]): Map<string, Vec3> {
  const sums = new Map<string, Vec3>();
  for (const { corners, smoothing } of faces) {
    if (!smoothing) continue;
    const [x, y, z] = areaNormal(corners.map(({ point }) => points[point]));
    for (const { point } of corners) {
      const sum = sums.get(`${point} ${smoothing}`) ?? [0, 0, 0];
      sums.set(`${point} ${smoothing}`, [sum[0] + x, sum[1] + y, sum[2] + z]);
    }
  }
  return sums;
}

/** Some exporters list each face twice. */
function distinct(faces: readonly Face[]): Face[] {
  const seen = new Set<string>();
  return faces.filter(({ corners }) => {
    const identity = corners.map(({ point }) => point).join();
    return !seen.has(identity) && seen.add(identity);
  });
}

function toMesh(model: ObjGeometry, materials: ReadonlyMap<string | undefined, ObjMaterial>): Mesh {
  const points: MeshPoint[] = [];
  const known = new Map<string, number>();
  const faces = distinct(model.faces);
  const smooth = smoothNormals(model.points, faces);
  const parts = new Map<string, ObjMaterial & { indices: number[] }>();
  faces.forEach(({ corners, material, smoothing }, face) => {
    const { color, texture, glow, scale = [1, 1], shift = [0, 0] } = materials.get(material) ?? {};
    const used = corners.map(({ point, uv, normal }) => {
      const key = [point, uv, normal ?? (smoothing ? `s${smoothing}` : `f${face}`), material].join();
      const index = known.get(key) ?? points.length;
      if (index < points.length) return index;
      const own = model.colors[point];
      const base = color ?? (texture || own ? WHITE : PLAIN);
      const facing = normal === undefined ? smooth.get(`${point} ${smoothing ?? ''}`) : model.normals[normal];
      const mapped = (at: Vec3, axis: number): number => at[axis] * scale[axis] + shift[axis];
      points.push({
        position: toMap(model.points[point]),
        normal: facing?.some(Boolean) ? toMap(facing) : undefined,
        uv: uv === undefined ? undefined : [mapped(model.uvs[uv], 0), 1 - mapped(model.uvs[uv], 1)],
        color: own ? [base[0] * own[0], base[1] * own[1], base[2] * own[2]] : base,
      });
      known.set(key, index);
      return index;
    });
    const look = JSON.stringify([texture, glow]);
    const indices = parts.get(look)?.indices ?? [];
    parts.set(look, { texture, glow, indices });
    for (const corner of triangulate(corners.map(({ point }) => model.points[point])).reverse())
      indices.push(used[corner]);
  });
  return buildMesh(points, [...parts.values()]);
}

/** Throws a `ModelError` for a broken model. What is wrong with its materials is only a warning. */
export async function readObj(path: string, files: ModelFiles): Promise<ModelReading> {
  const warnings = new Set<string>();
  const warn = (warning: string): void => void warnings.add(warning);
  const model = readGeometry(path, await files.bytes(path), warn);

  const defined = new Map<string, ObjMaterial>();
  for (const listed of model.libraries) {
    // A line may list several files, and a name may hold spaces.
    for (const name of listed.split(/(?<=\.mtl"?)\s+/i)) {
      const library = pathFrom(path, unquoted(name));
      const bytes = await files.bytes(library).catch(() => warn(`${path}: its materials, ${library}, cannot be read.`));
      if (bytes) for (const [key, material] of readMaterials(library, bytes, warn)) defined.set(key, material);
    }
  }

  const materials = new Map<string, ObjMaterial>();
  for (const name of new Set(model.faces.flatMap(({ material }) => material ?? []))) {
    const material = defined.get(name);
    if (!material) warn(`${path}: the material "${name}" is missing, so its faces are plain.`);
    else if (material.texture && !(await files.imageSize(material.texture).catch(() => undefined))) {
      warn(`${path}: the texture ${material.texture} cannot be read, so the faces of "${name}" are plain.`);
      materials.set(name, { ...material, texture: undefined });
    } else materials.set(name, material);
  }
  return { mesh: toMesh(model, materials), warnings: [...warnings] };
}
