import { expect, test } from 'vitest';
import { PageStore } from '../../renderer/runtime/page-store';
import { parseEntry } from '../../renderer/ui/fields/arithmetic';
import { decodeAseprite } from '../../shared/formats/aseprite/aseprite';
import { detachLink } from '../../shared/formats/link/detach';
import { importedScene } from '../../shared/formats/link/import';
import { resolveLink } from '../../shared/formats/link/resolve';
import { readObj } from '../../shared/formats/obj/read';
import { readMap } from '../../shared/formats/readers';
import { copyToText, pasteText } from '../../shared/scene/clipboard';
import { parseScene } from '../../shared/scene/parse';
import { parseProject, serialiseProject } from '../../shared/scene/project';
import { serialiseScene } from '../../shared/scene/serialise';
import { readHeightmap } from '../../shared/world/heightmap';
import { ids, yard } from '../scene/yard';
import { mutate, mutateBytes, mutateJson, mutateText, seeded, SOAK } from './mutate';
import { ASEPRITES, HEIGHTMAPS, MANIFEST, MAPS, MODEL, PROJECT, SCENES } from './samples';

const ROUNDS = SOAK ? 2000 : 60;
/** Hundreds of times what any of these inputs needs: they catch work that follows a number in the file. */
const CAPS = { seconds: 5, bytes: 2 ** 30 };
/** What the engine says, and no user could act on. */
const INTERNAL =
  /Cannot read prop|Cannot destructure|is not (a function|iterable)|Invalid (typed )?array|out(side the| of) bounds|call stack|\[object /;

/** `make` gives a damaged input. `read` may refuse it clearly; what it accepts must pass `check`. */
async function survives(make, read, check) {
  const faults = [];
  const outcomes = new Set();
  for (let seed = 0; seed < ROUNDS; seed++) {
    const input = make(seeded(seed));
    const [start, memory] = [process.cpuUsage(), process.memoryUsage.rss()];
    let accepted = false;
    try {
      const result = await read(input);
      accepted = true;
      await check(result);
    } catch (error) {
      const isOwn = error instanceof Error && !/^(Type|Range|Syntax|Zod)Error$/.test(error.name);
      if (accepted || !isOwn || INTERNAL.test(error.message)) faults.push(`seed ${seed}: ${error}`);
    }
    outcomes.add(accepted);
    if (process.cpuUsage(start).user > CAPS.seconds * 1e6) faults.push(`seed ${seed} took too long`);
    if (process.memoryUsage.rss() - memory > CAPS.bytes) faults.push(`seed ${seed} took too much memory`);
  }
  expect(faults.slice(0, 5)).toEqual([]);
  expect(outcomes.size).toBe(2);
}

function reopens(scene) {
  const text = serialiseScene(scene);
  expect(serialiseScene(parseScene(text))).toBe(text);
}

function withOneDamaged(folder, random) {
  const name = random.of([Object.keys(folder)[0], random.of(Object.keys(folder))]);
  return { ...folder, [name]: mutate(folder[name], random) };
}

const filesOf = (folder) => ({
  bytes: async (path) =>
    Buffer.from(Object.hasOwn(folder, path) ? folder[path] : await Promise.reject(new Error('no such file'))),
  imageSize: async () => [32, 16],
  list: async () => Object.keys(folder),
  projects: async () => [],
});

test('a damaged scene is refused, or saves and reopens', () =>
  survives((random) => String(mutate(random.of(SCENES), random)), parseScene, reopens));

test('a damaged project is refused, or saves and reopens', () =>
  survives(
    (random) => String(mutate(PROJECT, random)),
    parseProject,
    (project) => expect(serialiseProject(parseProject(serialiseProject(project)))).toBe(serialiseProject(project)),
  ));

test('a damaged clipboard is refused, or leaves a scene that reopens', () => {
  const copied = copyToText(yard(), ids('post', 'gate', 'moon'), '/levels/a.gloam.json');
  return survives(
    (random) => mutateText(copied, random),
    (text) => pasteText(yard(), text, { centre: [5, 9], scenePath: '/b.gloam.json' }).scene,
    reopens,
  );
});

test.each(Object.keys(MAPS))('a damaged %s map is refused, or gives scenes that reopen', (format) =>
  survives(
    (random) => withOneDamaged(random.of(MAPS[format]), random),
    async (folder) => {
      const [path] = Object.keys(folder);
      const { maps } = await readMap(path, filesOf(folder));
      return maps.flatMap((map) => {
        const linked = importedScene(path, map);
        return [linked, detachLink(resolveLink(linked, map))];
      });
    },
    (scenes) => scenes.forEach(reopens),
  ),
);

test('a damaged Aseprite file is refused, or gives a whole picture', () =>
  survives(
    (random) => mutateBytes(random.of(ASEPRITES), random),
    decodeAseprite,
    ({ width, height, data }) => expect(data.length).toBe(4 * width * height),
  ));

test('a damaged model is refused, or gives a finite mesh', () =>
  survives(
    (random) => withOneDamaged(MODEL, random),
    (folder) => readObj('hut.obj', filesOf(folder)),
    ({ mesh }) =>
      JSON.stringify(mesh, (key, value) => {
        if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`${key} is ${value}`);
        return value;
      }),
  ));

test('damaged arithmetic is refused, or gives a number', () =>
  survives(
    (random) => String(mutate(random.of(['(3 + 4.5) * -2 ^ 2 / .5e1', '*= 2 - 1', '/=4']), random)),
    (text) => parseEntry(text) ?? Promise.reject(new Error('refused')),
    (apply) => expect(Number.isNaN(apply(7))).toBe(false),
  ));

test('a damaged heightmap is refused, or gives all its samples', () =>
  survives(
    (random) => {
      const [file, bytes] = random.of(Object.entries(HEIGHTMAPS));
      return { file, bytes: mutateBytes(bytes, random) };
    },
    ({ file, bytes }) => readHeightmap(bytes, { file }),
    ({ width, height, samples }) => expect(samples.length).toBe(width * height),
  ));

test('a damaged manifest is refused, or places its pages', () =>
  survives(
    (random) => JSON.parse(mutateJson(MANIFEST, random)),
    (manifest) => {
      // `loadLevel` refuses such a file as no export.
      if (!Array.isArray(manifest.pages)) throw new Error('no pages');
      return new PageStore(manifest, () => new Promise(() => {}), {});
    },
    ({ baked: { origin, texelSize, padding } }) =>
      expect([origin[0], origin[1], texelSize, padding].every(Number.isFinite)).toBe(true),
  ));
