// The formats of map that Gloam reads.
import { LIMITS } from '../scene/limits';
import { readLdtk } from './ldtk/read';
import { MapError, type MapFiles, type MapReader, type MapReading, type SourceMap } from './source-map';
import { readTiled } from './tiled/read';

const READERS: readonly { readonly extensions: readonly string[]; readonly read: MapReader }[] = [
  { extensions: ['.tmx', '.tmj', '.json', '.world'], read: readTiled },
  { extensions: ['.ldtk'], read: readLdtk },
];

/** Gloam's own files are JSON too. */
const OWN_FILE = /\.gloam(-project)?\.json$/;

function readerFor(path: string): MapReader | undefined {
  const name = path.toLowerCase();
  if (OWN_FILE.test(name)) return undefined;
  return READERS.find(({ extensions }) => extensions.some((extension) => name.endsWith(extension)))?.read;
}

/** The most that a scene covers, with its coarsest texels. */
const MAX_SIDE = LIMITS.texelsPerSide * 1024;

function checkExtents(path: string, reading: MapReading): MapReading {
  for (const { name, origin, size } of reading.maps) {
    if (Math.max(...size) > MAX_SIDE)
      throw new MapError(`${path}: "${name}" is ${size.join(' × ')} pixels, over the limit of ${MAX_SIDE} a side`);
    if (origin.some((value) => Math.abs(value) > LIMITS.coordinate))
      throw new MapError(`${path}: "${name}" lies further than ${LIMITS.coordinate} pixels from the origin`);
  }
  return reading;
}

/** Throws `MapError`. */
export async function readMap(path: string, files: MapFiles): Promise<MapReading> {
  const read = readerFor(path);
  if (read) return checkExtents(path, await read(path, files));
  const known = READERS.flatMap(({ extensions }) => extensions).join(', ');
  throw new MapError(`${path} is not a Tiled or LDtk map; expected one of ${known}`);
}

const LEVELS_NAMED = 10;

/** By id or else by name; the first if none is asked for. Throws `MapError`. */
export function findLevel({ maps }: MapReading, level: string | undefined): SourceMap {
  const found = level ? (maps.find(({ id }) => id === level) ?? maps.find(({ name }) => name === level)) : maps.at(0);
  if (found) return found;
  if (maps.length === 0) throw new MapError('The map has no levels');
  const names = maps.slice(0, LEVELS_NAMED).map(({ name }) => `"${name}"`);
  throw new MapError(
    `The map has no level "${level ?? ''}"; it has ${names.join(', ')}${maps.length > LEVELS_NAMED ? ' and more' : ''}`,
  );
}
