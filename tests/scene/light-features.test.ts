import { describe, expect, test } from 'vitest';
import { withTileHulls } from '../../shared/formats/tile-hulls';
import { copyToText, pasteText } from '../../shared/scene/clipboard';
import { createLayer, createScene, createZone } from '../../shared/scene/create';
import {
  addZones,
  copyEntities,
  moveEntities,
  moveVertex,
  removeEntities,
  updateLight,
  updateSprite,
} from '../../shared/scene/edits';
import { joinGroup, removeGroup, renameGroup, updateGroup } from '../../shared/scene/group-edits';
import { imagePaths, mapImagePaths } from '../../shared/scene/images';
import { reorderSprites } from '../../shared/scene/order';
import { parseScene } from '../../shared/scene/parse';
import { applyToPrefab, createPrefab, placePrefab } from '../../shared/scene/prefabs';
import { applyLightToPreset, applyPreset, createPreset } from '../../shared/scene/presets';
import { serialiseScene } from '../../shared/scene/serialise';
import { transformEach } from '../../shared/scene/transform';
import { ids, light, lightOn, SIZES, sprite, yard } from './yard';

const TRIANGLE = [
  [0, 0],
  [30, 0],
  [0, 10],
];
const FLICKER = { flicker: { amount: 0.3, speed: 9 } };
const parse = (fields) => parseScene(JSON.stringify({ version: 1, size: [100, 80], ...fields }));
const reread = (scene) => parseScene(serialiseScene(scene));

const FULL = {
  lighting: { bounces: 2, pixelLock: true, bands: 6, dither: true },
  groups: [{ name: 'neon', enabled: false, tint: '#ff00aa', power: 0.5 }],
  zones: [{ id: 'cave', points: TRIANGLE, color: '#000010', feather: 4 }],
  tilesets: [
    {
      id: 'set',
      image: 'set.png',
      normalMap: 'set_n.png',
      tileSize: [8, 8],
      images: [{ tile: 9, image: 'one.png', emissiveMap: 'one_e.png', source: [0, 0, 8, 8] }],
    },
  ],
  presets: [{ id: 'window', cookie: 'bars.png' }],
  lights: [
    {
      id: 'spot',
      position: [1, 2],
      sourceRadius: 3,
      direction: 20,
      cone: 50,
      rim: 0.1,
      length: 40,
      cookie: 'leaves.png',
      falloff: 'linear',
      negative: true,
      height: 9,
      mask: 6,
      mode: 'live',
      group: 'neon',
      animation: {
        ...FLICKER,
        pulse: { amount: 1, period: 2 },
        ramp: { colors: ['#ff0000', '#0000ff'], period: 3 },
        phase: 0.5,
        seed: 7,
      },
    },
  ],
  hulls: [
    {
      id: 'pane',
      points: TRIANGLE,
      solid: true,
      inside: 'fade',
      depth: 5,
      transmission: '#80c0ff',
      mask: 2,
      door: 'open',
      color: '#ff0000',
      emission: '#00ff00',
      emissionPower: 3,
    },
  ],
  layers: [{ sprites: [{ image: 'urn.png', normalMap: 'urn_n.png', emissiveMap: 'urn_e.png', lightAtFoot: true }] }],
};

describe('the file', () => {
  test('keeps every field of light', () => {
    expect(reread(parse(FULL))).toMatchObject(FULL);
  });

  test('reads the same when it is large enough for the quick parser', () => {
    const text = serialiseScene(parse(FULL));
    expect(parseScene(text + ' '.repeat(600_000))).toEqual(parseScene(text));
  });

  test('of a plain scene holds none of them', () => {
    expect(serialiseScene(yard())).not.toMatch(/groups|zones|lighting|mask|inside|falloff/);
  });

  test.each([
    [{ lights: [{ position: [0, 0], cone: 400 }] }, /lights\[0\].*cone/],
    [{ lights: [{ position: [0, 0], group: 'ambient' }] }, /reserved/],
    [{ lights: [{ position: [0, 0], animation: { fliker: {} } }] }, /did you mean "flicker"/],
    [{ zones: [{ id: 'cave', points: TRIANGLE.slice(1) }] }, /zone "cave".*points/],
    [{ zones: [{ id: 'a', points: TRIANGLE }], lights: [{ id: 'a', position: [0, 0] }] }, /Duplicate id "a"/],
    [{ groups: [{ name: 'a' }, { name: 'a' }] }, /same name/],
  ])('is refused for %j', (fields, message) => {
    expect(() => parse(fields)).toThrow(message);
  });
});

test('cookies and maps are listed and renamed with the art', () => {
  const paths = ['set', 'set_n', 'one', 'one_e', 'urn', 'urn_n', 'urn_e', 'leaves', 'bars'].map(
    (name) => `${name}.png`,
  );
  const scene = parse(FULL);
  expect(imagePaths(scene)).toEqual(paths);
  expect(imagePaths(mapImagePaths(scene, (path) => `art/${path}`))).toEqual(paths.map((path) => `art/${path}`));
  expect(mapImagePaths(scene, (path) => path)).toBe(scene);
});

