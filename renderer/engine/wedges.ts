// The convex pieces of a light's outline or of one of its regions, in texels from their apex.
//
// occlusion.frag cuts a wedge along each ray with a steep ramp, not a step, so that rounding cannot open a crack
// between two wedges or count a texel twice. A ray's bias is the ramp's value on it, which puts the ramp wholly on one
// side. All wedges that meet on a ray must agree on it.
import { CELL, type Region } from '../../shared/lighting/regions';

/**
 * Numbers for each wedge: x, y and length of the first ray, the same of the second, the far side's length, the
 * distance from the apex to that side's line, and the four below.
 */
export const STRIDE = 12;
export const BIAS_FIRST = 8;
export const BIAS_SECOND = 9;
/** The share of each ray at which the wedge starts. */
export const NEAR_FIRST = 10;
export const NEAR_SECOND = 11;

const RAMP_AFTER = -0.25;
const RAMP_BEFORE = 1.25;
/** Neighbouring wedges whose shared ray differs in length by less than this meet at a corner. */
const SAME_CORNER = 1 / 512;
/** Twice the area of the smallest wedge. The sides of an outline that run along a ray have less. */
const LEAST_AREA = 1e-7;
/** Rays that differ by less than about this many radians are one. */
const SAME_RAY = 1e-7;

/** The wedges in hand, in memory that is kept between lights. */
export class Wedges {
  data = new Float64Array(STRIDE * 256);
  /** How many numbers of `data` are in use. */
  end = 0;

  setOutline(outline: Float64Array, scale: number): void {
    this.clear(outline.length / 2);
    for (let i = 0, before = outline.length - 2; i < outline.length; before = i, i += 2) {
      this.add(outline[before] * scale, outline[before + 1] * scale, outline[i] * scale, outline[i + 1] * scale, 0, 0);
    }
    for (let i = 0, before = this.end - STRIDE; i < this.end; before = i, i += STRIDE) this.join(before, i);
  }

  setRegion({ cells, penumbra }: Region, scale: number): void {
    this.clear(cells.length / CELL);
    for (let i = 0; i < cells.length; i += CELL) {
      const [ax, ay, bx, by] = [cells[i] * scale, cells[i + 1] * scale, cells[i + 2] * scale, cells[i + 3] * scale];
      this.add(ax, ay, bx, by, cells[i + 4], cells[i + 5]);
    }
    const { data, end } = this;
    // A penumbra's step has to cancel that of the hard shadow, whose ramp lies on its lit side.
    const outer = penumbra?.opensClockwise ? RAMP_AFTER : RAMP_BEFORE;
    for (let i = 0; i < end; i += STRIDE) data[i + BIAS_FIRST] = data[i + BIAS_SECOND] = outer;
    for (let i = 0, before = end - STRIDE; i < end; before = i, i += STRIDE) {
      const [x, y] = [data[before + 3], data[before + 4]];
      const apart = Math.abs(x * data[i + 1] - y * data[i]);
      if (apart < SAME_RAY * (x * data[i] + y * data[i + 1])) this.join(before, i);
    }
  }

  /** Takes the bias of each ray that earlier wedges about the same apex have put in `biases`, and adds the others. */
  agreeWith(biases: Map<number, number>): void {
    const { data, end } = this;
    for (let i = 0; i < end; i += STRIDE) {
      for (let ray = 0; ray < 2; ray++) {
        const key = Math.round(turnOf(data[i + 3 * ray], data[i + 3 * ray + 1]) / SAME_RAY) % Math.round(4 / SAME_RAY);
        const known = biases.get(key);
        if (known === undefined) biases.set(key, data[i + BIAS_FIRST + ray]);
        else data[i + BIAS_FIRST + ray] = known;
      }
    }
  }

  private clear(count: number): void {
    if (this.data.length < STRIDE * count) this.data = new Float64Array(2 * STRIDE * count);
    this.end = 0;
  }

  private add(ax: number, ay: number, bx: number, by: number, nearFirst: number, nearSecond: number): void {
    const cross = ax * by - ay * bx;
    if (cross < LEAST_AREA) return;
    const { data, end } = this;
    const side = Math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay));
    data[end] = ax;
    data[end + 1] = ay;
    data[end + 2] = Math.sqrt(ax * ax + ay * ay);
    data[end + 3] = bx;
    data[end + 4] = by;
    data[end + 5] = Math.sqrt(bx * bx + by * by);
    data[end + 6] = side;
    data[end + 7] = cross / side;
    data[end + NEAR_FIRST] = nearFirst;
    data[end + NEAR_SECOND] = nearSecond;
    this.end += STRIDE;
  }

  /**
   * Puts the ramp between two wedges inside one of them. At a shadow's edge that is the longer one, since a ray that
   * touches a hull is blocked. At a corner it is the one whose wall's line is farther: the nearer wall may run almost
   * along the ray, and then only its own wedge may be let past the ray.
   */
  private join(before: number, after: number): void {
    const { data } = this;
    const step = data[after + 2] - data[before + 5];
    const isInsideAfter = Math.abs(step) > SAME_CORNER ? step > 0 : data[after + 7] > data[before + 7];
    data[before + BIAS_SECOND] = data[after + BIAS_FIRST] = isInsideAfter ? RAMP_AFTER : RAMP_BEFORE;
  }
}

/** A direction as a number that grows from 0 to 4 over a full turn. */
function turnOf(x: number, y: number): number {
  const lean = x / (Math.abs(x) + Math.abs(y));
  return y >= 0 ? 1 - lean : 3 + lean;
}
