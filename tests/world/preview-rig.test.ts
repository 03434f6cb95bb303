import { expect, test } from 'vitest';
import { approached, EYE_HEIGHT, eyeOf, grounded, inMode, moved, rigAt, turned } from '../../renderer/ui/preview/rig';

const slope = (x, y) => 0.2 * x + 0.9 * y;
const level = () => 3;
const close = (values) => values.map((value) => expect.closeTo(value));

test('an orbit looks up the map at its anchor, and rides over a hill behind it', () => {
  const rig = grounded(rigAt([10, 20], 30), slope);
  const {
    position: [x, y, z],
    pitch,
  } = eyeOf(rig, slope);
  expect([x, y]).toEqual(close([10, 20 + 30 * Math.cos(0.45)]));
  expect(z).toBeGreaterThan(slope(x, y));
  expect(z + (y - 20) * Math.tan(pitch)).toBeCloseTo(rig.anchor[2]);
});

test('an orbit never goes under its anchor or through it', () => {
  const rig = approached(turned(rigAt([0, 0], 30), 0, 9), 99);
  expect([rig.pitch, rig.distance]).toEqual([0, 3]);
});

test('a walker keeps to eye height, with east on the right, wherever it looks', () => {
  const walker = turned(inMode(rigAt([10, 20], 30), 'walk', slope), 0, 1);
  const { anchor } = grounded(moved(walker, [1, 2, 1], 2), slope);
  expect(anchor).toEqual(close([17, 6, slope(17, 6) + EYE_HEIGHT]));
});

test('a flyer starts with the same view, goes where it looks, and stops above the ground', () => {
  const orbit = grounded(rigAt([0, 0], 30), level);
  const flyer = inMode(orbit, 'fly', level);
  expect(eyeOf(flyer, level)).toEqual(eyeOf(orbit, level));
  expect(moved(flyer, [0, 1, 0], 30 / 16).anchor).toEqual(close(orbit.anchor));
  expect(grounded(moved(flyer, [0, 1, 0], 60), level).anchor[2]).toBeCloseTo(3.6);
});
