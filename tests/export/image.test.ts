import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode } from 'fast-png';
import { expect, test } from 'vitest';
import { bakeScene } from '../../electron/services/bake/bake';
import { inThisThread } from '../../electron/services/bake/pool';
import { parseScene } from '../../shared/scene/parse';
import { project, sceneText } from '../host/project';
import { editorPicture, exportLevel, LEVEL, shareWithin, writeLevel } from './proof';

const levelWith = (changes) => writeLevel(project({}).path('.'), changes);
const pictureIn = (folder) => decode(readFileSync(join(folder, 'light.png')));
const idsOf = (warnings, words) => warnings.filter(({ message }) => message.includes(words)).map(({ id }) => id);

/** The function that the docs page gives. */
const multiply = new Function(
  `${/```js\n([^]*?)```/.exec(readFileSync(new URL('../../docs/engines/image.md', import.meta.url), 'utf8'))[1]}; return multiply;`,
)();

test("the art times the picture is the editor's, with ambient, zones, groups and live lights", async () => {
  const lights = LEVEL.lights.map((light) => ({ ...light, power: Math.min(light.power, 0.7) }));
  const file = levelWith({ lights, layers: LEVEL.layers.slice(0, 2) });
  const [lit, art] = await Promise.all([editorPicture(file), editorPicture(file, { view: 'unlit' })]);
  for (const bits of [8, 16]) {
    const { folder, warnings } = await exportLevel(file, { target: 'image', bits, bakeLive: true });
    const info = JSON.parse(readFileSync(join(folder, 'light.json'), 'utf8'));
    const light = pictureIn(folder);
    expect([light.depth, light.channels, info.bits, info.markers[0].properties]).toEqual([bits, 3, bits, { lives: 3 }]);
    const rgba = art.rgba.slice();
    multiply({ data: rgba, width: art.width, height: art.height }, LEVEL.origin, light.data, info);
    expect(shareWithin({ ...art, rgba }, lit)).toBeGreaterThan(0.99);
    expect(warnings.map(({ id }) => id)).toEqual(['gate']);
  }
});

test('16 bits hold the light unrounded, across pages and at a coarser texel', async () => {
  const lights = [{ position: [2040, 10], radius: 400, power: 0.5 }];
  const lighting = { ambient: '#000000', blur: 0, texelSize: 2 };
  const file = levelWith({ origin: [0, 0], size: [2300, 21], lighting, lights, zones: [], hulls: [] });
  const { width, height, data } = pictureIn((await exportLevel(file, { target: 'image', bits: 16 })).folder);
  expect([width, height]).toEqual([1150, 11]);
  for (let i = 800; i < width; i++) {
    const t = Math.min(1, Math.hypot(2 * i + 1 - 2040, 7 - 10) / 400);
    expect(Math.abs(data[3 * (3 * width + i)] / 65535 - 0.5 * (1 - 3 * t * t + 2 * t ** 3))).toBeLessThan(1e-4);
  }
});

test('live and overbright lights are named, also when they are too bright only together', async () => {
  const { warnings } = await exportLevel(levelWith({}), { target: 'image' });
  expect([idsOf(warnings, 'is live'), idsOf(warnings, 'overbright')]).toEqual([['torch', 'porch'], ['lamp']]);
  const lights = [0, 10, 200].map((x) => ({ id: `at${x}`, position: [x, 50], radius: 60, power: 0.6 }));
  const together = await exportLevel(levelWith({ lights }), { target: 'image' });
  expect(idsOf(together.warnings, 'overbright')).toEqual(['at0', 'at10']);
});

test.each(['image', 'tiled'])('cancelling stops the %s target in the middle of its picture', async (target) => {
  const { root } = project();
  const cancel = new AbortController();
  let places = 0;
  const bakers = async () => {
    const { openLane, total } = await inThisThread();
    return { openLane, lanes: 1, total: (job) => (places++, cancel.abort(), total(job)) };
  };
  const scene = parseScene(sceneText({ size: [24, 4000], export: { target } }));
  const request = { scene, sceneFolder: root, outFolder: root, bakers, signal: cancel.signal };
  await expect(bakeScene(request)).rejects.toThrow('aborted');
  expect([places, readdirSync(root)]).toEqual([1, []]);
});

test('a picture past the limit is refused before anything is baked', async () => {
  const failure = await exportLevel(levelWith({ size: [40000, 40000] }), { target: 'image' }).catch((error) => error);
  expect(failure.stderr).toContain('over the limit of 32768');
});
