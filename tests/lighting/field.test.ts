import { expect, test } from 'vitest';
import { LightField } from '../../shared/lighting/field';
import { randomScene, sceneOf, seededRandom } from '../support/random-scene';

const EVERYWHERE = { minX: -1e9, minY: -1e9, maxX: 1e9, maxY: 1e9 };

function area(outline) {
  let twice = 0;
  for (let i = 0; i < outline.length; i += 2) {
    twice += outline[i] * outline[(i + 3) % outline.length] - outline[i + 1] * outline[(i + 2) % outline.length];
  }
  return twice / 2;
}

const summary = (field) =>
  field
    .emittersIn(EVERYWHERE)
    .map((emitter) => `${emitter.x} ${emitter.y} ${emitter.radius} ${area(field.regions(emitter).outline).toFixed(3)}`)
    .sort();

test('a field that follows edits equals a fresh one', () => {
  const random = seededRandom(3);
  const spare = Array.from({ length: 40 }, (_, seed) => randomScene(seed, { size: [300, 200] }));
  const pools = { lights: spare.flatMap((each) => each.lights), hulls: spare.flatMap((each) => each.hulls) };
  let scene = { lights: pools.lights.splice(0, 30), hulls: pools.hulls.splice(0, 30) };
  const followed = new LightField();
  for (let step = 0; step < 120; step++) {
    const kind = random() < 0.5 ? 'lights' : 'hulls';
    const at = Math.floor(random() * scene[kind].length);
    const list = scene[kind].toSpliced(at, random() < 0.6 ? 1 : 0, ...pools[kind].splice(0, random() < 0.6 ? 1 : 0));
    scene = { ...scene, [kind]: random() < 0.1 ? list.reverse() : list };
    const fresh = new LightField();
    fresh.sync(scene);
    followed.sync(scene);
    expect(summary(followed)).toEqual(summary(fresh));
  }
});

test('moving a hull recomputes only the lights near it', () => {
  const scene = sceneOf({
    size: [900, 100],
    lights: [50, 800].map((x) => ({ position: [x, 50], radius: 60 })),
    hulls: [
      {
        points: [
          [70, 30],
          [75, 70],
        ],
        open: true,
      },
    ],
  });
  const field = new LightField();
  expect(field.sync(scene).everything).toBe(true);
  const [near, far] = field.emittersIn(EVERYWHERE).sort((a, b) => a.x - b.x);
  const [nearBefore, farBefore] = [field.regions(near).outline, field.regions(far).outline];

  const changes = field.sync({
    ...scene,
    hulls: [
      {
        ...scene.hulls[0],
        points: [
          [90, 30],
          [95, 70],
        ],
      },
    ],
  });

  expect(changes.light).toEqual([near]);
  expect(changes.walls).toHaveLength(2);
  expect(field.regions(far).outline).toBe(farBefore);
  expect(area(field.regions(near).outline)).toBeGreaterThan(area(nearBefore));
});

test('a light that only changes colour keeps its regions, unless a wall changes with it', () => {
  const scene = sceneOf({
    size: [100, 100],
    lights: [{ position: [50, 50], radius: 60 }],
    hulls: [
      {
        points: [
          [70, 30],
          [75, 70],
        ],
        open: true,
        door: 'closed',
      },
    ],
  });
  const field = new LightField();
  const regionsWith = (fields, hulls = scene.hulls) => {
    field.sync({ lights: [{ ...scene.lights[0], ...fields }], hulls });
    return field.regions(field.emittersIn(EVERYWHERE)[0]);
  };
  const closed = regionsWith({});
  expect(regionsWith({ color: '#ff8000', power: 0.4 })).toBe(closed);
  expect(area(regionsWith({ mask: 2 }).outline)).toBeGreaterThan(area(closed.outline));
  regionsWith({});
  const opened = regionsWith({ power: 2 }, [{ ...scene.hulls[0], door: 'open' }]);
  expect(area(opened.outline)).toBeGreaterThan(area(closed.outline));
});
