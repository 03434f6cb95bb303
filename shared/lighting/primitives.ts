import type { Box, Point } from '../geometry/box';
import { convexWinding } from '../geometry/polygon';
import type { EdgeRun } from '../geometry/visibility';
import { type Rgb, toRgb } from '../scene/color';
import { HULL_DEFAULTS } from '../scene/defaults';
import type { Hull } from '../scene/schema';

/** What a hull does to light. All the runs of a hull share one. */
export interface Material {
  readonly source: Hull;
  readonly mask: number;
  /** Undefined for an opaque hull. */
  readonly transmission: Rgb | undefined;
  /** How far light gets into an opaque hull from without: 0 if its inside is dark, Infinity if it is lit. */
  readonly depth: number;
}

/** Neighbouring edges of one hull, with their bounds. */
export interface Occluder extends Box, EdgeRun {
  readonly hull: Material;
}

/** Long outlines are indexed in runs, so that a light pays only for the part near it. */
const RUN_EDGES = 16;

export function lowerHull(source: Hull): Occluder[] {
  const { points, holes, open, enabled, door, mask = HULL_DEFAULTS.mask } = source;
  if (!enabled || door === 'open') return [];
  const { transmission: tint = HULL_DEFAULTS.transmission } = source;
  const transmission = tint === '#000000' ? undefined : toRgb(tint);
  const hull = { source, mask, transmission, depth: transmission ? 0 : litDepth(source) };
  const occluders: Occluder[] = [];
  addRuns(occluders, hull, points, !open);
  for (const hole of holes) addRuns(occluders, hull, hole, true);
  return occluders;
}

function litDepth({ points, holes, open, solid, inside = HULL_DEFAULTS.inside, depth }: Hull): number {
  if (inside === 'dark' || !solid || open) return 0;
  // A ring of two points is a single edge, which a ray would enter and never leave.
  if (points.length < 3 || holes.some((hole) => hole.length < 3)) return 0;
  return inside === 'lit' ? Infinity : (depth ?? HULL_DEFAULTS.depth);
}

function addRuns(occluders: Occluder[], hull: Material, ring: readonly Point[], closed: boolean): void {
  const count = closed && ring.length > 2 ? ring.length : ring.length - 1;
  const winding = closed && count <= RUN_EDGES ? convexWinding(ring) : 0;
  for (let start = 0; start < count; start += RUN_EDGES) {
    // Sized at once and filled in place: a large level lowers a hundred thousand of these as it opens.
    const edges = new Array<number>(4 * Math.min(RUN_EDGES, count - start));
    const run = {
      minX: ring[start][0],
      minY: ring[start][1],
      maxX: ring[start][0],
      maxY: ring[start][1],
      edges,
      hull,
      winding,
    };
    for (let at = 0, i = start; at < edges.length; at += 4, i++) {
      const to = ring[(i + 1) % ring.length];
      edges[at] = ring[i][0];
      edges[at + 1] = ring[i][1];
      edges[at + 2] = to[0];
      edges[at + 3] = to[1];
      run.minX = Math.min(run.minX, to[0]);
      run.minY = Math.min(run.minY, to[1]);
      run.maxX = Math.max(run.maxX, to[0]);
      run.maxY = Math.max(run.maxY, to[1]);
    }
    occluders.push(run);
  }
}