describe('a transform', () => {
  const moved = (fields, matrix) =>
    light(
      transformEach(updateLight(yard(), 'moon', fields), () => matrix, SIZES),
      'moon',
    );
  const QUARTER = [0, 1, -1, 0, 0, 0];

  test('turns and mirrors a spot, and leaves a round light without a direction', () => {
    expect(moved({ cone: 40, direction: 20 }, QUARTER).direction).toBe(110);
    expect(moved({ cone: 40, direction: 20 }, [-1, 0, 0, 1, 0, 0]).direction).toBe(160);
    expect(moved({ length: 40, direction: 20 }, [-1, 0, 0, 1, 0, 0]).direction).toBe(160);
    expect(moved({ cone: 40, direction: 270 }, [1, 0, 0, 1, 5, 0]).direction).toBe(270);
    expect(moved({}, QUARTER)).not.toHaveProperty('direction');
  });

  test('takes the ends of a line where it takes any point', () => {
    // From (-5, 5) to (5, -5), stretched to run from (-20, 5) to (20, -5).
    const line = moved({ length: Math.hypot(10, 10), direction: 45, sourceRadius: 3 }, [4, 0, 0, 1, 0, 0]);
    expect(line.length).toBeCloseTo(Math.hypot(40, 10));
    expect(line.direction).toBeCloseTo((Math.atan2(40, 10) * 180) / Math.PI);
    expect(line.sourceRadius).toBe(6);
  });

  test('of a sprite turns the spot that is attached to it', () => {
    const scene = updateSprite(updateLight(yard(), 'flame', { cone: 30 }), 'post', { rotation: 35 }, SIZES);
    expect(light(scene, 'flame').direction).toBe(35);
  });
});

test('a preset gives its lights an animation, and takes it away again', () => {
  let scene = createPreset(updateLight(yard(), 'moon', { animation: FLICKER, cone: 70 }), 'moon', 'Fire', 'fire');
  scene = reread(applyPreset(updateLight(scene, 'flame', { negative: true, group: 'hall' }), ids('flame'), 'fire'));
  expect(light(scene, 'flame')).toMatchObject({ animation: FLICKER, cone: 70, group: 'hall' });
  expect(light(scene, 'flame')).not.toHaveProperty('negative');
  scene = updateLight(scene, 'moon', { animation: undefined });
  expect(light(applyLightToPreset(scene, 'moon'), 'flame')).not.toHaveProperty('animation');
});

test('instances follow their prefab in their own frame, and keep their overrides', () => {
  let scene = createPrefab(updateLight(yard(), 'flame', { cone: 30 }), ids('post'), SIZES, { id: 'lamp' });
  scene = updateSprite(placePrefab(scene, 'lamp', 'ground', [0, 0], 'twin'), 'twin', { rotation: 90 }, SIZES);
  scene = updateLight(scene, lightOn(scene, 'twin').id, { group: 'east' });
  scene = updateSprite(updateLight(scene, 'flame', { direction: 10, animation: FLICKER }), 'post', {
    normalMap: 'n.png',
  });
  scene = applyToPrefab(scene, 'post', SIZES);
  expect(lightOn(scene, 'twin')).toMatchObject({ direction: 100, animation: FLICKER, group: 'east' });
  expect(sprite(scene, 'twin').normalMap).toBe('n.png');
});

test('zones are moved, reshaped, copied, restacked and removed', () => {
  let scene = addZones(
    yard(),
    ['a', 'b'].map((id) => createZone({ id, points: TRIANGLE })),
  );
  scene = moveVertex(moveEntities(scene, ids('a'), [5, 1]), 'a', { ring: 0, index: 2 }, [7, 70]);
  expect(scene.zones.map(({ points }) => points)).toEqual([
    [
      [5, 1],
      [35, 1],
      [7, 70],
    ],
    TRIANGLE,
  ]);
  scene = reorderSprites(copyEntities(scene, new Map([['b', 'c']])), ids('a'), 'front');
  expect(removeEntities(scene, ids('b')).zones.map(({ id }) => id)).toEqual(['c', 'a']);
});

test('a paste brings zones, cookies and groups, and leaves a group that is in use as it is', () => {
  const text = copyToText(parse(FULL), ids('cave', 'spot'), '/game/levels/a.gloam.json');
  const { scene } = pasteText(yard(), text, { offset: [2, 3], scenePath: '/game/b.gloam.json' });
  expect(scene.zones[0].points[1]).toEqual([32, 3]);
  expect(scene.groups).toEqual(FULL.groups);
  expect(imagePaths(scene)).toContain('levels/leaves.png');
  expect(pasteText(joinGroup(yard(), ids('moon'), 'neon'), text).scene.groups).toEqual([]);
});

test('a group is renamed and removed with its lights, those of prefabs too', () => {
  let scene = joinGroup(yard(), ids('flame', 'base'), 'hall');
  scene = updateGroup(createPrefab(scene, ids('post'), SIZES), 'hall', { tint: '#ff0000' });
  const groupsOf = ({ lights, prefabs, groups }) => [lights[0].group, prefabs[0].lights[0].group, groups[0]?.name];
  expect(groupsOf(renameGroup(scene, 'hall', 'nave'))).toEqual(['nave', 'nave', 'nave']);
  expect(groupsOf(removeGroup(scene, 'hall'))).toEqual([undefined, undefined, undefined]);
  expect(() => renameGroup(joinGroup(scene, ids('moon'), 'sky'), 'hall', 'sky')).toThrow('already');
  expect(() => renameGroup(scene, 'hall', 'sun')).toThrow('reserved');
});

test('the hulls of solid tiles take the inside of their layer', () => {
  const { tiles } = createLayer({
    tiles: { grid: { cellSize: [8, 8] }, solid: true, chunks: [{ x: 0, y: 0, cells: ['1 1'] }] },
  });
  const hullOf = (fields) =>
    withTileHulls(reread(createScene({ layers: [{ id: 'walls', tiles: { ...tiles, ...fields } }] }))).hulls[0];
  expect(hullOf({}).inside).toBeUndefined();
  expect(hullOf({ inside: 'fade', depth: 6 })).toMatchObject({ inside: 'fade', depth: 6 });
});
