import fc from 'fast-check';
import { expect, it } from 'vitest';
import { distanceToOutline, encloses } from '../../shared/geometry/polygon';
import { traceAlpha } from '../../shared/geometry/trace';

const maskOf = (width, height, alphaAt) => ({
  width,
  height,
  alpha: Array.from({ length: width * height }, (_, i) => alphaAt(i % width, Math.floor(i / width))),
});

it('covers exactly the opaque pixels of any mask when it does not simplify', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(0, 127, 128, 255), { minLength: 63, maxLength: 63 }), (alpha) => {
      const shapes = traceAlpha({ width: 9, height: 7, alpha }, 0);
      const covered = maskOf(9, 7, (x, y) => shapes.some((s) => encloses([s.points, ...s.holes], [x + 0.5, y + 0.5])));
      expect(covered.alpha).toEqual(alpha.map((value) => value >= 128));
    }),
    { seed: 11, numRuns: 200 },
  );
});

it('traces a ring as a few points with a hole, and leaves out a speck', () => {
  const opaque = (x, y) => (x === 1 && y === 1) || Math.abs(Math.hypot(x + 0.5 - 50, y + 0.5 - 40) - 25) < 10;
  const [shape, ...rest] = traceAlpha(maskOf(100, 80, (x, y) => (opaque(x, y) ? 255 : 0)));
  expect(rest).toEqual([]);
  expect(shape.holes).toHaveLength(1);
  expect(shape.points.length).toBeLessThan(40);
  for (let angle = 0; angle < 6.28; angle += 0.1) {
    const onRim = [50 + 35 * Math.cos(angle), 40 + 35 * Math.sin(angle)];
    expect(distanceToOutline(onRim, shape.points, true)).toBeLessThan(1 + Math.SQRT1_2);
  }
});

it('finds nothing in a clear mask', () => {
  expect(traceAlpha(maskOf(4, 3, () => 0))).toEqual([]);
});
