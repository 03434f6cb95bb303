import { expect, test } from 'vitest';
import { createLight, createScene } from '../../shared/scene/create';
import { applyPreset, findPreset, removePreset, updatePreset } from '../../shared/scene/presets';
import { parseProject, serialiseProject } from '../../shared/scene/project';
import { projectToSave, syncProject } from '../../shared/scene/project-merge';

const lit = createScene({ lights: [createLight({ id: 'a', position: [1, 2] })] });
const start = applyPreset(lit, new Set(['a']), 'torch');
const saved = (...args) => parseProject(serialiseProject(projectToSave(...args)));
const synced = (scene, from, to) => syncProject(scene, from, to, new Map());
const base = saved(start);
const outside = saved(updatePreset(updatePreset(start, 'torch', { power: 2, radius: 50 }), 'lamp', { power: 3 }), base);
const mine = updatePreset(start, 'torch', { radius: 99 });

test('an unchanged project leaves the scene as it is', () => {
  expect(synced(start, base, base)).toBe(start);
  expect(synced(mine, base, base)).toBe(mine);
});

test('an outside change keeps unsaved edits, field by field', () => {
  const scene = synced(mine, base, outside);
  expect(scene.lights[0]).toMatchObject({ radius: 99, power: 2 });
  expect(findPreset(scene, 'lamp').power).toBe(3);
});

test('saving keeps newer changes to the project', () => {
  expect(saved(mine, base, outside).presets).toMatchObject([
    { id: 'torch', radius: 99, power: 2 },
    { id: 'lamp', power: 3 },
  ]);
  expect(saved(start, base, outside)).toEqual(outside);
});

test('on opening, the project wins, and what only the scene has stays', () => {
  const scene = synced(updatePreset(mine, 'candle', { power: 4 }), undefined, outside);
  expect(scene.lights[0].radius).toBe(50);
  expect(findPreset(scene, 'candle').power).toBe(4);
});

test('a removed preset leaves the project and the other scenes, until it is made again', () => {
  const without = removePreset(start, 'torch');
  expect(synced(without, base, base)).toBe(without);
  const project = saved(without, base, base);
  expect(project).toMatchObject({ presets: [], removedPresets: ['torch'] });
  for (const from of [undefined, base]) {
    const other = synced(start, from, project);
    expect([other.presets, other.lights[0].preset, other.lights[0].radius]).toEqual([[], undefined, 280]);
  }
  expect(synced(mine, base, project)).toBe(mine);
  expect(saved(start, project, project)).toEqual(base);
});

test('rules are shared only by scenes that ask to, or have none', () => {
  const linked = (foreground, fields = {}) =>
    createScene({ link: { map: 'a.tmx', rules: foreground && { foreground } }, ...fields });
  expect(saved(linked(['Roof']), base).rules).toBeUndefined();
  const project = saved(linked(['Roof'], { shareRules: true }), base);
  const taken = (scene) => synced(scene, undefined, project).link.rules.foreground;
  expect([linked(undefined), linked(['Sky'], { shareRules: true }), linked(['Sky'])].map(taken)).toEqual([
    ['Roof'],
    ['Roof'],
    ['Sky'],
  ]);
  expect(saved(start, project).rules).toEqual(project.rules);
});
