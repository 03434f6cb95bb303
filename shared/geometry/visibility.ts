import type { Point } from './box';
import { Envelope } from './envelope';

/** Some edges, as x1, y1, x2, y2 for each. */
export interface EdgeRun {
  readonly edges: readonly number[];
  /** For a whole convex ring, 1 if it runs clockwise and -1 if not. Otherwise 0, or left out. */
  readonly winding?: number;
}

/** Pulls the outline a hair towards the eye, so that a point exactly on a wall is outside it despite rounding. */
export const SHRINK = 1 - 1e-8;
/** Neighbouring pieces whose heights differ by less than this share a corner. */
const SAME_CORNER = 1e-11;

// The rim is a regular 12-gon around the circle: three sides a quadrant.
const RIM_SCALE = Math.cos(Math.PI / 12);
const RIM_DEPTH = Math.cos(Math.PI / 6) + 0.5;
const RIM_S = 0.5 / RIM_DEPTH;

const quadrants = [new Envelope(), new Envelope(), new Envelope(), new Envelope()];
let corners = new Float64Array(1024);

/**
 * What an eye sees within `radius`: x, y pairs relative to the eye, clockwise from +x and star-shaped around it.
 * Edges may cross, touch and have either direction. An eye on an edge sees nothing, and gets no points.
 *
 * In the quadrant x, y ≥ 0, a point has direction s = y / (x + y) and nearness w = 1 / (x + y). A straight edge
 * stays straight in (s, w), so the nearest edge in each direction is an upper envelope, and needs no trigonometry.
 */
export function visibilityOutline(x: number, y: number, radius: number, runs: readonly EdgeRun[]): Float64Array {
  for (const quadrant of quadrants) quadrant.clear();
  for (const { edges, winding = 0 } of runs) {
    // From outside a convex ring, its near side hides its far side.
    const hidden = winding !== 0 && isOutside(x, y, edges, winding) ? winding : 0;
    for (let i = 0; i < edges.length; i += 4) {
      const x1 = edges[i] - x;
      const y1 = edges[i + 1] - y;
      const x2 = edges[i + 2] - x;
      const y2 = edges[i + 3] - y;
      const cross = x1 * y2 - y1 * x2;
      if (cross * hidden > 0) continue;
      if (cross > 0) addEdge(x1, y1, x2, y2, cross);
      else if (cross < 0) addEdge(x2, y2, x1, y1, -cross);
      else if (x1 * x2 + y1 * y2 <= 0) return new Float64Array(0);
    }
  }
  const onAxis = RIM_SCALE / radius;
  const offAxis = onAxis / RIM_DEPTH;
  let length = 0;
  for (let turns = 0; turns < 4; turns++) {
    const quadrant = quadrants[turns];
    quadrant.add(0, RIM_S, onAxis, offAxis);
    quadrant.add(RIM_S, 1 - RIM_S, offAxis, offAxis);
    quadrant.add(1 - RIM_S, 1, offAxis, onAxis);
    length = writeCorners(quadrant, turns, length);
  }
  return corners.slice(0, length);
}

function isOutside(x: number, y: number, edges: readonly number[], winding: number): boolean {
  for (let i = 0; i < edges.length; i += 4) {
    if (winding * ((edges[i] - x) * (edges[i + 3] - y) - (edges[i + 1] - y) * (edges[i + 2] - x)) < 0) return true;
  }
  return false;
}

/** Whether an outline holds a point, which is relative to the eye. */
export function outlineHolds(outline: Float64Array, x: number, y: number): boolean {
  let inside = false;
  for (let i = 0, before = outline.length - 2; i < outline.length; before = i, i += 2) {
    if (outline[i + 1] > y === outline[before + 1] > y) continue;
    const along = (y - outline[i + 1]) / (outline[before + 1] - outline[i + 1]);
    if (x < outline[i] + along * (outline[before] - outline[i])) inside = !inside;
  }
  return inside;
}

/** Whether a point lies exactly on one of some edges. */
export function liesOn([x, y]: Point, { edges }: EdgeRun): boolean {
  for (let i = 0; i < edges.length; i += 4) {
    const x1 = edges[i] - x;
    const y1 = edges[i + 1] - y;
    const x2 = edges[i + 2] - x;
    const y2 = edges[i + 3] - y;
    if (x1 * y2 === y1 * x2 && x1 * x2 + y1 * y2 <= 0) return true;
  }
  return false;
}

/** Files a clockwise edge under each quadrant that it passes through, turned back into the first. */
function addEdge(x1: number, y1: number, x2: number, y2: number, cross: number): void {
  for (let turns = 0; turns < 4; turns++) {
    const startsInside = x1 > 0 && y1 >= 0;
    if (startsInside || (y1 < 0 && y2 > 0)) {
      const endsInside = x2 >= 0;
      quadrants[turns].add(
        startsInside ? y1 / (x1 + y1) : 0,
        endsInside ? y2 / (x2 + y2) : 1,
        startsInside ? 1 / (x1 + y1) : (y2 - y1) / cross,
        endsInside ? 1 / (x2 + y2) : (x1 - x2) / cross,
      );
      if (startsInside && endsInside) return;
    }
    const oldX1 = x1;
    const oldX2 = x2;
    x1 = y1;
    y1 = -oldX1;
    x2 = y2;
    y2 = -oldX2;
  }
}

function writeCorners(quadrant: Envelope, turns: number, length: number): number {
  const pieces = quadrant.solve();
  if (length + 4 * pieces > corners.length) {
    const larger = new Float64Array(2 * (length + 4 * pieces));
    larger.set(corners);
    corners = larger;
  }
  const cos = turns === 0 ? SHRINK : turns === 2 ? -SHRINK : 0;
  const sin = turns === 1 ? SHRINK : turns === 3 ? -SHRINK : 0;
  let s = 0;
  let previous = 0;
  for (let i = 0; i < 2 * pieces; i++) {
    const isEnd = (i & 1) === 1;
    if (isEnd) s = quadrant.ends[i >> 1];
    const nearness = quadrant.height(quadrant.owners[i >> 1], s);
    if (!isEnd && Math.abs(nearness - previous) < SAME_CORNER * nearness) continue;
    previous = nearness;
    corners[length++] = ((1 - s) * cos - s * sin) / nearness;
    corners[length++] = ((1 - s) * sin + s * cos) / nearness;
  }
  return length;
}
