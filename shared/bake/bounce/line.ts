import { upTo } from './buckets';
import type { Walls } from './walls';

/** Offsets rays. Its multiples spread evenly between whole numbers, and never fall on a tile's border. */
export const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** Crossings this near, in texels, differ only by rounding. */
const COINCIDENT = 1e-9;

/** The walls that a straight line crosses, in order. One is used for many lines in turn, to reuse its buffers. */
export class Line {
  count = 0;
  /** How far along the line each crossing is. */
  readonly distances: number[] = [];
  /** The face that each crossing turns towards the line's start. The other is `face ^ 1`. */
  private readonly faces: number[] = [];
  private readonly hulls: number[] = [];
  private readonly walls: Walls;
  /** RGB for each face. */
  private readonly radiance: Float32Array;

  constructor(walls: Walls, radiance: Float32Array) {
    this.walls = walls;
    this.radiance = radiance;
  }

  /** Adds the radiance that a point sees in a direction, which is a unit vector, to an RGB sum. */
  look(sum: Float64Array, x: number, y: number, dx: number, dy: number): void {
    this.count = 0;
    this.walk(x, y, dx, dy, 0, 0);
    this.addSeen(sum, 0, 0, 1);
  }

  /** Finds the crossings between two distances along a line, and on to the first opaque one beyond each. */
  span(x: number, y: number, dx: number, dy: number, from: number, to: number): void {
    const { distances, faces, hulls } = this;
    this.count = 0;
    this.walk(x, y, -dx, -dy, -from, -from);
    for (let i = 0, j = this.count - 1; i <= j; i++, j--) {
      const distance = distances[i];
      const face = faces[i];
      const hull = hulls[i];
      distances[i] = -distances[j];
      faces[i] = faces[j] ^ 1;
      hulls[i] = hulls[j];
      distances[j] = -distance;
      faces[j] = face ^ 1;
      hulls[j] = hull;
    }
    this.walk(x, y, dx, dy, from, to);
  }

  /** Adds to `sum[at]` the RGB seen along the line from just short of crossing `first`, forwards or backwards. */
  addSeen(sum: Float64Array, at: number, first: number, step: 1 | -1): void {
    const { faces, hulls, radiance } = this;
    const { transmission } = this.walls;
    let red = 1;
    let green = 1;
    let blue = 1;
    for (let i = first; i >= 0 && i < this.count && red + green + blue > 0; i += step) {
      const face = 3 * (step === 1 ? faces[i] : faces[i] ^ 1);
      sum[at] += red * radiance[face];
      sum[at + 1] += green * radiance[face + 1];
      sum[at + 2] += blue * radiance[face + 2];
      // Glass tints once for each hull, however many of its edges are crossed.
      let earlier = first;
      while (hulls[earlier] !== hulls[i]) earlier += step;
      if (earlier !== i) continue;
      red *= transmission[3 * hulls[i]];
      green *= transmission[3 * hulls[i] + 1];
      blue *= transmission[3 * hulls[i] + 2];
    }
  }

  /** Appends the crossings from distance `from` on, until an opaque one lies past `to`. */
  private walk(x: number, y: number, dx: number, dy: number, from: number, to: number): void {
    const { walls } = this;
    const { edges, side, columns, rows, starts, members } = walls;
    const left = walls.x - x;
    const top = walls.y - y;
    const perX = 1 / dx;
    const perY = 1 / dy;
    const stepX = perX > 0 ? 1 : -1;
    const stepY = perY > 0 ? 1 : -1;
    const nearX = (perX > 0 ? left : left + columns * side) * perX;
    const nearY = (perY > 0 ? top : top + rows * side) * perY;
    const acrossX = side * Math.abs(perX);
    const acrossY = side * Math.abs(perY);
    let enter = Math.max(from, nearX, nearY);
    if (!(enter < nearX + columns * acrossX && enter < nearY + rows * acrossY)) return;
    let column = upTo(Math.floor((enter * dx - left) / side), columns - 1) | 0;
    let row = upTo(Math.floor((enter * dy - top) / side), rows - 1) | 0;
    let nextX = (left + (perX > 0 ? column + 1 : column) * side) * perX;
    let nextY = (top + (perY > 0 ? row + 1 : row) * side) * perY;
    const offset = x * dy - y * dx;
    while (column >= 0 && column < columns && row >= 0 && row < rows) {
      const exit = nextX < nextY ? nextX : nextY;
      let stopped = false;
      for (let i = starts[row * columns + column], end = starts[row * columns + column + 1]; i < end; i++) {
        const edge = members[i];
        const ax = edges[4 * edge];
        const ay = edges[4 * edge + 1];
        const bx = edges[4 * edge + 2];
        const by = edges[4 * edge + 3];
        // A vertex is on the same side for both of its edges, so no line slips between them.
        const sideA = ax * dy - ay * dx - offset;
        const sideB = bx * dy - by * dx - offset;
        if (sideA > 0 === sideB > 0) continue;
        const share = sideA / (sideA - sideB);
        const distance = (ax - x + share * (bx - ax)) * dx + (ay - y + share * (by - ay)) * dy;
        // An edge may lie in several buckets; it counts in the one where it is crossed.
        if (distance < enter || distance >= exit) continue;
        if (this.insert(distance, edge, share, sideA > 0 ? 0 : 1) && distance >= to) stopped = true;
      }
      if (stopped) return;
      if (exit > enter) enter = exit;
      if (nextX < nextY) {
        column += stepX;
        nextX += acrossX;
      } else {
        row += stepY;
        nextY += acrossY;
      }
    }
  }

  /** Returns whether the edge is opaque. */
  private insert(distance: number, edge: number, share: number, side: number): boolean {
    const { distances, faces, hulls } = this;
    const { firstPatch, patchEnds } = this.walls;
    const first = firstPatch[edge];
    const last = firstPatch[edge + 1] - 1;
    let patch = first + ((share * (last - first) + 0.5) | 0);
    while (patch < last && patchEnds[patch] < share) patch++;
    while (patch > first && patchEnds[patch - 1] > share) patch--;
    const hull = this.walls.hulls[edge];
    const opaque = this.isOpaque(hull);
    let at = this.count;
    while (at > 0 && distances[at - 1] > distance + COINCIDENT) at--;
    // Where walls coincide, as a glowing strip laid along one does, the later hull is the one seen from both sides.
    if (opaque && at > 0 && distances[at - 1] > distance - COINCIDENT && this.isOpaque(hulls[at - 1])) {
      if (hulls[--at] >= hull) return true;
    } else {
      for (let i = this.count++; i > at; i--) {
        distances[i] = distances[i - 1];
        faces[i] = faces[i - 1];
        hulls[i] = hulls[i - 1];
      }
    }
    distances[at] = distance;
    faces[at] = 2 * patch + side;
    hulls[at] = hull;
    return opaque;
  }

  private isOpaque(hull: number): boolean {
    const { transmission } = this.walls;
    return transmission[3 * hull] + transmission[3 * hull + 1] + transmission[3 * hull + 2] === 0;
  }
}
