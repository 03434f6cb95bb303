import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../renderer/editor/commands';
import { createEditor } from '../../renderer/editor/editor';
import { TOOLS } from '../../renderer/editor/tools/registry';
import { resolveLink, stripLink } from '../../shared/formats/link/resolve';
import { withTileHulls } from '../../shared/formats/tile-hulls';
import { LightField } from '../../shared/lighting/field';
import { imagePaths } from '../../shared/scene/images';
import { parseScene } from '../../shared/scene/parse';
import { serialiseScene } from '../../shared/scene/serialise';
import { drawn, object, rectangle } from '../link/maps';
import { seededRandom } from '../support/random-scene';
import { monkey } from './monkey';

const SOAK = Boolean(process.env.GLOAM_SOAK);
const EVERYTHING = parseScene(readFileSync('tests/durable/version-1/everything.gloam.json', 'utf8'));
const OPERATIONS = SOAK ? 10_000 : 400;

const lamp = (id, x) => object(id, 'lamp', rectangle(x, 30, 8, 8), { class: 'lamp' });
const MAPS = [
  drawn(['#####', '#...#', '#.#..', '#####'], { objects: [lamp('1', 20), lamp('2', 50)] }),
  drawn(['#####', '#....', '#..##', '##.##'], { objects: [lamp('1', 26), lamp('3', 40)] }),
];
const rules = { blocks: [{ by: 'layer', layer: 'Level' }], lights: [{ class: 'lamp', preset: 'torch' }] };
const LINKED = parseScene(JSON.stringify({ version: 1, size: [80, 64], link: { map: 'a.tmx', rules } }));

function heapBytes() {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return process.memoryUsage().heapUsed;
}

const byId = (list) => Object.fromEntries(list.map((item) => [item.id, item]));

/** Saves as the editor does, and checks what opens. */
function savedCopy({ scene, source }) {
  const text = serialiseScene(source ? stripLink(scene, source) : scene);
  const stored = parseScene(text);
  expect(serialiseScene(stored)).toBe(text);
  if (!source) expect(stored).toEqual(scene);
  else
    for (const kind of ['lights', 'hulls', 'markers'])
      expect(byId(resolveLink(stored, source)[kind])).toEqual(byId(scene[kind]));
  return stored;
}

test.for([
  ['a scene with every feature', EVERYTHING, null],
  ['a linked map', LINKED, MAPS[0]],
])('random operations on %s never throw, undo whole, and reopen equal', ([, first, map]) => {
  const random = seededRandom(Number(process.env.GLOAM_SEED ?? 1));
  const editor = createEditor(first, map);
  const state = editor.getState;
  editor.resize([400, 260]);
  editor.set({ imageSizes: new Map(imagePaths(EVERYTHING).map((path) => [path, [32, 16]])) });
  const operate = monkey(editor, random);
  const field = new LightField();
  const used = new Set();
  const heap = [];

  for (let n = 1; n <= OPERATIONS; n++) {
    used.add(operate());
    field.sync(withTileHulls(state().scene));
    if (n % 10 > 0) continue;
    if (map && random() < 0.1) editor.rebase(MAPS[Math.floor(random() * MAPS.length)]);
    const stored = savedCopy(state().gestureStart ?? state());
    if (n % 100 > 0) continue;
    editor.interrupt();
    const { scene, past } = state();
    for (const step of [0, past.length]) editor.jumpTo(step);
    expect(state().scene).toBe(scene);
    if (SOAK) heap.push(heapBytes());
    // Starting afresh now and then brings back the features that were deleted.
    if (n % 2000 === 0) editor.load(first, state().source);
    else if (random() < 0.1) editor.load(stored, state().source);
  }

  if (!SOAK) return;
  const peak = (part) => Math.max(...part) / 2 ** 20;
  const [early, late] = [peak(heap.slice(0, heap.length / 2)), peak(heap.slice(heap.length / 2))];
  const all = [...COMMANDS.map(({ id }) => id), ...Object.keys(TOOLS).map((id) => `${id} gesture`)];
  console.info({
    heap: heap
      .filter((_, i) => i % 10 === 9)
      .map((bytes) => peak([bytes]).toFixed(1))
      .join(' '),
    unused: all.filter((name) => !used.has(name)),
  });
  expect(late).toBeLessThan(1.25 * early);
});
