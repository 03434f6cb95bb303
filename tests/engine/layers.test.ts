import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { drawOrder, layerCamera } from '../../shared/scene/layer-view';
import { sceneOf, seededRandom } from '../support/random-scene';
import { BLUE, RED, WHITE, pngOf } from './art';
import { differences, openStage } from './stage';

let stage;
beforeAll(async () => {
  stage = await openStage();
  await stage.reset({ white: pngOf([[WHITE]]) });
});
afterAll(() => stage?.close());

const block = (tint, fields) => ({ image: 'white', tint, position: [10, 20], scale: [20, 10], ...fields });
const withLayers = (layers, fields) =>
  sceneOf({ size: [64, 48], backgroundColor: '#4080c0', lighting: { ambient: '#ffffff' }, layers, ...fields });
const near = (color) => color.map((value) => expect.toSatisfy((found) => Math.abs(found - value) <= 1.5));

describe.each(['background', 'foreground'])('in the %s', (plane) => {
  const below = [64, 128, 192];
  const above = [204, 102, 51];
  test.each([
    ['normal', (a) => a],
    ['add', (a, b) => a + b],
    ['multiply', (a, b) => (a * b) / 255],
    ['screen', (a, b) => a + b - (a * b) / 255],
  ])('%s blending is weighed by the opacity of layer and sprite', async (blend, mix) => {
    const layer = { plane, blend, opacity: 0.5, sprites: [block('#cc6633', { opacity: 0.8 })] };
    const picture = await stage.draw(withLayers([layer]));
    expect(picture.at(15, 25)).toEqual(near(below.map((b, c) => 0.6 * b + 0.4 * mix(above[c], b))));
    expect(picture.at(5, 25)).toEqual(below);
  });
});

describe('light strength', () => {
  const dim = { lighting: { ambient: '#404040' } };
  const shown = async (layers) => (await stage.draw(withLayers(layers, dim))).at(15, 25);
  const sky = { lightStrength: 0, sprites: [block('#ff8000')] };

  test('mixes between the art and the lit art', async () => {
    expect(await shown([sky])).toEqual([255, 128, 0]);
    expect(await shown([{ ...sky, lightStrength: 0.25 }])).toEqual(near([207.25, 104, 0]));
  });

  test('is that of the layer on top', async () => {
    expect(await shown([sky, { sprites: [block('#ffffff')] }])).toEqual([64, 64, 64]);
  });

  test('is left alone by what shows nothing: black added, or white multiplied', async () => {
    expect(await shown([sky, { blend: 'add', sprites: [block('#000000')] }])).toEqual([255, 128, 0]);
    expect(await shown([sky, { blend: 'multiply', sprites: [block('#ffffff')] }])).toEqual([255, 128, 0]);
  });
});

test('a parallax layer scrolls at its own rate on each axis, unless parallax is off', async () => {
  const scene = withLayers([{ parallax: [0.5, 2], sprites: [block('#ff0000', { position: [0, 0] })] }]);
  const corner = async (x, y, frame) =>
    differences(await stage.draw(scene, { camera: { x, y, zoom: 1 }, ...frame }), { at: () => [64, 128, 192] }, 0)[0];
  expect(await corner(-32, -24)).toEqual([32, 24]);
  expect(await corner(-12, -19)).toEqual([22, 14]);
  expect(await corner(-12, -19, { parallax: false })).toEqual([12, 19]);
  expect(layerCamera(scene.layers[0], { x: 84, y: 38, zoom: 2 }, [64, 48])).toEqual({ x: 34, y: 88, zoom: 2 });
});

test('sorting by y puts the lowest bottom edge on top, and keeps ties in order', async () => {
  const sprites = [block('#ff0000', { position: [10, 5], scale: [20, 40] }), block('#0000ff'), block('#0000ff')];
  expect((await stage.draw(withLayers([{ sprites }]))).at(15, 25)).toEqual(BLUE);
  const scene = withLayers([{ sprites, sortByY: true }]);
  expect((await stage.draw(scene)).at(15, 25)).toEqual(RED);
  const [tall, first, second] = scene.layers[0].sprites;
  expect(drawOrder(scene.layers[0], new Map([['white', [1, 1]]]))).toEqual([first, second, tall]);
});

