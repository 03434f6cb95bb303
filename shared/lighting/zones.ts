// Ambient zones. Each mixes its colour over the ambient light below it, fading in from its outline.
import { boxAround, overlaps, type Point } from '../geometry/box';
import { distanceToOutline, distanceToSegment, encloses } from '../geometry/polygon';
import { clamp, mix, smoothstep } from '../geometry/scalar';
import { mixRgb, toRgb, type Rgb } from '../scene/color';
import type { Zone } from '../scene/schema';
import { gridBox, type TexelGrid } from './grid';

/** A zone's share at a distance inside its outline. */
function featherShare(distance: number, feather: number): number {
  return distance >= feather ? 1 : smoothstep(0, feather, distance);
}

export function ambientAt(zones: readonly Zone[], ambient: Rgb, x: number, y: number): Rgb {
  return zones.reduce((below: Rgb, { points, color, feather, enabled }): Rgb => {
    if (!enabled || !encloses([points], [x, y])) return below;
    const share = featherShare(distanceToOutline([x, y], points, true), feather);
    return mixRgb(below, toRgb(color), share);
  }, ambient);
}

/** Writes `ambientAt` of every texel as RGB, top row first. Distances are found only within a feather of an edge. */
export function fillAmbient(out: Float32Array, grid: TexelGrid, zones: readonly Zone[], ambient: Rgb): void {
  const { width, height } = grid;
  const area = gridBox(grid);
  for (let at = 0; at < 3 * width; at++) out[at] = ambient[at % 3];
  for (let row = 1; row < height; row++) out.copyWithin(3 * width * row, 0, 3 * width);
  const distances = new Float64Array(width);
  for (const zone of zones) {
    if (zone.enabled && overlaps(area, boxAround(zone.points))) mixZone(out, grid, zone, distances);
  }
}

function mixZone(out: Float32Array, grid: TexelGrid, zone: Zone, distances: Float64Array): void {
  const { width, height, texelSize } = grid;
  const color = toRgb(zone.color);
  // From here on, positions are in texels, and whole numbers are texel centres.
  const feather = zone.feather / texelSize;
  const ring = zone.points.map(([x, y]): Point => [(x - grid.x) / texelSize - 0.5, (y - grid.y) / texelSize - 0.5]);
  const { minY, maxY } = boxAround(ring);
  for (let row = Math.max(0, Math.ceil(minY)); row < Math.min(height, maxY); row++) {
    const crossings: number[] = [];
    distances.fill(feather);
    ring.forEach((b, i) => {
      const a = ring[(i || ring.length) - 1];
      if (a[1] > row !== b[1] > row) crossings.push(a[0] + ((row - a[1]) / (b[1] - a[1])) * (b[0] - a[0]));
      nearEdge(distances, row, a, b, feather);
    });
    crossings.sort((a, b) => a - b);
    for (let i = 0; i < crossings.length; i += 2) {
      const end = Math.min(width, crossings[i + 1]);
      for (let column = Math.max(0, Math.ceil(crossings[i])); column < end; column++) {
        const share = featherShare(distances[column], feather);
        const at = 3 * (row * width + column);
        for (let channel = 0; channel < 3; channel++) out[at + channel] += (color[channel] - out[at + channel]) * share;
      }
    }
  }
}

/** Lowers the distances of the texels in a row that lie within `feather` of an edge. */
function nearEdge(distances: Float64Array, row: number, a: Point, b: Point, feather: number): void {
  if (row + feather <= Math.min(a[1], b[1]) || row - feather >= Math.max(a[1], b[1])) return;
  const xAt = (y: number): number => mix(a[0], b[0], clamp((y - a[1]) / (b[1] - a[1]), 0, 1));
  const ends = [xAt(row - feather), xAt(row + feather)];
  const last = Math.min(distances.length - 1, Math.max(...ends) + feather);
  for (let column = Math.max(0, Math.ceil(Math.min(...ends) - feather)); column <= last; column++) {
    distances[column] = Math.min(distances[column], distanceToSegment([column, row], a, b));
  }
}
