import { expect, test } from 'vitest';
import { createLevel } from '../../renderer/runtime/level';
import { createWorldMeter } from '../../renderer/world/meter';
import { SunBaker } from '../../shared/bake/sun/page';
import { planSun } from '../../shared/bake/sun/plan';
import { bakedTimes } from '../../shared/bake/sun/times';
import { parseScene } from '../../shared/scene/parse';
import { PageBook } from '../../shared/world/book';
import { createLand } from '../../shared/world/land';
import { box } from '../export/proof';

const levelOf = (fields) =>
  createLevel(parseScene(JSON.stringify({ version: 1, size: [256, 96], ...fields })), new Map(), {
    world: { createMeter: createWorldMeter },
  });

test('lightAt has the live sun, its shadows and its group', () => {
  const level = levelOf({ sun: { direction: 0, elevation: 30, color: '#ff8000' } });
  expect(level.lightAt(100, 30).light).toEqual([0.5, 0.251, 0].map((value) => expect.closeTo(value, 3)));
  // Its shadow ends at x = 50 + 64 / tan 30°, which is 160.9.
  level.setHull('block', { points: box(20, 10, 30, 40), solid: true, height: 64 });
  const reds = [
    [30, 30],
    [100, 30],
    [158, 30],
    [164, 30],
    [100, 54],
  ].map(([x, y]) => level.lightAt(x, y).light[0]);
  expect(reds).toEqual([0.5, 0, 0, 0.5, 0.5].map((value) => expect.closeTo(value, 3)));
  level.setGroup('sun', { power: 0.5 });
  expect(level.lightAt(200, 30).light[0]).toBeCloseTo(0.25, 3);
});

test('lightAt follows the hour', () => {
  const level = levelOf({ sun: { time: 12, dayLength: 240 } });
  const [noon, midnight] = [0, 120].map((time) => level.lightAt(9, 9, time));
  expect(noon.ambient).toEqual([0x70 / 255, 0x7a / 255, 0x8f / 255]);
  expect(midnight.ambient).toEqual([0x1a / 255, 0x22 / 255, 0x3c / 255]);
  expect(noon.brightness).toBeGreaterThan(1);
  expect(midnight.brightness).toBeLessThan(0.3);
});

test('lightAt has a group that shines after dark only then', () => {
  const lights = [{ position: [9.5, 9.5], group: 'street' }];
  const level = levelOf({
    sun: { time: 12, dayLength: 240, power: 0 },
    lights,
    groups: [{ name: 'street', afterDark: true }],
  });
  expect([0, 120].map((time) => level.lightAt(9.5, 9.5, time).light[0])).toEqual([0, expect.closeTo(1, 2)]);
});

test('on terrain, lightAt agrees with a baked page of sunlight', () => {
  const level = levelOf({ terrain: { seed: 7 }, sun: { elevation: 35 }, lighting: { texelSize: 8 } });
  const { scene } = level;
  const world = { book: new PageBook(createLand(scene.terrain, undefined)), models: new Map() };
  const [job] = planSun(scene, bakedTimes(scene).suns, world)({ x: 0, y: 0, width: 198, height: 198 });
  const shares = new SunBaker().shares(job);
  const steps = Array.from({ length: 24 }, (_, i) => [8 * i, (53 * i) % 198]);
  const baked = steps.map(([x, y]) => shares[(y + 1) * 200 + x + 1]);
  expect(Math.max(...baked) - Math.min(...baked)).toBeGreaterThan(0.1);
  expect(steps.map(([x, y]) => level.lightAt(8 * x + 4, 8 * y + 4).light[0])).toEqual(
    baked.map((value) => expect.closeTo(value, 2)),
  );
});
