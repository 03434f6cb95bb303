import { expect, test } from 'vitest';
import { readList } from '../../shared/scene/quick-list';
import { hullSchema, lightSchema } from '../../shared/scene/schema';

const RING = [
  [0, 0],
  [4, 1],
  [2, 5],
];
const VALUES = [
  null,
  true,
  0,
  -1,
  0.5,
  300,
  2e9,
  '',
  'live',
  'lit',
  '#10ff20',
  [],
  [1, 2],
  [1, 2e9],
  [1, 2, 3],
  [[1, 2]],
  RING,
  [RING],
  {},
  { phase: 0.5 },
];

test.each([
  ['lights', lightSchema, { id: 'a', position: [1, 2] }],
  ['hulls', hullSchema, { id: 'a', points: RING }],
])('the quick reader of %s agrees with the schema on every field', (_, schema, plain) => {
  for (const key of [...Object.keys(schema.shape), 'unknown', 'constructor']) {
    const { [key]: dropped, ...without } = plain;
    for (const entity of [without, ...VALUES.map((value) => ({ ...plain, [key]: value }))]) {
      const list = [plain, entity, entity];
      expect(readList(schema, list), JSON.stringify(entity)).toStrictEqual(schema.array().safeParse(list).data);
    }
  }
});
