import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { bakeInMemory } from '../support/bake';
import { randomScene, sceneOf, seededRandom } from '../support/random-scene';
import { SWATCH, pngOf } from './art';
import { compositeOf, differences, openStage } from './stage';

let stage;
beforeAll(async () => (stage = await openStage()));
afterAll(() => stage?.close());

const seeds = (count, first = 1) => Array.from({ length: count }, (_, i) => first + i);
const BLACK = { at: () => [0, 0, 0] };

async function expectToMatchBake(scene, label, frame) {
  const picture = await stage.draw(scene, frame);
  const wrong = differences(picture, compositeOf(scene, bakeInMemory(scene)), 3);
  expect(wrong.length / (picture.width * picture.height), label).toBeLessThanOrEqual(0.01);
}

describe('99% of live pixels are within 3/255 of the bake', () => {
  test.each([0, 3, 10])('with blur %d', async (blur) => {
    for (const seed of seeds(24)) await expectToMatchBake(randomScene(seed, { lighting: { blur } }), `seed ${seed}`);
  });

  test.each([31, 32, 64])('with a wide blur of %d', (blur) =>
    expectToMatchBake(randomScene(4, { lighting: { blur } })),
  );

  test.each([1e7, -1e8])('%d units from the origin', async (far) => {
    for (const seed of seeds(6)) await expectToMatchBake(randomScene(seed, { origin: [far, -far] }), `seed ${seed}`);
  });

  test('with large texels, zoomed out until they are pixels', async () => {
    const scene = randomScene(5, { size: [448, 320], lighting: { texelSize: 4, blur: 12 } });
    await expectToMatchBake(scene, '', { size: [112, 80], camera: { x: 0, y: 0, zoom: 1 / 4 } });
  });

  test('on a canvas of screen size', () => expectToMatchBake(randomScene(8, { size: [1280, 720] })));
});

test('dim lights add up before they are rounded', async () => {
  const lights = seeds(100).map(() => ({ position: [8, 8], radius: 10_000, power: 0.001 }));
  const picture = await stage.draw(sceneOf({ size: [16, 16], lighting: { ambient: '#000000' }, lights }));
  expect(differences(picture, { at: () => [25.5, 25.5, 25.5] }, 1.5)).toEqual([]);
});

test.each([
  { position: [40.5, 30.5], radius: 300 },
  { position: [40, 30], radius: 300 },
  { position: [-20_000.3, 9_000.7], radius: 100_000 },
])('a fan has no cracks, overlaps or hole at its centre: %j', async (light) => {
  const lights = [{ ...light, power: 0.9 }];
  const scene = sceneOf({ size: [200, 150], lighting: { ambient: '#000000', blur: 0 }, lights });
  expect(differences(await stage.draw(scene), compositeOf(scene, bakeInMemory(scene)), 3)).toEqual([]);
});

describe('a sealed room of 1,000 lights is exactly dark outside', () => {
  function room(seed, blur, power) {
    const random = seededRandom(seed);
    const points = seeds(11).map((i) => {
      const [angle, reach] = [((i + 0.8 * random()) / 11) * 2 * Math.PI, 20 + 50 * random()];
      return [80 + reach * Math.cos(angle), 80 + reach * Math.sin(angle)];
    });
    const crosses = ([x, y], a, b) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]);
    const isInside = (p) => points.filter((a, i) => crosses(p, a, points[(i + 1) % 11])).length % 2 === 1;
    const lights = [];
    while (lights.length < 1000) {
      const position = [160 * random(), 160 * random()];
      if (isInside(position)) lights.push({ position, radius: 300, power });
    }
    const lighting = { ambient: '#000000', blur };
    return { scene: sceneOf({ size: [160, 160], lighting, lights, hulls: [{ points }] }), isInside };
  }

  // The last overflows the half-float lightmap.
  test.each([
    [0, 1],
    [3, 1],
    [20, 1],
    [3, 1000],
  ])('with blur %d and power %d', async (blur, power) => {
    for (const seed of seeds(4, blur + 1)) {
      const { scene, isInside } = room(seed, blur, power);
      const picture = await stage.draw(scene);
      const lit = differences(picture, BLACK, 0);
      expect(lit.filter(([x, y]) => !isInside([x + 0.5, y + 0.5]))).toEqual([]);
      expect(picture.at(80, 80)).toEqual([255, 255, 255]);
    }
  });
});

