import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { makeScene } from './presets';
import { run } from './run';

export const BATCH_LEVELS = 200;

/** Milliseconds of the whole process. It must bake just so many levels, or the time would be of something else. */
function timeRun(input: string, out: string, levels: number): number {
  const start = performance.now();
  const report = run(process.execPath, ['dist/node/cli.js', '--bake', input, '--out', out, '--json']);
  const ms = performance.now() - start;
  const { baked } = JSON.parse(report) as { baked: number };
  if (baked !== levels) throw new Error(`Expected ${levels} levels to be baked, but ${baked} were.`);
  return ms;
}

/** Bakes `dungeon` levels, each of another seed, in a new folder under `parent`; then again with nothing changed. */
export function timeBatch(parent: string): { first: number; unchanged: number } {
  const folder = mkdtempSync(join(parent, 'batch-'));
  const [levels, out] = [join(folder, 'levels'), join(folder, 'out')];
  mkdirSync(levels);
  for (let seed = 1; seed <= BATCH_LEVELS; seed++) {
    writeFileSync(join(levels, `dungeon-${seed}.gloam.json`), makeScene('dungeon', seed));
  }
  return { first: timeRun(levels, out, BATCH_LEVELS), unchanged: timeRun(levels, out, 0) };
}

/** Moves each of the first lamps of a scene in turn, and times bringing its `bake` up to date. The file is put back. */
export function timeMovedLamps(file: string, bake: string, lamps: number): number[] {
  const text = readFileSync(file, 'utf8');
  const scene = JSON.parse(text) as { lights: { position: number[] }[] };
  const times = scene.lights.slice(0, lamps).map(({ position }) => {
    position[0] += 20;
    writeFileSync(file, JSON.stringify(scene));
    return timeRun(file, dirname(bake), 1);
  });
  writeFileSync(file, text);
  return times;
}