test('the light view shows the light on white, with no sprites', async () => {
  const fields = { lighting: { ambient: '#102030' }, lights: [{ position: [20, 30], radius: 40, color: '#ffaa33' }] };
  const layers = [{ sprites: [block('#ff0000')] }, { plane: 'foreground', sprites: [block('#00ff00')] }];
  const bare = await stage.draw(withLayers([], { ...fields, backgroundColor: '#ffffff' }));
  expect(differences(await stage.draw(withLayers(layers, fields), { view: 'light' }), bare, 0)).toEqual([]);
});

test.each([1, 1.01])('overexposure is yellow at the clamp, red past white, else grey, at zoom %d', async (zoom) => {
  const lights = [{ position: [0, 10], radius: 60, power: 4 }];
  const scene = withLayers([], { backgroundColor: '#ffffff', lighting: { ambient: '#101010' }, lights });
  const picture = await stage.draw(scene, { view: 'overexposure', camera: { x: 0, y: 0, zoom } });
  const signs = (x) => picture.at(x, 10).map((value) => value > 150);
  expect([signs(5), signs(33)]).toEqual([
    [true, true, false],
    [true, false, false],
  ]);
  expect(picture.at(63, 10)).toEqual(near([11, 11, 11]));
});

test('a crowded view starts as a draft, and settles on the exact picture even if it is edited meanwhile', async () => {
  const random = seededRandom(5);
  const anywhere = () => [200 * random(), 150 * random()];
  const scene = sceneOf({
    size: [200, 150],
    lighting: { ambient: '#000000' },
    lights: Array.from({ length: 1300 }, () => ({ position: anywhere(), radius: 9, power: 0.2 })),
    hulls: Array.from({ length: 40 }, () => ({ points: [anywhere(), anywhere()] })),
  });
  const edited = { ...scene, lights: scene.lights.slice(1) };
  const frame = { progressive: true, camera: { x: 0.5, y: 0, zoom: 1 } };
  const isFinished = () => stage.page.evaluate(() => window.stage.finished);

  await stage.reset();
  const draft = await stage.draw(scene, frame);
  expect(await isFinished()).toBe(false);
  await stage.draw(edited, frame);
  await stage.page.evaluate(() => window.stage.finish());
  const settled = await stage.draw(edited, frame);
  expect(await isFinished()).toBe(true);

  await stage.reset();
  expect(differences(settled, await stage.draw(edited, { camera: frame.camera }), 0)).toEqual([]);
  expect(differences(draft, settled, 8).length).toBeGreaterThan(100);
  const total = ({ at }) =>
    Array.from({ length: 200 * 150 }, (_, i) => at(i % 200, Math.floor(i / 200))[0]).reduce((a, b) => a + b);
  expect(Math.abs(total(draft) / total(settled) - 1)).toBeLessThan(0.06);
});

test('with no walls, a draft is the exact picture', async () => {
  const lights = Array.from({ length: 1300 }, (_, i) => ({
    position: [(i * 7.3) % 200, (i * 1.9) % 150],
    radius: 9,
    power: 0.2,
  }));
  const scene = sceneOf({ size: [200, 150], lighting: { ambient: '#000000' }, lights });
  await stage.reset();
  const draft = await stage.draw(scene, { progressive: true });
  expect(await stage.page.evaluate(() => window.stage.finished)).toBe(false);
  expect(differences(draft, await stage.draw(scene), 2)).toEqual([]);
});

test('a draft that is panned keeps its light in place, and settles on the exact picture', async () => {
  const random = seededRandom(8);
  const anywhere = () => [420 * random() - 130, 360 * random() - 100];
  const scene = sceneOf({
    size: [120, 90],
    lighting: { ambient: '#000000' },
    lights: Array.from({ length: 5000 }, () => ({ position: anywhere(), radius: 8, power: 0.3 })),
    hulls: Array.from({ length: 30 }, () => ({ points: [anywhere(), anywhere()] })),
  });
  const from = (x, y) => ({ progressive: true, camera: { x, y, zoom: 1 } });
  await stage.reset();
  for (const frame of [from(10, 10), from(80, -20), from(-50, 75)]) await stage.draw(scene, frame);
  expect(await stage.page.evaluate(() => window.stage.finished)).toBe(false);
  await stage.page.evaluate(() => window.stage.finish());
  await stage.draw(scene, from(-70, 50));
  await stage.page.evaluate(() => window.stage.finish());
  const settled = await stage.draw(scene, from(-70, 50));
  await stage.reset();
  expect(differences(settled, await stage.draw(scene, { ...from(-70, 50), progressive: false }), 1)).toEqual([]);
});
