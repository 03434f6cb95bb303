// Samples the sum of the lights on a coarse grid over the scene's region.
import { boxAt, boxNear, type Box, type Point } from '../geometry/box';
import type { Emitter } from './emitter';
import type { LightField } from './field';
import { groupFactor } from './groups';
import { emitterLight } from './probe';
import { profileShare } from './profile';
import type { Rgb } from '../scene/color';
import type { Group, Scene } from '../scene/schema';

/** The grid coarsens from this step, in world units, to stay within the counts below. */
const FINEST_STEP = 8;
const MAX_CELLS = 2 ** 20;
const MAX_SIDE = 4096;
/** Pairs of a light and a cell in its reach. */
const MAX_PAIRS = 2 ** 23;

export interface ExposureGrid {
  readonly step: number;
  readonly columns: number;
  /** For each cell, row by row, no less than its brightest channel: what it would get if nothing cast a shadow. */
  readonly bounds: Float32Array;
  readonly centreOf: (cell: number) => Point;
}

export interface Exposure {
  readonly total: Rgb;
  /** What each light adds, the brightest first. */
  readonly shares: readonly { readonly id: string; readonly rgb: Rgb }[];
}

/** A cookie's image is not at hand, and may be nearly black. */
const counts = ({ profile }: Emitter): boolean => profile?.cookie === undefined;

export function exposureGrid(
  { origin, size, groups }: Pick<Scene, 'origin' | 'size' | 'groups'>,
  field: LightField,
): ExposureGrid {
  const emitters = field.emittersIn(boxAt(origin, size)).filter(counts);
  const areaOf = (box: Box): number => Math.min(size[0], box.maxX - box.minX) * Math.min(size[1], box.maxY - box.minY);
  const step = Math.max(
    FINEST_STEP,
    Math.max(...size) / MAX_SIDE,
    Math.sqrt((size[0] * size[1]) / MAX_CELLS),
    Math.sqrt(emitters.reduce((sum, emitter) => sum + areaOf(emitter), 0) / MAX_PAIRS),
  );
  const [columns, rows] = size.map((side) => Math.ceil(side / step));
  const centre = (axis: number, index: number): number => origin[axis] + (index + 0.5) * step;
  const indexAt = (axis: number, value: number): number => Math.floor((value - origin[axis]) / step);
  const bounds = new Float32Array(columns * rows);
  for (const emitter of emitters) {
    const gain = Math.max(emitter.red, emitter.green, emitter.blue) * Math.max(...groupFactor(groups, emitter.group));
    if (gain <= 0) continue;
    const [left, right] = [Math.max(0, indexAt(0, emitter.minX)), Math.min(columns - 1, indexAt(0, emitter.maxX))];
    const [top, bottom] = [Math.max(0, indexAt(1, emitter.minY)), Math.min(rows - 1, indexAt(1, emitter.maxY))];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const share = profileShare(emitter, centre(0, column) - emitter.x, centre(1, row) - emitter.y);
        bounds[row * columns + column] += gain * share;
      }
    }
  }
  const centreOf = (cell: number): Point => [centre(0, cell % columns), centre(1, Math.floor(cell / columns))];
  return { step, columns, bounds, centreOf };
}

/** The direct light at a point, with shadows. Negative lights subtract within their group only. */
export function exposureAt(point: Point, field: LightField, groups: readonly Group[]): Exposure {
  const sums = new Map<string | undefined, Rgb>();
  const shares: Exposure['shares'][number][] = [];
  for (const emitter of field.emittersIn(boxNear(point)).filter(counts)) {
    const rgb = mixed(emitterLight(field, emitter, point), groupFactor(groups, emitter.group), (a, b) => a * b);
    sums.set(
      emitter.group,
      mixed(sums.get(emitter.group) ?? [0, 0, 0], rgb, (a, b) => a + b),
    );
    if (Math.max(...rgb) > 0) shares.push({ id: emitter.id, rgb });
  }
  const total = [...sums.values()].reduce((all, sum) => mixed(all, sum, (a, b) => a + Math.max(0, b)), [0, 0, 0]);
  return { total, shares: shares.sort((a, b) => Math.max(...b.rgb) - Math.max(...a.rgb)) };
}

function mixed(a: Rgb, b: Rgb, mix: (a: number, b: number) => number): Rgb {
  return [mix(a[0], b[0]), mix(a[1], b[1]), mix(a[2], b[2])];
}
