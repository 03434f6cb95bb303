import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toRgb } from '../../shared/scene/color';
import { evaluate, parseEntry } from '../../renderer/ui/fields/arithmetic';
import { fromHsv, fromKelvin, nearestKelvin, parseColor, toHsv } from '../../renderer/ui/fields/color';
import { MIXED } from '../../renderer/ui/fields/value';
import {
  listProperties,
  readProperty,
  withoutProperty,
  withProperty,
  withRenamedProperty,
} from '../../renderer/ui/inspector/properties';

test.each([
  ['2 + 3*4', 14],
  ['(2+3)*4', 20],
  ['10-3-2', 5],
  ['64/4/2', 8],
  ['-2^2', -4],
  ['2^3^2', 512],
  ['2*-.5', -1],
  ['1e3+1.', 1001],
])('%s is %d', (text, value) => {
  expect(evaluate(text)).toBe(value);
});

test.each(['', ' ', '1+', '(1', '1)', '1 2', '1/0', '1,5', '0x10', 'Math.PI', 'x^0', '1e999', '('.repeat(50_000)])(
  'malformed sum %# has no value',
  (text) => {
    expect(evaluate(text)).toBeUndefined();
  },
);

test('an entry is absolute unless it begins with an operator and =', () => {
  const results = ['-3', '-=3', '+=1+1', '*=1+1', '/=4', '0.1+0.2', '/=0', '+='].map((text) => parseEntry(text)?.(10));
  expect(results).toEqual([-3, 7, 12, 20, 2.5, 0.3, undefined, undefined]);
});

test('a colour survives the picker', () => {
  expect(toHsv('#0080ff')[0]).toBeCloseTo(210, 0);
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 0xffffff }), (number) => {
      const color = `#${number.toString(16).padStart(6, '0')}`;
      expect(fromHsv(toHsv(color))).toBe(color);
    }),
    { seed: 1, numRuns: 500 },
  );
  expect([' F80', '#AA00cc', 'red', '#12345'].map(parseColor)).toEqual(['#ff8800', '#aa00cc', undefined, undefined]);
});

test('temperatures run from red through white to blue', () => {
  const [warm, cool] = [toRgb(fromKelvin(2000)), toRgb(fromKelvin(11000))];
  expect(warm).toEqual([...warm].sort((a, b) => b - a));
  expect(warm[2]).toBeLessThan(0.4);
  expect(cool).toEqual([...cool].sort((a, b) => a - b));
  expect(cool[0]).toBeLessThan(0.9);
  expect(fromKelvin(6500)).toBe('#ffffff');
  expect(nearestKelvin(fromKelvin(2800))).toBe(2800);
});

test('properties keep their order, nested data and awkward names', () => {
  const start = withProperty({ loot: [1, { gem: null }], hp: 3 }, '__proto__', true);
  expect(JSON.stringify(withRenamedProperty(start, 'hp', 'life'))).toBe(
    '{"loot":[1,{"gem":null}],"life":3,"__proto__":true}',
  );
  expect(readProperty(start, 'constructor')).toBeUndefined();
  expect(withoutProperty(start, 'toString')).toBe(start);
  expect(withoutProperty({ hp: 3 }, 'hp')).toBeUndefined();
});

test('the types of properties are listed across owners', () => {
  const types = listProperties([
    { properties: { a: 1, b: '#ff0000', c: [] } },
    {},
    { properties: { a: 'x', d: true } },
    { properties: { a: 2 } },
  ]);
  expect(Object.fromEntries(types)).toEqual({ a: MIXED, b: 'colour', c: 'json', d: 'boolean' });
});
