import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';
import { expect, test } from 'vitest';
import { godot4 } from '../../shared/formats/export/godot/godot';
import { parseScene } from '../../shared/scene/parse';
import { project, sceneText } from '../host/project';
import { box, exportLevel } from './proof';

test('lights that pass maxLuminosity only together get a warning, where Godot adds them up', () => {
  const warnings = (second, hulls = []) => {
    const lights = [
      { id: 'lamp', position: [20, 20], radius: 90, power: 2 },
      { position: [44, 20], radius: 90, power: 1.5, ...second },
    ];
    return godot4.check(parseScene(sceneText({ lights, hulls, lighting: { blur: 0 } })), { target: 'godot4' });
  };
  const warned = [{ id: 'lamp', message: expect.stringContaining('add up past maxLuminosity') }];
  expect(warnings({ mode: 'live' })).toEqual(warned);
  expect(warnings({ group: 'alarm' })).toEqual(warned);
  expect(warnings({})).toEqual([]);
  expect(warnings({ mode: 'live' }, [{ points: box(31, -99, 2, 300) }])).toEqual([]);
});

test.each([
  [
    'a.jpg',
    encodeJpeg({ width: 8, height: 8, data: Array(64).fill([200, 100, 50, 255]).flat() }, 100).data,
    [200, 100, 50],
  ],
  ['a.webp', Buffer.from('UklGRhoAAABXRUJQVlA4TA4AAAAvAAAAEChZkSvTmQIAAA==', 'base64'), [40, 20, 10]],
])("a live light's cookie %s tints its texture", async (cookie, bytes, color) => {
  const lights = [{ position: [20, 12], radius: 30, mode: 'live', cookie }];
  const level = project({ [cookie]: bytes, 'a.gloam.json': sceneText({ lights }) });
  const { folder } = await exportLevel(level.path('a.gloam.json'), { target: 'godot4' });
  const { data, width, height } = decode(readFileSync(join(folder, 'godot/lamp-1.png')));
  const middle = 3 * ((height / 2) * width + width / 2);
  expect([...data.subarray(middle, middle + 3)]).toEqual(color.map((byte) => expect.closeTo(byte, -0.5)));
});
