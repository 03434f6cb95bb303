import { describe, expect, test } from 'vitest';
import { hasAnimatedLights, lightsAt } from '../../shared/lighting/animation';
import { groupFactor, groupNames } from '../../shared/lighting/groups';
import { liveReason, splitByMode } from '../../shared/lighting/modes';
import { createHull, createLight, createScene } from '../../shared/scene/create';

const lamp = (fields = {}) => createLight({ id: 'lamp', position: [0, 0], radius: 100, power: 2, ...fields });
const at = (light, time) => lightsAt([light], time)[0];
const FLICKER = { flicker: { amount: 0.4, speed: 8 } };
const TIMES = Array.from({ length: 2000 }, (_, i) => i / 100 - 5);
const powers = (light, times = TIMES) => times.map((time) => at(light, time).power);

describe('animation', () => {
  test('a flicker uses most of its amount and never more, without jumps', () => {
    const values = powers(lamp({ animation: FLICKER }));
    expect(Math.min(...values)).toBeGreaterThanOrEqual(1.2);
    expect(Math.max(...values)).toBeLessThanOrEqual(2);
    expect(Math.max(...values) - Math.min(...values)).toBeGreaterThan(0.6);
    expect(Math.max(...values.slice(1).map((value, i) => Math.abs(value - values[i])))).toBeLessThan(0.14);
  });

  test('a moment looks the same however it is reached', () => {
    const light = lamp({ animation: FLICKER });
    expect(powers(light, TIMES.toReversed()).reverse()).toEqual(powers({ ...light }));
  });

  test('lights flicker apart, unless they share a seed', () => {
    const [a, b] = ['light-1', 'light-2'].map((id) => powers(lamp({ id, animation: FLICKER })).map((p) => p - 1.6));
    const dot = (left, right) => left.reduce((sum, value, i) => sum + value * right[i], 0);
    expect(Math.abs(dot(a, b)) / Math.sqrt(dot(a, a) * dot(b, b))).toBeLessThan(0.25);
    const seeded = (id, seed) => powers(lamp({ id, animation: { ...FLICKER, seed } }));
    expect(seeded('a', 0)).toEqual(seeded('b', 0));
    expect(seeded('a', 0)).not.toEqual(seeded('a', 1));
  });

  test('a pulse starts full, is dimmest halfway, and is moved on by its phase', () => {
    const pulse = { amount: 0.5, period: 4 };
    const expected = [2, 1.5, 1, 2, 1.5].map((power) => expect.closeTo(power));
    expect(powers(lamp({ animation: { pulse } }), [0, 1, 2, 4, -1])).toEqual(expected);
    expect(at(lamp({ animation: { pulse, phase: 0.25 } }), 1).power).toBeCloseTo(1);
  });

  test('a ramp blends through its colours and back to the first', () => {
    const light = lamp({ animation: { ramp: { colors: ['#c80000', '#006400', '#000028'], period: 6 } } });
    const colors = [0, 0.5, 2, 5, 6, -1, -1e-20].map((time) => at(light, time).color);
    expect(colors).toEqual(['#c80000', '#961900', '#006400', '#640014', '#c80000', '#640014', '#c80000']);
  });

  test('what does not change keeps its identity', () => {
    const steady = [lamp(), lamp({ animation: {} }), lamp({ animation: FLICKER, mode: 'baked' })];
    expect(lightsAt(steady, 3)).toBe(steady);
    expect(hasAnimatedLights(steady)).toBe(false);
    const lights = [steady[0], lamp({ animation: FLICKER })];
    const first = lightsAt(lights, 3);
    expect(first[0]).toBe(lights[0]);
    expect(lightsAt(lights, 3)).toBe(first);
    expect(lightsAt([lamp({ radius: 5 }), lights[1]], 3)[1]).toBe(first[1]);
    expect(lightsAt(lights, 4)[1].power).not.toBe(first[1].power);
  });
});

test('a group multiplies by its tint and power, and by 0 when off', () => {
  const scene = createScene({
    groups: [
      { name: 'neon', tint: '#ff3300', power: 2 },
      { name: 'alarm', enabled: false },
    ],
    lights: [lamp({ group: 'Hall' }), lamp({ id: 'other', group: 'neon' })],
  });
  expect(['neon', 'alarm', 'Hall', undefined].map((name) => groupFactor(scene.groups, name))).toEqual([
    [2, 0.4, 0],
    [0, 0, 0],
    [1, 1, 1],
    [1, 1, 1],
  ]);
  expect(groupNames(scene)).toEqual(['Hall', 'alarm', 'neon']);
});

describe('modes', () => {
  // Its ends lie outside the radius of a lamp at the origin; its middle is at (x, 0).
  const door = (x, fields = {}) =>
    createHull({
      points: [
        [x, -200],
        [x, 300],
      ],
      open: true,
      door: 'closed',
      ...fields,
    });

  test.each([
    ['plain', {}, [], undefined],
    ['told to be live', { mode: 'live' }, [], 'mode'],
    ['animated', { animation: FLICKER }, [], 'animation'],
    ['near a closed door', {}, [door(99)], 'door'],
    ['near an open door', {}, [door(99, { door: 'open' })], 'door'],
    ['beyond a door', {}, [door(101)], undefined],
    [
      'with a door in the corner of its box',
      {},
      [
        door(0, {
          points: [
            [80, 80],
            [95, 90],
          ],
        }),
      ],
      undefined,
    ],
    ['near a wall, or a disabled door', {}, [door(50, { door: undefined }), door(50, { enabled: false })], undefined],
    ['whose line reaches a door', { length: 60, direction: 90 }, [door(120)], 'door'],
    ['told to be baked', { mode: 'baked', animation: FLICKER }, [door(50)], undefined],
  ])('a light %s', (_, fields, hulls, reason) => {
    const lights = [lamp(fields)];
    expect(liveReason(lights[0], hulls)).toBe(reason);
    expect(splitByMode({ lights, hulls })).toEqual(reason ? { baked: [], live: lights } : { baked: lights, live: [] });
  });

  test('the split follows a door that moves', () => {
    const lights = [lamp()];
    expect([[door(50)], [door(500)], []].map((hulls) => splitByMode({ lights, hulls }).live.length)).toEqual([1, 0, 0]);
  });
});
