import { describe, expect, test } from 'vitest';
import { attach } from '../../shared/scene/attachments';
import { copyToText, pasteText } from '../../shared/scene/clipboard';
import { createScene } from '../../shared/scene/create';
import {
  EditError,
  moveEntities,
  removeEntities,
  updateHull,
  updateLight,
  updateSprite,
} from '../../shared/scene/edits';
import { imagePaths, mapImagePaths, rebasePath } from '../../shared/scene/images';
import { parseScene } from '../../shared/scene/parse';
import {
  applyToPrefab,
  createPrefab,
  placePrefab,
  removePrefab,
  revertToPrefab,
  unlinkPrefab,
} from '../../shared/scene/prefabs';
import {
  applyLightToPreset,
  applyPreset,
  removePreset,
  resetOverrides,
  updatePreset,
} from '../../shared/scene/presets';
import { parseProject, serialiseProject } from '../../shared/scene/project';
import { projectToSave, syncProject } from '../../shared/scene/project-merge';
import type { Scene } from '../../shared/scene/schema';
import { serialiseScene } from '../../shared/scene/serialise';
import { hullOn, ids, light, lightOn, SIZES, sprite, yard } from './yard';

/** The post as a prefab with a torch, and a second instance, flipped, at (300, 200). */
function street(): Scene {
  const made = createPrefab(applyPreset(yard(), ids('flame'), 'torch'), ids('post'), SIZES, { id: 'p' });
  return updateSprite(placePrefab(made, 'p', 'ground', [300, 200], 'second'), 'second', { flipX: true }, SIZES);
}

describe('presets', () => {
  const lit = updateLight(applyPreset(yard(), ids('flame', 'moon'), 'candle'), 'moon', { radius: 33 });

  test('a built-in joins the scene once, on first use', () => {
    expect(lit.presets.map(({ id }) => id)).toEqual(['candle']);
    expect(applyPreset(lit, ids('flame'), 'candle')).toBe(lit);
    expect(() => applyPreset(lit, ids('flame'), 'neon')).toThrow('There is no preset "neon"');
  });

  test('an edit reaches every value that is not overridden', () => {
    const scene = updatePreset(lit, 'candle', { radius: 150, color: '#112233' });
    expect(light(scene, 'flame')).toMatchObject({ radius: 150, color: '#112233' });
    expect(light(scene, 'moon')).toMatchObject({ radius: 33, color: '#112233' });
    expect(light(resetOverrides(scene, ids('moon')), 'moon').radius).toBe(150);
    expect(light(applyLightToPreset(scene, 'moon'), 'flame').radius).toBe(33);
    expect(() => updatePreset(lit, 'candle', { power: -1 })).toThrow(EditError);
  });

  test('edits and removal reach the lights of prefabs', () => {
    const scene = removePreset(updatePreset(street(), 'torch', { power: 2 }), 'torch');
    for (const each of [lightOn(scene, 'second'), scene.prefabs[0]?.lights[0]]) {
      expect(each?.power).toBe(2);
      expect(each).not.toHaveProperty('preset');
    }
  });
});

describe('prefabs', () => {
  test('are read upright off a turned sprite, with the lights selected beside it', () => {
    const turned = updateSprite(yard(), 'post', { rotation: 90 }, SIZES);
    const [prefab] = createPrefab(turned, ids('post', 'moon'), SIZES).prefabs;
    expect(prefab?.name).toBe('post');
    expect(prefab?.lights.map(({ position }) => position)).toEqual([
      [5, 2],
      [-31, 123],
    ]);
    expect(() => createPrefab(turned, ids('moon'), SIZES)).toThrow(/one sprite/);
  });

  test('applying one instance updates the others in their own frames, and keeps ids and overrides', () => {
    let scene = street();
    const { id, position } = lightOn(scene, 'second');
    expect(position).toEqual([335, 202]);
    scene = updateLight(scene, id, { color: '#00ff00' });
    scene = updateLight(moveEntities(scene, ids('flame'), [2, 1]), 'flame', { color: '#ff0000', power: 3 });
    scene = removeEntities(updateSprite(scene, 'post', { tint: '#808080' }), ids('base'));
    scene = applyToPrefab(scene, 'post', SIZES);
    expect(lightOn(scene, 'second')).toMatchObject({ id, position: [333, 203], color: '#00ff00', power: 3 });
    expect(sprite(scene, 'second')).toMatchObject({ position: [300, 200], flipX: true, tint: '#808080' });
    expect(scene.hulls).toEqual([]);
    expect(lightOn(revertToPrefab(scene, ids('second'), SIZES), 'second')).toMatchObject({ id, color: '#ff0000' });
  });

  test("an instance keeps its hull's own height", () => {
    const taller = updateHull(street(), 'base', { height: 90 });
    const scene = applyToPrefab(updateSprite(taller, 'second', { opacity: 0.5 }), 'second', SIZES);
    expect(sprite(scene, 'post').opacity).toBe(0.5);
    expect(hullOn(scene, 'post').height).toBe(90);
  });

  test('applying a flipped instance flips nothing else', () => {
    const before = street();
    expect(applyToPrefab(before, 'second', SIZES)).toBe(before);
    const scene = applyToPrefab(attach(before, ids('moon'), 'second'), 'second', SIZES);
    const positions = scene.lights.filter(({ attachedTo }) => attachedTo === 'post').map(({ position }) => position);
    expect(positions.sort()).toEqual([
      [105, 52],
      [433, -141],
    ]);
  });

  test('a part added to one instance outlives an update, but not a revert', () => {
    const extra = attach(updateLight(street(), 'flame', { power: 3 }), ids('moon'), 'second');
    const scene = applyToPrefab(extra, 'post', SIZES);
    expect(light(scene, 'moon')).toBe(light(extra, 'moon'));
    expect(revertToPrefab(scene, ids('second'), SIZES).lights.map(({ id }) => id)).not.toContain('moon');
  });

  test('an unlinked instance keeps its parts and follows no more', () => {
    const scene = updateLight(unlinkPrefab(street(), ids('second')), 'flame', { power: 3 });
    expect(lightOn(applyToPrefab(scene, 'post', SIZES), 'second').power).toBe(1.3);
    expect(sprite(removePrefab(scene, 'p'), 'post')).not.toHaveProperty('prefab');
  });

  test('their images are listed and relinked with no instance left', () => {
    const scene = removeEntities(street(), ids('post', 'second'));
    expect(imagePaths(mapImagePaths(scene, () => 'new/post.png'))).toEqual(['new/post.png']);
  });
});

