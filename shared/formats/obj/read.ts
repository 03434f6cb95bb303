// Wavefront OBJ to a mesh. One unit is a metre, y is up, and the side that faces +z faces down the map.
import earcut from 'earcut';
import type { Rgb } from '../../scene/color';
import { buildMesh, type Mesh, type MeshPoint, type Vec3 } from '../../world/mesh';
import { pathFrom } from '../paths';
import type { MapFiles } from '../source-map';
import { type ObjGeometry, readGeometry } from './geometry';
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

/** Three indices of `corners` a triangle, wound as the face is. The face may be concave. */
function triangulate(corners: readonly Vec3[]): number[] {
  if (corners.length === 3) return [0, 1, 2];
  const flatten = (axis: number): number[] => corners.flatMap((at) => [at[(axis + 1) % 3], at[(axis + 2) % 3]]);
  const area = (flat: readonly number[], ring: readonly number[]): number =>
    ring.reduce((sum, a, i) => {
      const b = ring[(i + 1) % ring.length];
      return sum + flat[a * 2] * flat[b * 2 + 1] - flat[b * 2] * flat[a * 2 + 1];
    }, 0);
  const all = [...corners.keys()];
  const flat = [0, 1, 2].map(flatten).reduce((a, b) => (Math.abs(area(b, all)) > Math.abs(area(a, all)) ? b : a));
  const triangles = earcut(flat);
  return area(flat, triangles.slice(0, 3)) * area(flat, all) < 0 ? triangles.reverse() : triangles;
}

function toMesh(model: ObjGeometry, materials: ReadonlyMap<string | undefined, ObjMaterial>): Mesh {
  const points: MeshPoint[] = [];
  const known = new Map<string, number>();
  const drawn = new Set<string>();
  const parts = new Map<string, ObjMaterial & { indices: number[] }>();
  model.faces.forEach(({ corners, material, smoothing }, face) => {
    // Some exporters list each face twice.
    const identity = corners.map(({ point }) => point).join();
    if (drawn.has(identity)) return;
    drawn.add(identity);
    const { color, texture, glow } = materials.get(material) ?? {};
    const used = corners.map(({ point, uv, normal }) => {
      const key = [point, uv, normal ?? (smoothing ? `s${smoothing}` : `f${face}`), material].join();
      const index = known.get(key) ?? points.length;
      if (index < points.length) return index;
      const own = model.colors[point];
      const base = color ?? (texture || own ? WHITE : PLAIN);
      points.push({
        position: toMap(model.points[point]),
        normal: normal === undefined ? undefined : toMap(model.normals[normal]),
        uv: uv === undefined ? undefined : [model.uvs[uv][0], 1 - model.uvs[uv][1]],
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
  for (const { rest } of model.libraries) {
    // A line may list several files, and a name may hold spaces.
    for (const name of rest.split(/(?<=\.mtl"?)\s+/i)) {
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
