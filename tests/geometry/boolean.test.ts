import fc from 'fast-check';
import { expect, it } from 'vitest';
import { offsetShape, subtractShapes, thickenLine, unionShapes } from '../../shared/geometry/boolean';
import { boxAround } from '../../shared/geometry/box';
import { distanceToOutline, encloses, signedArea } from '../../shared/geometry/polygon';
import { simplifyLine, simplifyRing } from '../../shared/geometry/simplify';

// prettier-ignore
const ring = (x, y, width, height) => [[x, y], [x + width, y], [x + width, y + height], [x, y + height]];
const box = (...sides) => ({ points: ring(...sides), holes: [] });
const covers = (shapes, point) => shapes.some(({ points, holes }) => encloses([points, ...holes], point));
const gap = (point, { points, holes }) => Math.min(...[points, ...holes].map((r) => distanceToOutline(point, r, true)));

it.each([0, -999_000_000])('unites and subtracts tangled shapes with holes, at %d', (far) => {
  const coordinate = fc.integer({ min: 0, max: 400 }).map((n) => far + n / 4);
  const tangle = fc.array(fc.tuple(coordinate, coordinate), { minLength: 3, maxLength: 7 });
  const shape = fc.record({ points: tangle, holes: fc.array(tangle, { maxLength: 1 }) });
  let inside = 0;
  fc.assert(
    fc.property(shape, shape, (a, b) => {
      const [union, difference] = [unionShapes([a, b]), subtractShapes(a, [b])];
      for (let i = 0; i < 100; i++) {
        const point = [far + (i % 10) * 10 + 3.3, far + Math.floor(i / 10) * 10 + 6.1];
        if (gap(point, a) < 0.01 || gap(point, b) < 0.01) continue;
        const [inA, inB] = [covers([a], point), covers([b], point)];
        if (inA && inB) inside++;
        if (covers(union, point) !== (inA || inB) || covers(difference, point) !== (inA && !inB)) return false;
      }
      return true;
    }),
    { seed: 3, numRuns: 100 },
  );
  expect(inside).toBeGreaterThan(100);
});

it('joins boxes that share an edge into four corners, whatever their winding', () => {
  const [joined, ...rest] = unionShapes([box(0, 0, 30, 10), { points: ring(30, 0, 5, 10).reverse(), holes: [] }]);
  expect(rest).toEqual([]);
  expect(joined.points.toSorted()).toEqual(ring(0, 0, 35, 10).toSorted());
});

it('makes a hole of an inner cutter, and a piece of an island in it', () => {
  const pieces = subtractShapes(box(0, 0, 100, 60), [{ points: ring(10, 10, 50, 40), holes: [ring(20, 20, 8, 5)] }]);
  const areas = pieces.map(({ points, holes }) => [points, ...holes].map((r) => Math.abs(signedArea(r))));
  expect(areas).toEqual([[6000, 2000], [40]]);
});

it('insets an outline and widens its hole, exactly, far from the origin', () => {
  const x = 900_000_000;
  const [{ points, holes }] = offsetShape({ points: ring(x, 0, 100, 60), holes: [ring(x + 20, 20, 10, 5)] }, -2.5);
  expect(points.toSorted()).toEqual(ring(x + 2.5, 2.5, 95, 55).toSorted());
  expect(holes[0].toSorted()).toEqual(ring(x + 17.5, 17.5, 15, 10).toSorted());
  expect(offsetShape(box(0, 0, 100, 6), -4)).toEqual([]);
});

it('thickens a line without lengthening it', () => {
  const [{ points }] = thickenLine(ring(5, 7, 40, 0).slice(0, 2), 3);
  expect(boxAround(points)).toEqual({ minX: 5, minY: 4, maxX: 45, maxY: 10 });
});

it('simplifies within the tolerance, and never flattens a ring', () => {
  const point = fc.tuple(fc.integer({ min: 0, max: 30 }), fc.integer({ min: 0, max: 30 }));
  fc.assert(
    fc.property(fc.array(point, { minLength: 3, maxLength: 30 }), fc.integer({ min: 0, max: 50 }), (points, by) => {
      const [line, closed] = [simplifyLine(points, by), simplifyRing(points, by)];
      expect([line[0], line.at(-1)]).toEqual([points[0], points.at(-1)]);
      expect(closed.length).toBeGreaterThanOrEqual(3);
      const strays = points.flatMap((p) => [distanceToOutline(p, line, false), distanceToOutline(p, closed, true)]);
      expect(Math.max(...strays)).toBeLessThanOrEqual(by);
    }),
    { seed: 5 },
  );
  expect(simplifyRing([[0, 4], ...ring(0, 0, 20, 10)], 1)).toEqual(ring(0, 0, 20, 10));
});