describe('files', () => {
  test('markers, presets and prefabs round-trip, and are left out when there are none', () => {
    const scene = street();
    const text = serialiseScene(scene);
    expect(parseScene(text)).toEqual(scene);
    expect(serialiseScene(parseScene(text))).toBe(text);
    expect(text).toContain('\n    { "id": "gate", "type": "trigger", "position": [10, 20], "size": [30, 10] }\n');
    expect(serialiseScene(createScene())).not.toMatch(/markers|presets|prefabs/);
  });

  const parse = (fields: object): Scene => parseScene(JSON.stringify({ version: 1, size: [9, 9], ...fields }));

  test('links that name nothing are dropped, and values kept', () => {
    const scene = parse({
      lights: [{ position: [1, 2], radius: 7, preset: 'gone', attachedTo: 'gone' }],
      layers: [{ sprites: [{ image: 'a.png', prefab: 'gone' }] }],
    });
    expect(serialiseScene(scene)).not.toContain('gone');
    expect(scene.lights[0]?.radius).toBe(7);
  });

  test('markers share the ids of entities, and presets have their own', () => {
    const lights = [{ id: 'a', position: [0, 0], preset: 'a' }];
    expect(parse({ lights, presets: [{ id: 'a' }] }).lights[0]?.preset).toBe('a');
    expect(() => parse({ lights, markers: [{ id: 'a', position: [0, 0] }] })).toThrow(/markers\[0\] and lights\[0\]/);
    expect(() => parse({ presets: [{ id: 'a' }, { id: 'a' }] })).toThrow(/Duplicate id "a"/);
    expect(() => parse({ prefabs: [{ sprite: { image: 'a.png' }, lights: [{}] }] })).toThrow(
      'prefab "prefab-0" (prefabs[0]), lights[0].position',
    );
  });

  test('a project carries changes from one scene to another', () => {
    const before = street();
    const shared = (scene: Scene) => parseProject(serialiseProject(projectToSave(scene, projectToSave(before))));
    expect(syncProject(before, undefined, shared(before), SIZES)).toBe(before);
    const moved = moveEntities(updatePreset(before, 'torch', { radius: 99 }), ids('flame'), [2, 1]);
    const scene = syncProject(before, undefined, shared(applyToPrefab(moved, 'post', SIZES)), SIZES);
    expect(lightOn(scene, 'second')).toMatchObject({ radius: 99, position: [333, 203] });
    expect(() => parseProject(serialiseScene(before))).toThrow(/not a project/);
    expect(() => parseProject('{"version": 2}')).toThrow(/project has version 2/);
  });

  test.each([
    ['art/a.png', '/g/one/a.json', '/g/two/b.json', '../one/art/a.png'],
    ['../art/a.png', '/g/one/a.json', '/g/p.json', 'art/a.png'],
    ['a.png', 'C:\\g\\a.json', 'C:\\g\\one\\b.json', '../a.png'],
  ])('%s beside %s is found from %s', (path, from, to, wanted) => {
    expect(rebasePath(path, from, to)).toBe(wanted);
  });
});

describe('the clipboard', () => {
  const text = copyToText(street(), ids('post', 'gate'), '/game/town/a.gloam.json');

  test('takes parts, presets, prefabs and images to a scene in another folder', () => {
    const target = createScene();
    const options = { layerId: target.layers[0]?.id, offset: [1, 2], scenePath: '/game/b.gloam.json' } as const;
    const {
      scene,
      ids: [id = '', markerId],
    } = pasteText(target, text, options);
    expect(scene.layers[0]?.sprites).toMatchObject([{ id, prefab: 'p', position: [101, 52] }]);
    expect(lightOn(scene, id)).toMatchObject({ preset: 'torch', position: [106, 54] });
    expect(hullOn(scene, id).id).not.toBe('base');
    expect(scene.markers).toMatchObject([{ id: markerId, position: [11, 22] }]);
    expect(imagePaths(scene)).toEqual(['town/art/post.png']);
    expect(parseScene(serialiseScene(scene))).toEqual(scene);
  });

  test("follows the scene's own preset, and centres on a point", () => {
    const target = updatePreset(street(), 'torch', { radius: 99 });
    const {
      scene,
      ids: [id = ''],
    } = pasteText(target, text, { centre: [0, 0], sizes: SIZES });
    expect(lightOn(scene, id)).toMatchObject({ radius: 99, position: [30, 7] });
    expect(scene.presets).toBe(target.presets);
    expect(parseScene(serialiseScene(scene))).toEqual(scene);
  });

  test('refuses other text', () => {
    expect(() => pasteText(yard(), 'hello')).toThrow(/nothing copied from Gloam/);
    expect(() => pasteText(yard(), text.slice(0, -20))).toThrow(EditError);
  });
});
