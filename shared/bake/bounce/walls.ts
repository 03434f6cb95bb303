// Hulls as bounce sees them. Positions are in texels from the scene's origin, so they are as exact at 10⁸ as at 0.
import { type Box, boxAround, boxAt, grow } from '../../geometry/box';
import { lowerHull } from '../../lighting/primitives';
import { toRgb } from '../../scene/color';
import { HULL_DEFAULTS } from '../../scene/defaults';
import type { Scene } from '../../scene/schema';
import { sharedBytes } from '../shared-bytes';
import { type Buckets, edgesIn, fileEdges } from './buckets';

/**
 * Edges cut into patches, each with two faces of even radiance. Face `2 × patch` looks along (y1 − y2, x2 − x1), and
 * the next one the other way. A patch ends wherever another edge meets it, so no face is seen from two rooms.
 */
export interface Walls extends Buckets {
  /** For each edge, its index in the scene's hulls. */
  readonly hulls: Int32Array;
  /** RGB for each hull. */
  readonly transmission: Float32Array;
  /** Edge `i` has the patches from `firstPatch[i]` up to `firstPatch[i + 1]`. */
  readonly firstPatch: Int32Array;
  /** Where each patch ends, as a share of its edge. */
  readonly patchEnds: Float64Array;
}

/** Walls further than this from the baked region, in texels, send it no light. */
const MAX_BOUNCE_MARGIN = 2048;
/** Edges this near, in texels, meet. */
const TOUCHING = 1e-6;
/** A face is sampled this far off its edge, in texels. */
const LIFT = 1e-4;

/** `patchLength` is in texels. A scene with no edge near its region has no walls. */
export function buildWalls(scene: Scene, patchLength: number): Walls | undefined {
  const { list, owners } = collectEdges(scene);
  if (owners.length === 0) return undefined;
  const buckets = fileEdges(list);
  const firstPatch = new Int32Array(sharedBytes(4 * (owners.length + 1)));
  const ends: number[] = [];
  for (let edge = 0; edge < owners.length; edge++) {
    const length = Math.hypot(list[4 * edge + 2] - list[4 * edge], list[4 * edge + 3] - list[4 * edge + 1]);
    let start = 0;
    for (const end of junctions(buckets, edge, length)) {
      const count = Math.ceil(((end - start) * length) / patchLength);
      for (let left = count - 1; left >= 0; left--) ends.push(end - ((end - start) * left) / count);
      start = end;
    }
    firstPatch[edge + 1] = ends.length;
  }
  const hulls = new Int32Array(sharedBytes(4 * owners.length));
  hulls.set(owners);
  const patchEnds = new Float64Array(sharedBytes(8 * ends.length));
  patchEnds.set(ends);
  const transmission = new Float32Array(sharedBytes(12 * scene.hulls.length));
  scene.hulls.forEach((hull, i) => transmission.set(toRgb(hull.transmission ?? HULL_DEFAULTS.transmission), 3 * i));
  return { ...buckets, hulls, transmission, firstPatch, patchEnds };
}

function collectEdges({ origin, size, lighting: { texelSize }, hulls }: Scene): { list: number[]; owners: number[] } {
  const box = grow(boxAt([0, 0], [size[0] / texelSize, size[1] / texelSize]), MAX_BOUNCE_MARGIN);
  const list: number[] = [];
  const owners: number[] = [];
  hulls.forEach((hull, index) => {
    for (const { edges } of lowerHull(hull)) {
      const local = edges.map((value, i) => (value - origin[i % 2]) / texelSize);
      for (let i = 0; i < local.length; i += 4) {
        if (addClipped(list, box, local[i], local[i + 1], local[i + 2], local[i + 3])) owners.push(index);
      }
    }
  });
  return { list, owners };
}

/** An end inside the box keeps its exact value, so that neighbouring edges still share it. */
function addClipped(list: number[], box: Box, x1: number, y1: number, x2: number, y2: number): boolean {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const left = (box.minX - x1) / dx;
  const right = (box.maxX - x1) / dx;
  const top = (box.minY - y1) / dy;
  const bottom = (box.maxY - y1) / dy;
  const from = Math.max(0, Math.min(left, right), Math.min(top, bottom));
  const to = Math.min(1, Math.max(left, right), Math.max(top, bottom));
  if (!(from < to) || (dx === 0 && dy === 0)) return false;
  list.push(x1 + from * dx, y1 + from * dy, x2 - (1 - to) * dx, y2 - (1 - to) * dy);
  return true;
}

/** Where other edges cross or touch an edge, as rising shares of it. The last is 1. */
function junctions(buckets: Buckets, edge: number, length: number): number[] {
  const { edges } = buckets;
  const x = edges[4 * edge];
  const y = edges[4 * edge + 1];
  const alongX = (edges[4 * edge + 2] - x) / length;
  const alongY = (edges[4 * edge + 3] - y) / length;
  const box = boxAround([
    [x, y],
    [edges[4 * edge + 2], edges[4 * edge + 3]],
  ]);
  const cuts = [1];
  const cut = (distance: number): void => {
    if (distance > TOUCHING && distance < length - TOUCHING) cuts.push(distance / length);
  };
  for (const other of edgesIn(buckets, grow(box, TOUCHING))) {
    const ax = edges[4 * other] - x;
    const ay = edges[4 * other + 1] - y;
    const bx = edges[4 * other + 2] - x;
    const by = edges[4 * other + 3] - y;
    const offA = ay * alongX - ax * alongY;
    const offB = by * alongX - bx * alongY;
    const a = ax * alongX + ay * alongY;
    const b = bx * alongX + by * alongY;
    if (Math.abs(offA) <= TOUCHING) cut(a);
    if (Math.abs(offB) <= TOUCHING) cut(b);
    if (offA * offB < 0) cut(a + ((b - a) * offA) / (offA - offB));
  }
  return cuts.sort((p, q) => p - q);
}

/** A point just off a face, and the face's unit normal. */
type FaceVisitor = (face: number, x: number, y: number, normalX: number, normalY: number) => void;

/** Visits both faces of each patch of an edge, at the middle of the patch. */
export function eachFace({ edges, firstPatch, patchEnds }: Walls, edge: number, visit: FaceVisitor): void {
  const dx = edges[4 * edge + 2] - edges[4 * edge];
  const dy = edges[4 * edge + 3] - edges[4 * edge + 1];
  const length = Math.hypot(dx, dy);
  const normalX = -dy / length;
  const normalY = dx / length;
  for (let patch = firstPatch[edge], start = 0; patch < firstPatch[edge + 1]; start = patchEnds[patch++]) {
    // Beside so short a patch, the lifted point could lie across the edge that ends it.
    if ((patchEnds[patch] - start) * length < 100 * LIFT) continue;
    const x = edges[4 * edge] + (dx * (start + patchEnds[patch])) / 2;
    const y = edges[4 * edge + 1] + (dy * (start + patchEnds[patch])) / 2;
    visit(2 * patch, x + LIFT * normalX, y + LIFT * normalY, normalX, normalY);
    visit(2 * patch + 1, x - LIFT * normalX, y - LIFT * normalY, -normalX, -normalY);
  }
}
