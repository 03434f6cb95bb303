import { expect, it } from 'vitest';
import { comesFromWheel } from '../../renderer/viewport/input-wheel';

it.each([
  ['a notch', { deltaY: 100, wheelDeltaY: -120 }, true],
  ['a notch counted in lines', { deltaMode: 1, deltaY: 3 }, true],
  ['a slow notch under acceleration', { deltaY: 4.000244, wheelDeltaY: -120 }, true],
  ['an eighth of a notch', { deltaY: -12.5, wheelDeltaY: 15 }, true],
  ['two fingers straight down', { deltaY: 5, wheelDeltaY: -15 }, false],
  ['two fingers at a slant', { deltaX: 2, deltaY: 60, wheelDeltaY: -180 }, false],
])('tells whether %s is a wheel', (_, event, expected) => {
  expect(comesFromWheel({ deltaMode: 0, deltaX: 0, ...event })).toBe(expected);
});
