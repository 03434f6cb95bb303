import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { writeCave } from './cave';
import { growthRows } from './growth';
import { timeLive } from './live';
import { isPreset, makeScene, PRESET_NAMES, writePreset, type PresetName } from './presets';
import { runSuite, type Part } from './suite';
import { formatTable } from './table';

interface Flags {
  readonly seed: number;
  readonly only?: Part | 'growth';
  readonly fine: boolean;
  readonly live?: string;
  readonly print?: PresetName;
}

function parseSeed(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Expected a whole number of up to nine digits.');
  return Number(text);
}

function parsePreset(text: string): PresetName {
  if (!isPreset(text)) throw new InvalidArgumentError(`Expected one of ${PRESET_NAMES}.`);
  return text;
}

async function bench({ seed, only, fine, live, print }: Flags, folder: string): Promise<string> {
  const fileOf = (name: PresetName): string => writePreset(folder, name, seed);
  if (print) return makeScene(print, seed);
  if (live === undefined) {
    const machine = `Seed ${seed}; ${availableParallelism()} cores of ${cpus()[0].model}; Node ${process.version}`;
    const mapOf = (side: number): string => writeCave(folder, side, seed);
    const rows = only === 'growth' ? growthRows(folder, seed) : await runSuite(fileOf, mapOf, only, fine);
    return `${machine}\n\n${formatTable(rows)}`;
  }
  // npm runs scripts in the project's folder, and keeps the caller's in INIT_CWD.
  const file = isPreset(live) ? fileOf(live) : resolve(process.env.INIT_CWD ?? '', live);
  const [{ frameMs, scriptMs, driver }] = timeLive([{ file, motion: 'all' }]);
  console.error(`WebGL drew on ${driver}`);
  return `{"frameMs": ${frameMs.toFixed(2)}, "scriptMs": ${scriptMs.toFixed(2)}}`;
}

const flags = new Command('npm run bench --')
  .description(
    'Times the live renderer and the baker beside Godot 3, the editor on a large level, large Tiled maps and the outdoor world.',
  )
  .addOption(
    new Option('--only <part>', 'time one part of the table, or how each feature grows with the level')
      .choices(['live', 'bake', 'editor', 'maps', 'world', 'growth'])
      .conflicts('live'),
  )
  .option('--live <scene>', `time one scene file or preset (${PRESET_NAMES}), and print JSON`)
  .addOption(
    new Option('--print <preset>', "print a preset's scene file").argParser(parsePreset).conflicts(['live', 'only']),
  )
  .option('--fine', "also bake the world's square kilometre at texel size 1, which takes minutes", false)
  .option('--seed <n>', "the presets' seed", parseSeed, 1)
  .parse()
  .opts<Flags>();

const folder = mkdtempSync(join(tmpdir(), 'gloam-bench-'));
try {
  console.log(await bench(flags, folder));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