test('zoomed in, light is the bake interpolated', async () => {
  const scene = randomScene(9, { lighting: { maxLuminosity: 0.7 } });
  const baked = compositeOf(scene, bakeInMemory(scene));
  // At a zoom of 3, the middle pixel of each texel is on its centre, and the next is a third of the way on.
  const picture = await stage.draw(scene, { size: [240, 180], camera: { x: 10, y: 7, zoom: 3 } });
  const at = (x, y) => picture.at(3 * x + 2, 3 * y + 1);
  const blend = (x, y) => baked.at(x + 10, y + 7).map((value, c) => (2 * value + baked.at(x + 11, y + 7)[c]) / 3);
  expect(differences({ width: 80, height: 60, at }, { at: blend }, 3).length).toBeLessThanOrEqual(48);
});

test('zoomed far out, the lightmap coarsens and a light stays in place', async () => {
  const lights = [{ position: [300_000, 100_000], radius: 80_000, power: 0.8 }];
  const scene = sceneOf({ size: [64, 64], lighting: { ambient: '#000000' }, lights });
  const picture = await stage.draw(scene, { size: [400, 300], camera: { x: 0, y: 0, zoom: 0.001 } });
  const at = (x, y) => {
    const t = Math.min(1, Math.hypot(x + 0.5 - 300, y + 0.5 - 100) / 80);
    return Array(3).fill(255 * 0.8 * (1 - 3 * t ** 2 + 2 * t ** 3));
  };
  expect(differences(picture, { at }, 3)).toEqual([]);
});

test('a frame drawn after edits and camera moves equals the same frame drawn afresh', async () => {
  const random = seededRandom(3);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const shift = ([x, y], by) => [x + by[0], y + by[1]];
  const jitter = (reach) => [Math.round(reach * (2 * random() - 1)), Math.round(reach * (2 * random() - 1))];
  const changeOne = (list, change) => {
    const chosen = pick(list);
    return list.map((item) => (item === chosen ? change(item, jitter(25)) : item));
  };
  const start = randomScene(1, { size: [200, 150] });
  const lights = seeds(20).map((i) => ({ ...start.lights[0], id: `${i}`, position: shift([100, 75], jitter(130)) }));
  let scene = { ...start, lights: lights.map((light) => ({ ...light, radius: 45, power: 0.6, enabled: true })) };
  const sprites = (x) =>
    seeds(4).map((i) => ({ image: 'swatch', position: [x + 9 * i, 70 - 11 * i], scale: [15, 15], opacity: 0.9 }));
  const planes = [{ sprites: sprites(20) }, { sprites: sprites(45) }, { plane: 'foreground', sprites: sprites(90) }];
  scene = { ...scene, layers: sceneOf({ size: [1, 1], layers: planes }).layers };
  let frame = { size: [140, 100], camera: { x: 20, y: 20, zoom: 1 }, view: 'lit' };

  const moveLight = (light, by) => ({ ...light, position: shift(light.position, by) });
  const moveHull = (hull, by) => ({ ...hull, points: hull.points.map((point) => shift(point, by)) });
  const editLight = () => (scene = { ...scene, lights: changeOne(scene.lights, moveLight) });
  const editHull = () => (scene = { ...scene, hulls: changeOne(scene.hulls, moveHull) });
  const restyle = (layer, by) => ({
    ...layer,
    ...pick([
      { opacity: random(), lightStrength: random() },
      { blend: pick(['normal', 'add', 'multiply', 'screen']) },
      { parallax: [random(), 1 + random()] },
      { sortByY: !layer.sortByY },
      { visible: !layer.visible },
      { sprites: changeOne(layer.sprites, (sprite) => moveLight(sprite, by)) },
    ]),
  });
  const editLayer = () => (scene = { ...scene, layers: changeOne(scene.layers, restyle) });
  const look = (change) => (frame = { ...frame, camera: { ...frame.camera, ...change } });
  const pan = () => look({ x: frame.camera.x + jitter(15)[0], y: frame.camera.y + jitter(15)[0] });
  const light = (change) => (scene = { ...scene, lighting: { ...scene.lighting, ...change } });
  const rare = [
    () => look({ zoom: pick([1, 1.01, 0.5, 2]) }),
    () => look({ x: Math.floor(frame.camera.x) + pick([0, 0.5]) }),
    () => light({ blur: pick([0, 2.5, 3, 8]) }),
    () => light({ maxLuminosity: pick([0.2, 2.5]), ambient: pick(['#102030', '#404040']) }),
    () => (scene = { ...scene, backgroundColor: pick(['#ffeedd', '#8090ff']), lights: scene.lights.slice(1) }),
    () =>
      (frame = {
        ...frame,
        size: pick([
          [140, 100],
          [133, 111],
        ]),
      }),
  ];

  await stage.reset({ swatch: pngOf(SWATCH) });
  const steps = [];
  for (let step = 0; step < 70; step++) {
    (step % 4 === 3 ? rare[((step - 3) / 4) % rare.length] : pick([editLight, editLight, editHull, editHull, pan]))();
    if (step % 2 === 0) editLayer();
    const view = { 3: 'light', 6: 'overexposure', 10: 'unlit' }[step % 11] ?? 'lit';
    frame = { ...frame, view, parallax: step % 7 !== 6 };
    steps.push({ scene, frame, picture: await stage.draw(scene, frame) });
  }
  for (const [index, step] of steps.entries()) {
    // A distant view, with nothing in it, leaves the renderer nothing to reuse.
    const layers = planes.map((_, i) => ({
      ...scene.layers[i],
      visible: true,
      sprites: scene.layers[i].sprites.slice(3),
    }));
    await stage.draw({ ...scene, lights: [], hulls: [], layers }, { size: [8, 8], camera: { x: 9000, y: 0, zoom: 1 } });
    expect(differences(await stage.draw(step.scene, step.frame), step.picture, 0), `step ${index}`).toEqual([]);
  }
});

