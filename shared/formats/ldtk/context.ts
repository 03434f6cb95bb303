import type { Point } from '../../geometry/box';
import { messageOf } from '../../scene/error';
import { asepriteWarnings } from '../aseprite/aseprite';
import { isAsepritePath } from '../aseprite/path';
import type { MapFiles, Properties } from '../source-map';
import { pathFrom } from '../paths';
import type { Definitions, EntityDefinition, Field, LayerDefinition } from './project';
import { readSwatches, type Swatches } from './swatches';
import { readAtlas, type Atlas } from './tilesets';

interface Image {
  readonly path: string;
  /** Undefined, with a warning, if it cannot be read. */
  readonly size: Point | undefined;
}

/** What a project's levels share. Definitions are by their `uid`. */
export interface Context {
  readonly layers: ReadonlyMap<number, LayerDefinition>;
  readonly entities: ReadonlyMap<number, EntityDefinition>;
  /** Undefined, with a warning, if the tileset names no image file. */
  readonly atlas: (uid: number) => Promise<Atlas | undefined>;
  readonly swatches: Swatches;
  /** Takes a path as the project gives it. */
  readonly image: (relativePath: string) => Promise<Image>;
  readonly warn: (warning: string) => void;
}

const byUid = <T extends { uid: number }>(list: readonly T[]): Map<number, T> =>
  new Map(list.map((item) => [item.uid, item]));

function once<Key, Value extends object>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

/** Images are read when first used, so that a tileset which no level uses gives no warning. */
export function createContext(projectPath: string, defs: Definitions, files: MapFiles, warn: Context['warn']): Context {
  const tilesets = byUid(defs.tilesets);

  const image = once(async (relativePath: string): Promise<Image> => {
    const path = pathFrom(projectPath, relativePath);
    try {
      const size = await files.imageSize(path);
      if (isAsepritePath(path))
        for (const warning of asepriteWarnings(await files.bytes(path))) warn(`In ${path}, ${warning}.`);
      return { path, size };
    } catch (error) {
      warn(`Cannot read the image ${path}: ${messageOf(error)}`);
      return { path, size: undefined };
    }
  });

  const atlas = once(async (uid: number): Promise<Atlas | undefined> => {
    const definition = tilesets.get(uid);
    if (definition?.relPath) return readAtlas(definition, (await image(definition.relPath)).path);
    if (definition?.embedAtlas)
      warn(`LDtk’s built-in icons ("${definition.identifier}") are not drawn: they are in no file.`);
    else warn(`The tiles of tileset "${definition?.identifier ?? uid}" are not drawn: it has no image.`);
    return undefined;
  });

  const swatches = readSwatches(projectPath, defs.layers);
  return { layers: byUid(defs.layers), entities: byUid(defs.entities), atlas, swatches, image, warn };
}

export function propertiesOf(fields: readonly Field[]): Properties {
  return Object.fromEntries(fields.map(({ __identifier, __value }) => [__identifier, __value]));
}
