import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { differences } from '../engine/stage';
import { openWorld } from './live-stage';

let stage;
beforeAll(async () => (stage = await openWorld()), 60_000);
afterAll(() => stage?.close());

const SIZE = [256, 96];
const DARK = { ambient: '#000000' };
const SUN = { direction: 0, elevation: 30 };
const block = (x, y, fields = { solid: true, height: 64 }) => ({
  points: [
    [x, y],
    [x + 30, y],
    [x + 30, y + 40],
    [x, y + 40],
  ],
  ...fields,
});
const row = (picture, y) => Array.from({ length: picture.width }, (_, x) => picture.at(x, y)[0]);

describe('the sun with no terrain', () => {
  test('gives flat ground its colour × power × sin(elevation), at any height and with no acne', async () => {
    for (const elevation of [3, 30, 90]) {
      const sun = { direction: 37, elevation, color: '#ff8000', power: 0.8 };
      const hulls = [block(20, 10)];
      const picture = await stage.draw({ lighting: DARK, sun, hulls }, SIZE);
      const share = 0.8 * Math.sin((elevation * Math.PI) / 180);
      const wrong = differences(picture, { at: () => [255 * share, 128 * share, 0] }, 1);
      expect(wrong.filter(([x, y]) => (x > 100 && y < 20) || (x > 23 && x < 47 && y > 13 && y < 47))).toEqual([]);
    }
  });

  test('a hull 64 high casts 111 px at 30°, from its foot, with a soft end', async () => {
    const hulls = [block(20, 10), block(20, 54, { solid: true })];
    const picture = await stage.draw({ lighting: DARK, sun: SUN, hulls }, SIZE);
    const light = row(picture, 30);
    expect(Math.abs(light.findLastIndex((value) => value < 64) + 1 - (50 + 110.85))).toBeLessThan(1.5);
    expect(Math.max(...light.slice(50, 157))).toBe(0);
    expect(light.slice(150, 170).filter((value) => value > 4 && value < 123).length).toBeGreaterThan(1);
    expect(Math.min(...row(picture, 74))).toBeGreaterThan(126);
  });

  test('a negative light takes nothing from the sun, which is a group of its own', async () => {
    const lights = [{ position: [100, 40], radius: 80, negative: true }];
    const picture = await stage.draw({ lighting: DARK, sun: SUN, lights }, SIZE);
    expect(Math.min(...row(picture, 40))).toBeGreaterThan(126);
  });

  test('a hull casts from far off screen', async () => {
    const hulls = [block(-3030, 10, { solid: true, height: 1800 })];
    const light = row(await stage.draw({ lighting: DARK, sun: SUN, hulls }, SIZE), 30);
    expect(Math.abs(light.findLastIndex((value) => value < 64) + 1 - (1800 * Math.sqrt(3) - 3000))).toBeLessThan(2);
  });

  test('a pan neither moves a shadow nor, if short, redraws the map', async () => {
    const scene = { lighting: DARK, sun: { direction: 23, elevation: 41 }, hulls: [block(120, 10)] };
    const still = await stage.draw(scene, SIZE);
    for (const [x, redraws] of [
      [3, 0],
      [101, 1],
    ]) {
      const moved = await stage.draw(scene, SIZE, { camera: { x, y: 0, zoom: 1 } });
      expect(moved.depthClears).toBe(redraws);
      expect(differences({ ...moved, width: 150 }, { at: (i, j) => still.at(i + x, j) }, 1)).toEqual([]);
    }
  });

  test('a shadow 1,000 km out lies as it does at 0', async () => {
    const far = 32_000_000;
    const picture = await stage.draw({ lighting: DARK, sun: SUN, hulls: [block(far + 20, 10 - far)] }, SIZE, {
      camera: { x: far, y: -far, zoom: 1 },
    });
    const light = row(picture, 30);
    expect(Math.abs(light.findLastIndex((value) => value < 64) + 1 - 160.85)).toBeLessThan(1.5);
    expect(light.findIndex((value) => value < 64)).toBe(50);
  });

  test('a day length turns noon to night by the clock', async () => {
    const scene = { sun: { time: 12, dayLength: 100 } };
    const [noon, night] = [await stage.draw(scene, SIZE), await stage.draw(scene, SIZE, { time: 50 })];
    expect(noon.at(9, 9)[0]).toBeGreaterThan(3 * night.at(9, 9)[0]);
    expect(night.at(9, 9)[2]).toBeGreaterThan(night.at(9, 9)[0]);
  });
});

describe('terrain', () => {
  const bare = { hills: 0, ridges: 0, waterLevel: -500, scatter: [], grass: 0, birds: 0, materials: 'blocks.png' };
  beforeAll(() =>
    stage.page.evaluate(() => window.live.addMaterials('blocks.png', ['#008000', '#800000', '#0000ff', '#0000ff'])),
  );

  test('no material bleeds into its neighbours, however far out', async () => {
    for (const zoom of [1, 1 / 100]) {
      const picture = await stage.draw({ terrain: bare }, [96, 64], { view: 'unlit', camera: { x: 7, y: 9, zoom } });
      const pixels = Array.from({ length: 96 * 64 }, (_, i) => picture.at(i % 96, Math.floor(i / 96)));
      expect(Math.max(...pixels.map(([, , blue]) => blue))).toBe(0);
      expect(Math.min(...pixels.map(([red, green]) => red + green))).toBeGreaterThan(80);
    }
  }, 30_000);

  test('crowns open around the point that is revealed, and nowhere else', async () => {
    const wood = { terrain: { ...bare, scatter: [{ species: 'oak', density: 1000, cover: 1 }] } };
    const [size, frame, reveal] = [[192, 160], { view: 'unlit', camera: { x: 0, y: 0, zoom: 1 } }, [70, 90]];
    const ground = await stage.draw({ terrain: bare }, size, frame);
    const [shut, open] = [await stage.draw(wood, size, frame), await stage.draw(wood, size, { ...frame, reveal })];
    expect(shut.at(...reveal)).not.toEqual(ground.at(...reveal));
    expect(open.at(...reveal)).toEqual(ground.at(...reveal));
    const far = Array.from({ length: 160 }, (_, y) => [140, y]);
    expect(far.map((point) => open.at(...point))).toEqual(far.map((point) => shut.at(...point)));
  }, 60_000);

  test('a streamed picture ends as the one that is drawn at once', async () => {
    const scene = { terrain: { ...bare, seed: 3, hills: 9 }, sun: SUN };
    const camera = { x: -40, y: -30, zoom: 1 };
    const streamed = await stage.draw(scene, [96, 64], { camera, streaming: true });
    expect(streamed.frames).toBeGreaterThan(1);
    expect(differences(streamed, await stage.draw(scene, [96, 64], { camera }), 1)).toEqual([]);
  }, 30_000);
});
