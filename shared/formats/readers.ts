// The formats of map that Gloam reads.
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

/** Throws `MapError`. */
export async function readMap(path: string, files: MapFiles): Promise<MapReading> {
  const read = readerFor(path);
  if (read) return read(path, files);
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
