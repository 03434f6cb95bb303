import { afterAll, beforeAll, expect, test } from 'vitest';
import { sceneOf } from '../support/random-scene';
import { differences, openStage } from './stage';

let stage;
beforeAll(async () => (stage = await openStage()));
afterAll(() => stage?.close());

const lamp = (lighting, light = {}) =>
  sceneOf({
    size: [96, 64],
    lighting: { ambient: '#000000', ...lighting },
    lights: [{ position: [37, 26], radius: 50, ...light }],
  });
const pixelsOf = ({ width, height, at }) =>
  Array.from({ length: width * height }, (_, i) => at(i % width, Math.floor(i / width)));

test('locked texels are flat squares, whose light and dither stay on the art while panning', async () => {
  const scene = lamp({ pixelLock: true, texelSize: 2, bands: 5, dither: true });
  const texels = await stage.draw(scene, { camera: { x: -200, y: 0, zoom: 1 / 2 }, size: [160, 40] });
  for (const x of [0, 7.4, -130.1]) {
    const picture = await stage.draw(scene, { camera: { x, y: 3.3, zoom: 3 }, size: [480, 40] });
    const texelOf = (start, pixel) => Math.floor((start + (pixel + 0.5) / 3) / 2);
    const expected = { at: (i, j) => texels.at(Math.min(159, 100 + texelOf(x, i)), texelOf(3.3, j)) };
    expect(differences(picture, expected, 0), `from ${x}`).toEqual([]);
  }
});

test('bands step the light and keep its hue', async () => {
  const colors = new Set(pixelsOf(await stage.draw(lamp({ bands: 5 }, { color: '#ff5500' }))).map(String));
  expect(colors).toEqual(new Set([0, 1, 2, 3, 4, 5].map((step) => `${51 * step},${17 * step},0`)));
});

test.each([
  { bands: 0, power: 2.25 / 255, levels: [2, 3] },
  { bands: 5, power: 0.25, levels: [51, 102] },
])('dither shows light that lies between two steps, and leaves black alone: %j', async ({ bands, power, levels }) => {
  const even = pixelsOf(await stage.draw(lamp({ bands, dither: true }, { power, radius: 500, falloff: 'flat' })));
  const reds = even.map(([red]) => red);
  expect(new Set(reds)).toEqual(new Set(levels));
  expect(reds.reduce((sum, red) => sum + red) / reds.length).toBeCloseTo(255 * power, 1);
  const dark = await stage.draw(lamp({ bands, dither: true }, { enabled: false }));
  expect(differences(dark, { at: () => [0, 0, 0] }, 0)).toEqual([]);
});
