import { expect, test } from 'vitest';
import { asepriteWarnings, decodeAseprite } from '../../shared/formats/aseprite/aseprite';
import { aseprite, cel, DIAGONAL, FLIP_X, FLIP_Y, layer, oldPalette, palette, tilemap, tileset } from './aseprite-file';

const [RED, GREEN, BLUE, CLEAR] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [0, 0, 0, 0],
];
const pixels = (...args) => [...decodeAseprite(aseprite(...args)).data];
const dot = (index, color, options) => cel(index, [1, 1], [color], options);

test('cels are placed, and cut at the edge of the canvas', () => {
  const chunks = [layer(), layer(), cel(0, [2, 1], [RED, GREEN], { x: -1 }), dot(1, BLUE, { x: 2, y: 1, raw: true })];
  expect(decodeAseprite(aseprite([3, 2], chunks))).toMatchObject({ width: 3, height: 2 });
  expect(pixels([3, 2], chunks)).toEqual([GREEN, CLEAR, CLEAR, CLEAR, CLEAR, BLUE].flat());
});

test('hidden layers, reference layers and the layers of hidden groups are left out', () => {
  const layers = [
    layer(),
    layer({ flags: 0 }),
    layer({ flags: 65 }),
    layer({ flags: 0, kind: 1 }),
    layer({ depth: 1 }),
  ];
  expect(pixels([1, 1], [...layers, dot(0, RED), dot(1, BLUE), dot(2, BLUE), dot(4, BLUE)])).toEqual(RED);
});

test('a z-index moves a cel among the layers', () => {
  expect(pixels([1, 1], [layer(), layer(), dot(0, RED, { z: 1 }), dot(1, BLUE)])).toEqual(RED);
});

test('the opacities of layer and cel multiply, and that of a group counts where the file says so', () => {
  expect(pixels([1, 1], [layer({ opacity: 51 }), dot(0, RED, { opacity: 85 })])).toEqual([255, 0, 0, 17]);
  const group = [layer({ kind: 1, opacity: 51 }), layer({ depth: 1 }), layer({ depth: 1 }), dot(1, RED), dot(2, BLUE)];
  expect(pixels([1, 1], group)).toEqual(BLUE);
  expect(pixels([1, 1], group, { flags: 3 })).toEqual([0, 0, 255, 51]);
});

test.each([
  ['multiply', 1, [40, 41, 51]],
  ['screen', 2, [215, 163, 255]],
  ['difference', 10, [153, 0, 204]],
  ['luminosity', 15, [181, 79, 28]],
  ['subtract', 17, [153, 0, 0]],
])('blends by %s', (_name, blend, expected) => {
  const chunks = [layer(), layer({ blend }), dot(0, [204, 102, 51, 255]), dot(1, [51, 102, 255, 255])];
  pixels([1, 1], chunks)
    .slice(0, 3)
    .forEach((value, i) => expect(Math.abs(value - expected[i])).toBeLessThanOrEqual(1));
});

test('indexed and grey pixels', () => {
  const options = { depth: 8, transparent: 2 };
  const row = cel(0, [3, 1], [0, 1, 2]);
  expect(pixels([3, 1], [palette([RED, GREEN, BLUE]), layer(), row], options)).toEqual([RED, GREEN, CLEAR].flat());
  expect(pixels([3, 1], [palette([RED, GREEN, BLUE]), layer({ flags: 9 }), row], options).slice(8)).toEqual(BLUE);
  expect(pixels([1, 1], [oldPalette(1, [[9, 8, 7]]), layer(), dot(0, 1)], options)).toEqual([9, 8, 7, 255]);
  expect(pixels([1, 1], [layer(), dot(0, [70, 200])], { depth: 16 })).toEqual([70, 70, 70, 200]);
});

test('tilemap layers, with flips', () => {
  const greys = palette(Array.from({ length: 5 }, (_, value) => [value, 0, 0, 255]));
  const tiles = tileset(2, [
    [0, 0, 0, 0],
    [1, 2, 3, 4],
  ]);
  const map = tilemap(0, [1, 0, 1 | FLIP_X, 1 | FLIP_Y, 1 | DIAGONAL]);
  const reds = pixels([10, 2], [greys, tiles, layer({ kind: 2 }), map], { depth: 8 }).filter((_, i) => i % 4 === 0);
  expect(reds.join('')).toBe('1200213413' + '3400431224');
});

test('a layer that cannot be drawn is named', () => {
  const file = aseprite([1, 1], [layer({ name: 'Lueur é', blend: 40 }), layer({ name: 'Far', kind: 2 }), dot(0, RED)]);
  expect(asepriteWarnings(file)).toEqual([
    'layer "Lueur é" is not drawn: blend mode 40 is not supported',
    'layer "Far" is not drawn: its tileset is in another file',
  ]);
});

test('a file that is cut short, too large or of another kind is refused', () => {
  const file = aseprite([1, 1], [layer(), dot(0, RED)]);
  for (let length = 6; length < file.length; length++)
    expect(() => decodeAseprite(file.subarray(0, length))).toThrow('cut short');
  expect(() => pixels([2, 1], [layer(), cel(0, [2, 1], [RED])])).toThrow('pixels are missing');
  expect(() => pixels([65_000, 65_000], [])).toThrow('the limit is 8192 × 8192');
  expect(() => decodeAseprite(Buffer.from('a text file'))).toThrow('not an Aseprite file');
});
