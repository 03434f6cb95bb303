import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkLighting } from '../../shared/check/check';
import { applyFixes } from '../../shared/check/fixes';
import { probeLights } from '../../shared/lighting/probe';
import { parseScene } from '../../shared/scene/parse';
import { box, lamp, solid, wall } from './planted';

const sceneOf = (hulls, lights = [], fields = {}) =>
  parseScene(JSON.stringify({ version: 1, size: [300, 260], hulls, lights, ...fields }));
const fixed = (scene) =>
  applyFixes(
    scene,
    checkLighting(scene).map(({ fix }) => fix),
  );
const left = wall('left', [20, 100], [100, 100]);
const right = wall('right', [102, 100], [190, 100]);
const above = lamp('above', 101, 60);
const block = solid('block', box(60, 20, 90, 70));
const disc = Array.from({ length: 64 }, (_, i) => [
  100 + 60 * Math.sin((i * Math.PI) / 32),
  40 + 60 * Math.cos((i * Math.PI) / 32),
]);

test.each([
  ['a doorway', [left, wall('far', [116, 100], [190, 100])], [above]],
  ['walls that meet', [left, wall('next', [100, 100], [190, 120])], [above]],
  ['a wall that overshoots another', [left, wall('stem', [70, 20], [75, 102])], [above]],
  ['a gap behind a pillar', [left, right, solid('pillar', box(96, 95, 10, 10))], [above]],
  ['a prop near a wall', [left, solid('jar', box(50, 86, 12, 12))], [lamp('low', 20, 99)]],
  [
    'a round tower that touches a wall',
    [wall('long', [0, 100], [290, 100]), solid('tower', disc)],
    [lamp('low', 190, 97)],
  ],
  ['overlapping blocks', [block, solid('other', box(148, 22, 60, 66))], [lamp('top', 149, 5)]],
  ['a gap beside glass', [left, { ...right, transmission: '#80c0ff' }], [above]],
  ['a gap beside an open door', [left, { ...right, door: 'open' }], [above]],
  ['a gap between masks', [left, { ...right, mask: 2 }], [above]],
  ['a light in a room', [{ ...block, solid: false }], [above]],
  ['a light in a hole', [{ ...block, holes: [box(80, 40, 40, 40)] }], [above]],
  ['a light in a lantern', [{ ...block, transmission: '#ffcc88' }], [above]],
  [
    'a light that the hull does not shade',
    [block],
    [{ ...above, mask: 2 }, lamp('glow', 70, 30, { castsShadows: false })],
  ],
  ['a line light that sticks out', [block], [{ ...above, length: 120 }]],
  [
    'a bow tie',
    [
      solid('tie', [
        [10, 10],
        [90, 50],
        [90, 10],
        [10, 50],
      ]),
    ],
    [],
  ],
  ['one outline on two masks', [block, { ...block, id: 'twin', mask: 2 }], []],
  ['the hot core of a flame', [], [{ ...above, radius: 30, power: 3 }]],
  [
    'bright lights with a wall between',
    [wall('long', [0, 100], [300, 100])],
    [lamp('a', 100, 95, { power: 2 }), lamp('b', 100, 105, { power: 2 })],
  ],
  [
    'a glare that a negative light takes away',
    [],
    [{ ...above, power: 4 }, lamp('dark', 101, 60, { power: 2, negative: true })],
  ],
])('%s is no problem', (_, hulls, lights) => {
  expect(checkLighting(sceneOf(hulls, lights))).toEqual([]);
});

test('a gap is an error only while a light shines through it', () => {
  const severities = (lights) => checkLighting(sceneOf([left, right], lights)).map(({ severity }) => severity);
  expect(severities([above])).toEqual(['error']);
  expect(severities([{ ...above, radius: 30 }])).toEqual(['warning']);
});

test("a crack between a map's own walls counts only if light gets through", () => {
  const scene = sceneOf([left, right], [above]);
  const hulls = scene.hulls.map((hull) => ({ ...hull, id: `map:hull:${hull.id}` }));
  expect(checkLighting({ ...scene, hulls })).toMatchObject([{ kind: 'gap', severity: 'error' }]);
  expect(checkLighting({ ...scene, hulls, lights: [] })).toEqual([]);
});

test('a group counts as it is set, and a negative light only within its own', () => {
  const lights = [{ ...above, power: 4, group: 'day' }, lamp('dark', 101, 60, { power: 3, negative: true })];
  expect(checkLighting(sceneOf([], lights))).toMatchObject([{ kind: 'blown-out', ids: ['above'] }]);
  expect(checkLighting(sceneOf([], lights, { groups: [{ name: 'day', enabled: false }] }))).toEqual([]);
});

test('dimming spares a faint neighbour of the light at fault', () => {
  const { lights } = fixed(sceneOf([], [{ ...above, power: 5 }, lamp('faint', 130, 60, { power: 0.3 })]));
  expect(lights[0].power).toBeCloseTo(2.15, 1);
  expect(lights[1].power).toBe(0.3);
});

test('a copy with data of its own is listed but not deleted', () => {
  const problems = checkLighting(sceneOf([block, { ...block, id: 'twin', properties: { loot: 3 } }]));
  expect(problems).toMatchObject([{ kind: 'duplicate-hull', ids: ['twin', 'block'], fix: undefined }]);
});

test('a leak is found and sealed at any angle, width and distance from the origin', () => {
  const cases = [
    fc.integer({ min: 0, max: 359 }),
    fc.integer({ min: 1, max: 39 }),
    fc.constantFrom(0, -9e7),
    fc.boolean(),
  ];
  const property = fc.property(...cases, (degrees, tenths, far, thick) => {
    const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
    const place = ([x, y]) => [far + x * cos - y * sin, far + x * sin + y * cos];
    const width = tenths / 10;
    const stem = thick
      ? solid('stem', box(width, 0, 80, 20).map(place))
      : wall('stem', place([width, 0]), place([80, 0]));
    const hulls = [wall('side', place([0, -70]), place([0, 90])), stem];
    const scene = sceneOf(hulls, [lamp('lamp', ...place([width / 2, -20]))]);
    const reaching = ({ lights, hulls }) => probeLights(lights, () => hulls, place([width / 2, 40])).length;
    expect(checkLighting(scene)).toMatchObject([{ kind: 'gap', severity: 'error' }]);
    expect([reaching(scene), reaching(fixed(scene))]).toEqual([1, 0]);
    expect(checkLighting(fixed(scene))).toEqual([]);
  });
  fc.assert(property, { seed: 5, numRuns: 150 });
});
