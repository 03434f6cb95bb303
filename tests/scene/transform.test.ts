import { describe, expect, test } from 'vitest';
import { applyAffine, compose, rotationAbout, scalingAbout } from '../../shared/geometry/affine';
import { attach, detach } from '../../shared/scene/attachments';
import { createLayer, createScene, createSprite } from '../../shared/scene/create';
import {
  copyEntities,
  EditError,
  moveEntities,
  removeEntities,
  removeLayer,
  updateEntities,
  updateLayer,
  updateSprite,
} from '../../shared/scene/edits';
import { moveToLayer, reorderSprites } from '../../shared/scene/order';
import { spriteMatrix } from '../../shared/scene/sprite';
import { moveEach, transformEach } from '../../shared/scene/transform';
import { hullOn, ids, light, lightOn, SIZES, sprite, yard } from './yard';

const transformEntities = (scene, chosen, matrix, sizes) =>
  transformEach(scene, (id) => (chosen.has(id) ? matrix : undefined), sizes, chosen);

describe('transforms', () => {
  test('carry every pixel of a sprite, and its light, to where the matrix says', () => {
    const size = SIZES.get('art/post.png');
    for (const rotation of [0, 30, 200]) {
      for (const factors of [
        [1, 1],
        [-1, 1],
        [1, -1],
        [-2, -2],
        [3, -3],
      ] as const) {
        for (const turn of [0, 90, -47]) {
          const before = updateSprite(yard(), 'post', { rotation, flipY: turn === 90 }, SIZES);
          const matrix = compose(rotationAbout([3, 8], turn), scalingAbout([20, -5], factors));
          const after = transformEntities(before, ids('post'), matrix, SIZES);
          const wanted = [
            ...compose(matrix, spriteMatrix(sprite(before, 'post'), size)),
            ...applyAffine(matrix, light(before, 'flame').position),
          ];
          const actual = [...spriteMatrix(sprite(after, 'post'), size), ...light(after, 'flame').position];
          actual.forEach((value, index) => expect(value).toBeCloseTo(wanted[index] ?? NaN, 4));
        }
      }
    }
  });

  test('a mirror sets the flip of its own axis and turns nothing', () => {
    const mirrored = (x: number, y: number) =>
      sprite(transformEntities(yard(), ids('post'), scalingAbout([0, 0], [x, y]), SIZES), 'post');
    expect(mirrored(-1, 1)).toMatchObject({ position: [-140, 50], rotation: 0, flipX: true, flipY: false });
    expect(mirrored(1, -1)).toMatchObject({ position: [100, -70], rotation: 0, flipX: false, flipY: true });
  });

  test('scale regions and selected lights, but not a light that only follows', () => {
    const scene = transformEntities(yard(), ids('post', 'moon', 'gate'), scalingAbout([0, 0], [2, 2]), SIZES);
    expect(light(scene, 'moon')).toMatchObject({ position: [14, 18], radius: 500 });
    expect(light(scene, 'flame')).toMatchObject({ position: [210, 104], radius: 80 });
    expect(scene.markers[0]).toMatchObject({ position: [20, 40], size: [60, 20] });
  });

  test('a quarter turn stands a region on end', () => {
    const scene = transformEntities(yard(), ids('gate'), rotationAbout([0, 0], 90), SIZES);
    expect(scene.markers[0]).toMatchObject({ position: [-30, 10], size: [10, 30] });
  });

  test('refuse what could not be saved', () => {
    expect(() => transformEntities(yard(), ids('post'), scalingAbout([0, 0], [0, 1]), SIZES)).toThrow(/zero/);
    expect(() => transformEntities(yard(), ids('moon'), scalingAbout([0, 0], [1e4, 1e4]), SIZES)).toThrow(/limit/);
    expect(() => updateEntities(yard(), ids('moon'), () => ({ radius: -1 }))).toThrow(/radius: expected more than 0/);
    expect(() => updateEntities(yard(), ids('gate'), () => ({ radius: 5 }))).toThrow(EditError);
  });
});

describe('what is attached', () => {
  test('moves once, whether or not it is selected too', () => {
    const before = yard();
    for (const after of [
      moveEntities(before, ids('post'), [3, 4]),
      moveEntities(before, ids('post', 'flame', 'base'), [3, 4]),
      moveEach(
        before,
        new Map([
          ['post', [3, 4]],
          ['flame', [50, 50]],
        ]),
      ),
      updateSprite(before, 'post', { position: [103, 54] }),
    ]) {
      expect(light(after, 'flame').position).toEqual([108, 56]);
      expect(hullOn(after, 'post').points[1]).toEqual([133, 54]);
      expect(light(after, 'moon')).toBe(light(before, 'moon'));
    }
  });

  test('follows typed values, and ignores those that move nothing', () => {
    const before = yard();
    const flame = (patch: object) => light(updateSprite(before, 'post', patch, SIZES), 'flame').position;
    expect(flame({ flipX: true })).toEqual([135, 52]);
    expect(flame({ rotation: 90 })).toEqual([128, 45]);
    expect(flame({ scale: [2, 3] })).toEqual([110, 56]);
    expect(updateSprite(before, 'post', { tint: '#ff0000' }).hulls).toBe(before.hulls);
    expect(updateEntities(before, ids('post', 'flame'), ({ value }) => ({ ...value }))).toBe(before);
  });

  test('is copied with its sprite, and freed when copied alone', () => {
    const scene = copyEntities(yard(), new Map([['post', 'twin']]));
    expect(new Set([lightOn(scene, 'twin').id, hullOn(scene, 'twin').id, 'flame', 'base']).size).toBe(4);
    expect(light(copyEntities(yard(), new Map([['flame', 'spark']])), 'spark')).not.toHaveProperty('attachedTo');
  });

  test('is deleted with its sprite or layer, unless detached', () => {
    for (const scene of [removeEntities(yard(), ids('post')), removeLayer(yard(), 'ground')]) {
      expect([...scene.lights, ...scene.hulls].map(({ id }) => id)).toEqual(['moon']);
    }
    expect(removeEntities(detach(yard(), ids('post')), ids('post')).lights).toHaveLength(2);
  });

  test('never hangs on a sprite in screen space', () => {
    const moved = moveToLayer(yard(), ids('post'), 'hud');
    expect(moved.layers.map(({ sprites }) => sprites.length)).toEqual([0, 1]);
    for (const scene of [moved, updateLayer(yard(), 'ground', { plane: 'foreground', space: 'screen' })]) {
      expect(light(scene, 'flame').attachedTo).toBeUndefined();
      expect(() => attach(scene, ids('moon'), 'post')).toThrow(/screen space/);
    }
  });
});

test('sprites restack within their layer', () => {
  const sprites = ['a', 'b', 'c', 'd', 'e', 'f'].map((id) => createSprite({ id, image: 'x.png' }));
  const scene = createScene({ layers: [createLayer({ sprites })] });
  const orders = (['front', 'forward', 'backward', 'back'] as const).map((to) =>
    reorderSprites(scene, ids('b', 'c', 'f'), to)
      .layers[0]?.sprites.map(({ id }) => id)
      .join(''),
  );
  expect(orders).toEqual(['adebcf', 'adbcef', 'bcadfe', 'bcfade']);
  expect(reorderSprites(scene, ids('f'), 'forward')).toBe(scene);
});
