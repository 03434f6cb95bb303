// The one mesh type of trees, birds and props. Metres from the foot: x right, y down the map, z up.
import { vec3 } from 'gl-matrix';
import type { Rgb } from '../scene/color';

export type Vec3 = readonly [x: number, y: number, z: number];

/** RGBA rows from the top, not premultiplied. The sides are powers of two. */
export interface MeshTexture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** A run of `indices` that shares a texture and a glow. */
export interface MeshPart {
  readonly start: number;
  readonly count: number;
  /** Only this many cast a shadow, where not all do. */
  readonly casting?: number;
  /** Texels made in code, or the path of an image. Alpha under a half is cut out. */
  readonly texture?: MeshTexture | string;
  /** Added after lighting, as for a lit window. */
  readonly glow?: Rgb;
}

/** Triangles are seen from both sides and lit by `normals` on both. A surface's colour is `colors` × its texture. */
export interface Mesh {
  readonly positions: Float32Array;
  readonly normals: Float32Array;
  /** Two a point; v runs down the texture. */
  readonly uvs: Float32Array;
  readonly colors: Float32Array;
  /** One a point: how much of its mesh's motion it takes, be it a tree's sway or a bird's flap. */
  readonly flex: Float32Array;
  readonly indices: Uint32Array;
  readonly parts: readonly MeshPart[];
  /** The furthest that a point lies from the z axis. */
  readonly radius: number;
  readonly height: number;
}

export interface MeshPoint {
  readonly position: Vec3;
  /** Left out, it is the mean of the point's triangles, which run anticlockwise about it by the right-hand rule. */
  readonly normal?: Vec3;
  readonly uv?: readonly [u: number, v: number];
  readonly color: Rgb;
  readonly flex?: number;
}

export interface Triangles extends Pick<MeshPart, 'texture' | 'glow' | 'casting'> {
  /** Three points a triangle. */
  readonly indices: readonly number[];
}

function fillNormals(normals: Float32Array, points: readonly MeshPoint[], indices: Uint32Array): void {
  const [ab, ac] = [vec3.create(), vec3.create()];
  for (let i = 0; i < indices.length; i += 3) {
    const first = points[indices[i]].position;
    vec3.subtract(ab, points[indices[i + 1]].position, first);
    vec3.cross(ab, ab, vec3.subtract(ac, points[indices[i + 2]].position, first));
    for (let corner = i; corner < i + 3; corner++) {
      for (let axis = 0; axis < 3; axis++) normals[indices[corner] * 3 + axis] += ab[axis];
    }
  }
  points.forEach(({ normal }, i) => {
    vec3.normalize(ab, normal ?? normals.subarray(i * 3, i * 3 + 3));
    normals.set(vec3.length(ab) > 0 ? ab : [0, 0, 1], i * 3);
  });
}

export function buildMesh(points: readonly MeshPoint[], groups: readonly Triangles[]): Mesh {
  const packed = (size: number, read: (point: MeshPoint) => readonly number[]): Float32Array => {
    const values = new Float32Array(points.length * size);
    points.forEach((point, i) => values.set(read(point), i * size));
    return values;
  };
  const indices = new Uint32Array(groups.reduce((sum, group) => sum + group.indices.length, 0));
  const parts: MeshPart[] = [];
  let start = 0;
  for (const { indices: run, texture, glow, casting } of groups) {
    if (run.length > 0)
      parts.push({
        start,
        count: run.length,
        ...(texture && { texture }),
        ...(glow && { glow }),
        ...(casting && { casting }),
      });
    indices.set(run, start);
    start += run.length;
  }
  const normals = new Float32Array(points.length * 3);
  fillNormals(normals, points, indices);
  return {
    positions: packed(3, ({ position }) => position),
    normals,
    uvs: packed(2, ({ uv = [0, 0] }) => uv),
    colors: packed(3, ({ color }) => color),
    flex: Float32Array.from(points, ({ flex = 0 }) => flex),
    indices,
    parts,
    radius: points.reduce((most, { position: [x, y] }) => Math.max(most, Math.hypot(x, y)), 0),
    height: points.reduce((most, { position }) => Math.max(most, position[2]), 0),
  };
}