test.each([1, 0.9])(
  'at zoom %d, a few lights in a dark view leave no trace as they and the walls move',
  async (zoom) => {
    const random = seededRandom(11);
    const place = () => [90 + 240 * random(), 90 + 120 * random()];
    const wall = ([x, y]) => ({
      open: true,
      points: [
        [x - 70, y - 9],
        [x + 70, y + 14],
      ],
    });
    const torch = (i) => ({ position: place(), radius: 50, power: 30, sourceRadius: i === 0 ? 5 : 0 });
    const frame = { camera: { x: 0, y: 0, zoom } };
    let [lights, hulls] = [[0, 1, 2].map(torch), seeds(6).map(() => wall(place()))];
    const steps = [];
    for (let step = 0; step < 24; step++) {
      if (step % 2 === 0) lights = lights.map((_, i) => torch(i));
      else hulls = hulls.map(() => wall(place()));
      const scene = sceneOf({ size: [420, 300], lighting: { blur: 8 }, lights, hulls });
      steps.push({ scene, picture: await stage.draw(scene, frame) });
    }
    for (const [index, { scene, picture }] of steps.entries()) {
      await stage.draw(scene, { size: [8, 8] });
      expect(differences(await stage.draw(scene, frame), picture, 0), `step ${index}`).toEqual([]);
    }
  },
);

test('a hull moves through a scene with no light', async () => {
  for (const x of [30, 40, 50]) {
    const hulls = [
      {
        points: [
          [x, 30],
          [x + 20, 35],
          [x, 50],
        ],
      },
    ];
    const picture = await stage.draw(sceneOf({ size: [200, 150], lighting: { ambient: '#202020' }, hulls }));
    expect(differences(picture, { at: () => [32, 32, 32] }, 0)).toEqual([]);
  }
});

test('a camera with no zoom is refused', async () => {
  await expect(stage.draw(randomScene(1), { camera: { x: 0, y: 0, zoom: 0 } })).rejects.toThrow('positive zoom');
});
