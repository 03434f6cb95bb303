// A `.world` file places maps side by side, by listing them or by numbers in their names.
import type { Point } from '../../geometry/box';
import { messageOf } from '../../scene/error';
import type { PlacedLevel } from '../neighbours';
import { folderOf, pathFrom } from '../paths';
import { MapError } from '../source-map';
import { worldSchema, type TiledWorld } from './document';
import { readLevel } from './level';
import { load, type Reading } from './load';

type Entry = readonly [fileName: string, position: Point];

function matching(pattern: TiledWorld['patterns'][number], names: readonly string[]): Entry[] {
  const expression = new RegExp(pattern.regexp);
  return names.flatMap((name): Entry[] => {
    const match = expression.exec(name);
    if (!match) return [];
    const [x, y] = [Number(match[1]), Number(match[2])];
    if (!Number.isFinite(x + y)) throw new Error(`it does not capture two numbers from ${name}`);
    return [[name, [x * pattern.multiplierX + pattern.offsetX, y * pattern.multiplierY + pattern.offsetY]]];
  });
}

async function entriesOf(path: string, reading: Reading): Promise<Entry[]> {
  const { maps, patterns } = await load('world', worldSchema, path, reading);
  const listed = maps.map(({ fileName, x, y }): Entry => [fileName, [x, y]]);
  if (patterns.length === 0) return listed;
  const names = (await reading.files.list(folderOf(path))).toSorted();
  const matched = patterns.flatMap((pattern) => {
    try {
      const match = (): Entry[] => matching(pattern, names);
      return reading.files.limitTime?.(match) ?? match();
    } catch (error) {
      throw new MapError(`${path}: the pattern ${pattern.regexp} cannot be used: ${messageOf(error)}`, {
        cause: error,
      });
    }
  });
  return [...listed, ...matched];
}

/** A map that is gone is left out, with a warning. One that is broken may be half-saved, and fails the reading. */
export async function readWorld(path: string, reading: Reading): Promise<PlacedLevel[]> {
  const world = new Map<string, PlacedLevel>();
  for (const [fileName, position] of await entriesOf(path, reading)) {
    const file = pathFrom(path, fileName);
    if (world.has(file)) continue;
    try {
      await reading.files.bytes(file);
    } catch (error) {
      reading.warn(`${path}: the map ${file} is left out: ${messageOf(error)}`);
      continue;
    }
    world.set(file, { level: { ...(await readLevel(file, reading)), id: pathFrom('', fileName) }, position });
  }
  if (world.size === 0) throw new MapError(`${path} names no map that can be read`);
  return [...world.values()];
}
