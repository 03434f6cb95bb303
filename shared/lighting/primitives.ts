import { type Box, boxAround, type Point } from '../geometry/box';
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
  const path = closed && ring.length > 2 ? [...ring, ring[0]] : ring;
  for (let start = 0; start < path.length - 1; start += RUN_EDGES) {
    const run = path.slice(start, start + RUN_EDGES + 1);
    const edges: number[] = [];
    for (let i = 1; i < run.length; i++) edges.push(run[i - 1][0], run[i - 1][1], run[i][0], run[i][1]);
    const { minX, minY, maxX, maxY } = boxAround(run);
    occluders.push({ minX, minY, maxX, maxY, edges, hull });
  }
}
