// Culling in the sun's view. Lengths are metres.
import { type Box, overlaps } from '../../geometry/box';
import { along, type SunFrame } from './frame';

/** Bounds in the sun's view: x is `u` and y is `v`. */
export interface Beam extends Box {
  readonly minW: number;
  readonly maxW: number;
}

/** Of the space over `box` from the height `low` to `high`. */
export function beamThrough({ u, v, w }: SunFrame, box: Box, low: number, high: number): Beam {
  const [[minX, maxX], [minY, maxY], [minW, maxW]] = [u, v, w].map((axis) => {
    const middle = along(axis, box.minX + box.maxX, box.minY + box.maxY, low + high) / 2;
    const [x, y, z] = axis.map(Math.abs);
    const half = (x * (box.maxX - box.minX) + y * (box.maxY - box.minY) + z * (high - low)) / 2;
    return [middle - half, middle + half];
  });
  return { minX, minY, maxX, maxY, minW, maxW };
}

export function mayShade(caster: Beam, receiver: Beam): boolean {
  return overlaps(caster, receiver) && caster.maxW >= receiver.minW;
}
