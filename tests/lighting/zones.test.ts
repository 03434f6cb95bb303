import { expect, test } from 'vitest';
import { ambientAt, fillAmbient } from '../../shared/lighting/zones';
import { toRgb } from '../../shared/scene/color';
import { sceneOf, seededRandom } from '../support/random-scene';
import { referenceAmbient } from '../support/reference';

test('overlapping, self-crossing and feathered zones match brute force, at a point and over a grid', () => {
  const grid = { x: -7, y: 5, width: 31, height: 22, texelSize: 2 };
  for (let seed = 0; seed < 12; seed++) {
    const random = seededRandom(seed);
    const zones = ['#ff2000', '#1040c0', '#000000'].map((color, i) => ({
      color,
      points: Array.from({ length: 6 }, () => [90 * random() - 20, 12 * Math.floor(6 * random()) - 4.5]),
      feather: [0, 3, 14][(seed + i) % 3],
      enabled: random() < 0.9,
    }));
    const scene = sceneOf({ size: [9, 9], zones, lighting: { ambient: '#30a050' } });
    const ambient = toRgb(scene.lighting.ambient);
    const filled = new Float32Array(3 * grid.width * grid.height);
    fillAmbient(filled, grid, scene.zones, ambient);
    let worst = 0;
    for (let texel = 0; texel < grid.width * grid.height; texel++) {
      const point = [grid.x + 2 * (texel % grid.width) + 1, grid.y + 2 * Math.floor(texel / grid.width) + 1];
      const single = ambientAt(scene.zones, ambient, ...point);
      referenceAmbient(scene, point).forEach((wanted, c) => {
        worst = Math.max(worst, Math.abs(filled[3 * texel + c] - wanted), Math.abs(single[c] - wanted));
      });
    }
    expect(worst).toBeLessThan(1e-5);
  }
});
