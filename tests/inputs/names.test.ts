import { readdirSync } from 'node:fs';
import { parseXml } from '@rgrove/parse-xml';
import { expect, test } from 'vitest';
import { exportSchema } from '../../shared/scene/export-schema';
import { bakeScene } from '../../electron/services/bake/bake';
import { parseScene } from '../../shared/scene/parse';
import { sitDown } from '../app/user';
import { png, project, sceneText } from '../host/project';

/** Ends a string, a tag, a line and a section in each format that Gloam writes. */
const NAME = `"'><u id=x>&amp;]]>--> $& \\\n[node name="x"]\n../é\u0007`;
const named = (id) => ({ id: NAME + id, name: NAME, properties: { [NAME]: NAME } });
const IMAGE = `it's <u id=x> &amp; #1 %20.png`;

const SCENE = sceneText({
  properties: { [NAME]: [NAME] },
  groups: [{ name: NAME }],
  lights: [
    { ...named(1), position: [20, 12], radius: 30, group: NAME },
    { ...named(2), position: [9, 30], radius: 20, mode: 'live' },
  ],
  hulls: [
    {
      ...named(3),
      points: [
        [30, 5],
        [40, 5],
        [30, 20],
      ],
    },
  ],
  markers: [{ ...named(4), type: NAME, position: [3, 4] }],
  layers: [{ ...named(5), sprites: [{ ...named(6), image: IMAGE }] }],
});

const elementsOf = (node) => (node.type === 'element' ? [node, ...node.children.flatMap(elementsOf)] : []);

test.each(exportSchema.shape.target.unwrap().options)('names stay text in a %s export', async (target) => {
  const folder = project({ [IMAGE]: png() });
  const scene = { ...parseScene(SCENE), export: { target } };
  await bakeScene({ scene, sceneFolder: folder.root, outFolder: folder.path('out/a') });
  expect(readdirSync(folder.path('out'))).toEqual(['a']);
  expect(parseScene(folder.read('out/a/scene.json')).markers[0]).toMatchObject(named(4));

  for (const name of readdirSync(folder.path('out/a'), { recursive: true })) {
    expect(name).toMatch(/^[\w/\\.-]+$/);
    const text = /\.\w+$/.test(name) && !name.endsWith('.png') ? folder.read(`out/a/${name}`) : '';
    if (name.endsWith('.json')) JSON.parse(text);
    else if (name.endsWith('.tmx')) {
      const elements = elementsOf(parseXml(text).root);
      expect(elements.map((element) => element.name)).not.toContain('u');
      expect(elements.some(({ attributes }) => attributes.name?.startsWith(NAME.slice(0, -1)))).toBe(true);
    } else if (name.endsWith('.tscn')) {
      expect(text).toContain(JSON.stringify(NAME));
      expect(text.replace(/"(?:[^"\\\n]|\\.)*"/g, '')).not.toMatch(/"|<u id/);
    } else expect(text).not.toContain('<u id');
  }
});

test('names stay text in the editor', async () => {
  const folder = project({ [IMAGE]: png(), '<u id=x>.gloam.json': SCENE });
  const { page } = await sitDown(folder, '<u id=x>.gloam.json');
  await page.locator('.outliner .row.nested', { hasText: '<u id=x>&amp;' }).first().click();
  expect(await page.title()).toContain('<u id=x>');
  expect(await page.locator('u').count()).toBe(0);
});
