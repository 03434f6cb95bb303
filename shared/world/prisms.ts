// Hulls with a height, as the sun sees them, live and baked. Metres: x right, y down the map, z up.
import earcut from 'earcut';
import type { Point } from '../geometry/box';
import type { Hull } from '../scene/schema';

/** Nine numbers a triangle. */
export interface Prism {
  readonly walls: readonly number[];
  /** The level top of a solid hull, which takes the sun in place of the ground under it. */
  readonly top: readonly number[];
}

/** On terrain a wall follows the ground in pieces of about this length, sunk far enough to close the gaps between. */
const PIECE = 4;
const MOST_PIECES = 256;
const SUNK = 1;

export function castsSunShadow({ height = 0, enabled, door }: Hull): boolean {
  return height > 0 && enabled && door !== 'open';
}

/** Without `heightAt` the ground is level at 0. */
export function prismOf(hull: Hull, pixelsPerMetre: number, heightAt?: (x: number, y: number) => number): Prism {
  const height = (hull.height ?? 0) / pixelsPerMetre;
  const rings = [hull.points, ...hull.holes].map((ring) =>
    ring.map(([x, y]): Point => [x / pixelsPerMetre, y / pixelsPerMetre]),
  );
  const groundAt = heightAt ?? (() => 0);
  const roof =
    hull.solid && !hull.open
      ? rings[0].reduce((most, [x, y]) => Math.max(most, groundAt(x, y)), -Infinity) + height
      : undefined;

  const walls: number[] = [];
  rings.forEach((ring, index) => {
    const edges = hull.open && index === 0 ? ring.length - 1 : ring.length;
    for (let i = 0; i < edges; i++) {
      const [[ax, ay], [bx, by]] = [ring[i], ring[(i + 1) % ring.length]];
      const pieces = heightAt ? Math.min(MOST_PIECES, Math.ceil(Math.hypot(bx - ax, by - ay) / PIECE)) : 1;
      const post = (piece: number): Record<'foot' | 'head', number[]> => {
        const [x, y] = [ax + ((bx - ax) * piece) / pieces, ay + ((by - ay) * piece) / pieces];
        const ground = groundAt(x, y);
        return { foot: [x, y, heightAt ? ground - SUNK : 0], head: [x, y, roof ?? ground + height] };
      };
      for (let piece = 0; piece < pieces; piece++) {
        const [from, to] = [post(piece), post(piece + 1)];
        walls.push(...from.foot, ...to.foot, ...to.head, ...from.foot, ...to.head, ...from.head);
      }
    }
  });
  return { walls, top: roof === undefined ? [] : topOf(rings, roof) };
}

function topOf(rings: readonly (readonly Point[])[], z: number): number[] {
  const points = rings.flat();
  let start = 0;
  const holes = rings.slice(0, -1).map(({ length }) => (start += length));
  // From the first point, or the areas of a small hull far out would be lost to rounding.
  const flat = points.flatMap(([x, y]) => [x - points[0][0], y - points[0][1]]);
  return earcut(flat, holes).flatMap((index) => [...points[index], z]);
}
