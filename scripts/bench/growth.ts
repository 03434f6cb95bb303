// Every feature, through the command, the editor and the runtime, on a usual level and on one of ten times its size.
import { mkdtempSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TARGETS } from '../../shared/formats/export/registry';
import { timeBake } from './bake';
import { writeLdtkCave } from './cave';
import { timeCommands, timeGame } from './live';
import { run } from './run';
import { withinTimes, type Row } from './table';
import { writeTown, type TOWNS } from './town';
import type { Timings } from './trial';

type Size = keyof typeof TOWNS;

/** Cells a side of the LDtk level, and a game's own sprites. */
const CELLS = { usual: 256, tenfold: 810 };
const CROWD = { usual: 100, tenfold: 1000 };

function commandTimes(town: string, bouncing: string, ldtk: string): Timings {
  const out = (): string => mkdtempSync(join(dirname(town), 'out-'));
  const bake = (file: string, ...more: string[]): string[] => ['--bake', file, '--out', out(), ...more];
  const calls = {
    ...Object.fromEntries(Object.keys(TARGETS).map((name) => [`--target ${name}`, bake(town, '--target', name)])),
    '--bake, one bounce': bake(bouncing),
    '--sheet': bake(town, '--sheet', join(out(), 'sheet.html')),
    '--check': ['--check', town],
    '--map': ['--map', town],
    '--render': ['--render', town, '--out', join(out(), 'town.png')],
    '--import, LDtk': ['--import', ldtk, '--out', out()],
  };
  return Object.fromEntries(
    Object.entries(calls).map(([name, args]) => {
      const start = performance.now();
      // The town has faults, so that the checker has work to do.
      run(process.execPath, ['dist/node/cli.js', ...args], {}, name === '--check' ? 1 : 0);
      return [name, performance.now() - start];
    }),
  );
}

function timesAt(size: Size, folder: string, seed: number): Record<string, Timings> {
  console.error(`Timing every feature on the ${size} town`);
  const town = writeTown(folder, size, seed);
  return {
    // First, since it builds the command too.
    Editor: timeCommands(town),
    Command: commandTimes(town, writeTown(folder, size, seed, 1), writeLdtkCave(folder, CELLS[size], seed)),
    Runtime: timeGame(timeBake(town).folder, CROWD[size]),
  };
}

export function growthRows(folder: string, seed: number): Row[] {
  const [usual, tenfold] = (['usual', 'tenfold'] as const).map((size) => timesAt(size, folder, seed));
  return Object.entries(tenfold).flatMap(([way, times]) =>
    Object.entries(times).map(([name, ms]) => withinTimes(`${way}, ${name}`, ms, 'usual', usual[way][name], 10)),
  );
}
