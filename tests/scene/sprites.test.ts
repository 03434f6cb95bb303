import { expect, it } from 'vitest';
import { createLayer, createScene, createSprite } from '../../shared/scene/create';
import { imagePaths, mapImagePaths } from '../../shared/scene/images';
import { spriteCorners } from '../../shared/scene/sprite';

const sprite = (fields) => createSprite({ image: 'a.png', position: [10, 20], ...fields });

it('sizes a sprite by its source, else its image, else the placeholder', () => {
  expect(spriteCorners(sprite({ scale: [2, 3], source: [1, 1, 4, 5] }), [30, 10])[2]).toEqual([18, 35]);
  expect(spriteCorners(sprite({ scale: [2, 3] }), [30, 10])[2]).toEqual([70, 50]);
  expect(spriteCorners(sprite({}), undefined)[2]).toEqual([74, 84]);
});

it('turns a sprite clockwise about its centre', () => {
  const corners = spriteCorners(sprite({ rotation: 90 }), [30, 10]);
  expect(corners.flat()).toEqual([30, 10, 30, 40, 20, 40, 20, 10].map((value) => expect.closeTo(value, 9)));
});

it('lists and renames images, hidden layers included', () => {
  const scene = createScene({
    layers: [
      createLayer({ sprites: [sprite({ image: 'b.png' }), sprite({})] }),
      createLayer({ visible: false, sprites: [sprite({}), sprite({ image: 'c.png' })] }),
    ],
  });
  const renamed = mapImagePaths(scene, (path) => (path === 'b.png' ? path : `art/${path}`));
  expect(imagePaths(scene)).toEqual(['b.png', 'a.png', 'c.png']);
  expect(imagePaths(renamed)).toEqual(['b.png', 'art/a.png', 'art/c.png']);
  expect(renamed.layers[0].sprites[0]).toBe(scene.layers[0].sprites[0]);
});
