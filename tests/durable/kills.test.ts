import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, watch } from 'node:fs';
import { expect, test } from 'vitest';
import { parseScene } from '../../shared/scene/parse';
import { serialiseScene } from '../../shared/scene/serialise';
import { CLI, png, project, sceneText, serve } from '../host/project';
import { seededRandom } from '../support/random-scene';
import { contents, levelText } from './exports';

const SOAK = Boolean(process.env.GLOAM_SOAK);

/** Kills at one of the first `events` changes in the folders. A timer would nearly always miss the writing. */
function killAtChange(child, folders, events) {
  const count = () => --events <= 0 && child.kill('SIGKILL');
  const watchers = folders.map((folder) => watch(folder, count));
  return once(child, 'close').finally(() => watchers.forEach((watcher) => watcher.close()));
}

const seeds = (count) => Array.from({ length: SOAK ? count : 1 }, (_, index) => index + 1);

test.for(seeds(10))('seed %i: a killed save leaves the old file or the new, and recovery the rest', async (seed) => {
  const random = seededRandom(seed);
  const version = (n) => serialiseScene(parseScene(sceneText({ properties: { n, notes: `${n} `.repeat(50_000) } })));
  const folder = project({ 'a.gloam.json': version(0) });
  const outcomes = { old: 0, new: 0, littered: 0 };
  let unsaved;

  async function relaunch() {
    const editor = await serve(folder, 'a.gloam.json');
    const offered = await editor.ask('recoveries');
    if (unsaved === undefined) return { ...editor, id: (await editor.ask('start')).document.id };
    const { document, text } = await editor.ask('recover', { id: offered[0].id });
    expect(text === unsaved, 'recovery has the unsaved work').toBe(true);
    return { ...editor, id: document.id };
  }

  for (let n = 1; n <= (SOAK ? 50 : 2); n++) {
    const { ask, child, id } = await relaunch();
    const [before, text] = [folder.read('a.gloam.json'), version(n)];
    await ask('autosave', { id, text });
    const killed = killAtChange(child, [folder.root], 1 + Math.floor(random() * 6));
    const answer = await ask('save', { id, text }).catch(() => undefined);
    child.kill('SIGKILL');
    await killed;
    const after = folder.read('a.gloam.json');
    expect(after === text || (after === before && answer === undefined), `save ${n} is whole`).toBe(true);
    unsaved = after === text ? undefined : text;
    outcomes[unsaved ? 'old' : 'new']++;
    if (readdirSync(folder.root).length > 1) outcomes.littered++;
  }
  if (SOAK) console.info(outcomes);

  const { ask, id } = await relaunch();
  expect((await ask('save', { id, text: version(0) })).status).toBe('saved');
  expect(readdirSync(folder.root)).toEqual(['a.gloam.json']);
});

test.for(seeds(4))('seed %i: a killed bake leaves whole files, and the next equals a fresh one', async (seed) => {
  const random = seededRandom(seed);
  const folder = project();
  const bake = ['--bake', 'a.gloam.json', '--jobs', '1', '--out'];
  const use = (version) => {
    folder.write('a.gloam.json', levelText(version));
    folder.write('rug.png', png(version));
  };
  const fresh = [0, 1].map((version) => {
    use(version);
    expect(folder.gloam(...bake, `fresh-${version}`).status).toBe(0);
    return contents(folder.path(`fresh-${version}/a`));
  });
  cpSync(folder.path('fresh-0'), folder.path('out'), { recursive: true });

  const rounds = SOAK ? 25 : 1;
  let kills = 0;
  for (let n = 1; n <= rounds; n++) {
    use(n % 2);
    const child = spawn(process.execPath, [CLI, ...bake, 'out'], { cwd: folder.root, stdio: 'ignore' });
    const [, signal] = await killAtChange(child, [folder.path('out/a')], 1 + Math.floor(random() * 9));
    if (signal) kills++;
    const left = contents(folder.path('out/a'));
    for (const [name, hash] of Object.entries(left).filter(([name]) => !name.startsWith('.gloam-pending'))) {
      expect([fresh[0][name], fresh[1][name]], `${name} after bake ${n}`).toContain(hash);
    }
    const { pages, files } = folder.json('out/a/lightmap.json');
    const { image } = folder.json('out/a/scene.json').layers[0].sprites[0];
    for (const name of [...pages.map(({ file }) => file), ...files, image]) expect(left).toHaveProperty([name]);
    // Otherwise the next kill lands on what this one left.
    if (n < rounds && random() < 0.5) continue;
    expect(folder.gloam(...bake, 'out').status).toBe(0);
    expect(contents(folder.path('out/a')), `after bake ${n}`).toEqual(fresh[n % 2]);
  }
  if (SOAK) console.info({ kills });
});
