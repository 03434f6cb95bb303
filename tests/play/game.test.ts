import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createGame, viewCorner } from '../../renderer/play/game';
import { PLAYER_RADIUS, Walls } from '../../renderer/play/walls';
import { createLevel } from '../../renderer/runtime';
import { distanceToOutline, encloses } from '../../shared/geometry/polygon';
import { parseScene } from '../../shared/scene/parse';
import { box } from '../export/proof';

const sceneOf = (fields) => parseScene(JSON.stringify({ version: 1, size: [400, 300], ...fields }));

function wallsOf(hulls) {
  const walls = new Walls();
  const scene = sceneOf({ hulls });
  walls.sync(scene.hulls);
  return { walls, scene };
}

test('no walk, however fast, leaves a room with thin walls and sharp corners', () => {
  const points = [
    [0, 0],
    [300, 20],
    [90, 60],
    [260, 200],
    [40, 90],
    [10, 240],
  ];
  const { walls } = wallsOf([{ points }]);
  const move = fc.tuple(fc.integer({ min: -400, max: 400 }), fc.integer({ min: -400, max: 400 }));
  const staysIn = (moves) => {
    let at = [40, 40];
    for (const by of moves) {
      at = walls.walk(at, by);
      expect(encloses([points], at)).toBe(true);
      expect(distanceToOutline(at, points, true)).toBeGreaterThanOrEqual(PLAYER_RADIUS - 1e-9);
    }
  };
  fc.assert(fc.property(fc.array(move, { minLength: 4 }), staysIn), { seed: 6, numRuns: 60 });
});

test('the player slides along a wall, and starts outside solid hulls', () => {
  const { walls, scene } = wallsOf([{ points: box(100, 0, 80, 300), solid: true }]);
  const [x, y] = walls.walk([80, 50], [60, 40]);
  expect(x).toBeCloseTo(100 - PLAYER_RADIUS, 1);
  expect(y).toBeCloseTo(90);
  const [placed] = walls.placeNear([120, 150], scene.hulls);
  expect(placed).toBeLessThanOrEqual(100 - PLAYER_RADIUS);
  expect(placed).toBeGreaterThan(70);
});

test("the game starts at a map's player, unless there is a spawn", async () => {
  const markers = [
    { type: 'EnemySpawn', position: [300, 20] },
    { type: 'Player', position: [40, 60], size: [20, 30] },
  ];
  const layers = [{ sprites: [{ image: 'hero.png', source: [0, 0, 60, 80] }] }];
  const startOf = async (markers) =>
    (await createGame(createLevel(sceneOf({ markers, layers }), new Map()), [0, 0])).position;
  expect(await startOf(markers)).toEqual([50, 75]);
  expect(await startOf([...markers, { type: 'spawn', position: [9, 7] }])).toEqual([9, 7]);
});

test('the hero carries its torch through a door, which will not close on it', async () => {
  const sprites = [
    { id: 'floor', image: 'floor.png', scale: [9, 9] },
    { id: 'hero', image: 'hero.png', position: [42, 80], source: [0, 0, 16, 24] },
    { id: 'planks', image: 'door.png', position: [100, 70], opacity: 0.8 },
  ];
  const scene = sceneOf({
    markers: [{ type: 'spawn', position: [50, 100] }],
    lights: [{ id: 'torch', position: [56, 90], attachedTo: 'hero', mode: 'live' }],
    hulls: [
      { id: 'body', points: box(44, 96, 12, 8), solid: true, attachedTo: 'hero' },
      { id: 'door', points: box(100, 70, 20, 60), solid: true, door: 'closed', attachedTo: 'planks' },
    ],
    layers: [{ sprites }],
  });
  const level = createLevel(scene, new Map());
  const game = await createGame(level, [0, 0]);
  const sprite = (id) => level.scene.layers[0].sprites.find((candidate) => candidate.id === id);
  expect([game.position, game.door]).toEqual([[50, 100], undefined]);

  game.step([1, 0], 1);
  expect(game.position[0]).toBeCloseTo(94, 1);
  expect(level.lightAt(140, 100).light).toEqual([0, 0, 0]);
  game.useDoor();
  expect(sprite('planks').opacity).toBe(0);
  expect(level.lightAt(140, 100).light[0]).toBeGreaterThan(0.5);

  game.step([1, 0], 0.08);
  expect(game.position[0]).toBeCloseTo(110, 0);
  expect(game.door).toBeUndefined();
  game.step([1, 0], 0.12);
  game.useDoor();
  game.step([-1, 0], 1);
  expect(game.position[0]).toBeCloseTo(126, 1);
  expect(sprite('planks').opacity).toBe(0.8);
  expect(sprite('hero')).toMatchObject({ position: [expect.closeTo(118, 1), 80], flipX: true });
  expect(level.scene.lights).toMatchObject([{ position: game.position }]);
});

test('the camera stays within the scene, but never loses the player', () => {
  const scene = sceneOf({ origin: [-100, 20], gameCamera: [200, 400] });
  expect(viewCorner(scene, [60, 100])).toEqual([-40, -30]);
  expect(viewCorner(scene, [-60, 100])).toEqual([-100, -30]);
  expect(viewCorner(scene, [-500, 100])[0]).toBe(-524);
});
