import type { TexelGrid } from '../../lighting/grid';
import type { Rgb } from '../../scene/color';
import type { MeshTexture } from '../../world/mesh';
import type { SunFrame } from './frame';

/** Texels that the softening of shadows reads beyond a page. */
export const SOFT_MARGIN = 1;

/**
 * All that a page of sunlight depends on, as plain data that can be sent to a worker. Lengths are texels: x and y from
 * the corner of the grid with its `SOFT_MARGIN`, and z from the ground there.
 */
export interface SunJob {
  readonly group: string;
  /** The page with its padding. */
  readonly grid: TexelGrid;
  readonly frame: SunFrame;
  /** What a surface that faces the sun receives. */
  readonly color: Rgb;
  /** Undefined for level ground. */
  readonly ground: GroundPatch | undefined;
  /** Level triangles that take the sun in place of what is under them; nine numbers each. */
  readonly tops: Float64Array;
  /** Triangles of hulls and hills, tops included. */
  readonly solids: Float64Array;
  readonly meshes: readonly MeshCasters[];
}

/** The terrain's lattice under a page. Each cell is two triangles, as the live ground is. */
export interface GroundPatch {
  /** Of the first point. */
  readonly x: number;
  readonly y: number;
  readonly spacing: number;
  readonly columns: number;
  /** Height, then its rise along x and y, for each point. */
  readonly relief: Float32Array;
  readonly waterLevel: number;
}

/** As much of a mesh as its shadow needs. */
export interface Silhouette {
  /** Changes with the shape. */
  readonly key: string;
  readonly positions: Float32Array;
  readonly uvs: Float32Array;
  readonly indices: Uint32Array;
  readonly parts: readonly { readonly start: number; readonly count: number; readonly cutOut?: MeshTexture }[];
  readonly radius: number;
  readonly bottom: number;
  readonly height: number;
}

export const INSTANCE_FLOATS = 5;

export interface MeshCasters {
  readonly mesh: Silhouette;
  /** For each, its foot's x, y and z, texels to a unit of the mesh, and its turn in radians. */
  readonly instances: Float64Array;
}
