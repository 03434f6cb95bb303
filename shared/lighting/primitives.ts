import { type Box, boxAround, type Point } from '../geometry/box';
import type { EdgeRun } from '../geometry/visibility';
import type { Hull } from '../scene/schema';

/** Neighbouring edges of one hull, with their bounds. */
export interface Occluder extends Box, EdgeRun {}

/** Long outlines are indexed in runs, so that a light pays only for the part near it. */
const RUN_EDGES = 16;

export function lowerHull({ points, holes, open, enabled }: Hull): Occluder[] {
  if (!enabled) return [];
  const occluders: Occluder[] = [];
  addRuns(occluders, points, !open);
  for (const hole of holes) addRuns(occluders, hole, true);
  return occluders;
}

function addRuns(occluders: Occluder[], ring: readonly Point[], closed: boolean): void {
  const path = closed && ring.length > 2 ? [...ring, ring[0]] : ring;
  for (let start = 0; start < path.length - 1; start += RUN_EDGES) {
    const run = path.slice(start, start + RUN_EDGES + 1);
    const edges: number[] = [];
    for (let i = 1; i < run.length; i++) edges.push(run[i - 1][0], run[i - 1][1], run[i][0], run[i][1]);
    const { minX, minY, maxX, maxY } = boxAround(run);
    occluders.push({ minX, minY, maxX, maxY, edges });
  }
}
