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
    .map((emitter) => `${emitter.x} ${emitter.y} ${emitter.radius} ${area(field.outline(emitter)).toFixed(3)}`)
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
  const [nearBefore, farBefore] = [field.outline(near), field.outline(far)];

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
  expect(field.outline(far)).toBe(farBefore);
  expect(area(field.outline(near))).toBeGreaterThan(area(nearBefore));
});
