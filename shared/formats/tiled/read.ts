import { neighboursOf, type PlacedLevel } from '../neighbours';
import type { MapFiles, MapReader } from '../source-map';
import { readLevel } from './level';
import type { Reading } from './load';
import { readWorld } from './world';

function once<Value>(ask: (path: string) => Promise<Value>): (path: string) => Promise<Value> {
  const answers = new Map<string, Promise<Value>>();
  return (path) => {
    const answer = answers.get(path) ?? ask(path);
    answers.set(path, answer);
    return answer;
  };
}

/** The maps of a world share their tilesets, and the tiles of a collection often share an image. */
const askingOnce = (files: MapFiles): MapFiles => ({
  ...files,
  bytes: once((path) => files.bytes(path)),
  imageSize: once((path) => files.imageSize(path)),
  list: (folder) => files.list(folder),
  projects: once((folder) => files.projects(folder)),
});

/** Reads a map, in XML or JSON, or each map of a `.world` file. */
export const readTiled: MapReader = async (path, files) => {
  const warnings = new Set<string>();
  const reading: Reading = { files: askingOnce(files), warn: (sentence) => void warnings.add(sentence), cells: 0 };
  const world: PlacedLevel[] = /\.world$/i.test(path)
    ? await readWorld(path, reading)
    : [{ level: await readLevel(path, reading), position: [0, 0] }];
  const maps = world.map((placed) => ({ ...placed.level, neighbours: neighboursOf(placed, world) }));
  return { maps, warnings: [...warnings] };
};
