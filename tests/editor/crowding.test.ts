import { expect, test } from 'vitest';
import { firstFree, iconBox, labelPlaces, withRoom } from '../../renderer/viewport/crowding';

const at = (zoom) => ({ x: 0, y: 0, zoom });
const row = (length) => Array.from({ length }, (_, i) => ({ position: [20 * i, 0] }));

test('icons give way to earlier ones, and all become dots in a heap or a crowd', () => {
  expect(withRoom(row(40), at(1))).toHaveLength(40);
  expect(withRoom(row(4), at(0.5))).toEqual([{ position: [0, 0] }, { position: [40, 0] }]);
  expect(withRoom(row(40), at(0.5))).toBeUndefined();
  expect(withRoom(row(151), at(1))).toBeUndefined();
});

test('a label stands to the right, or to the left, or nowhere', () => {
  const places = labelPlaces(at(1), [0, 0], 50);
  const [own, right, left] = [0, 40, -40].map((x) => iconBox({ x, y: 0 }));
  expect(firstFree(places, [own])).toMatchObject({ minX: 12, maxX: 62 });
  expect(firstFree(places, [own, right])).toMatchObject({ minX: -62, maxX: -12 });
  expect(firstFree(places, [own, right, left])).toBeUndefined();
});
