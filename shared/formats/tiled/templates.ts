import { pathFrom } from '../paths';
import { templateSchema, type TiledObject } from './document';
import { load, type Reading } from './load';
import { classOf, type NumberedTileset, type TilesetShelf } from './tilesets';

/** An object with what it takes from its template, and the tilesets that its `gid` counts in. */
export interface WholeObject {
  readonly object: TiledObject;
  readonly tilesets: readonly NumberedTileset[];
}

const SHAPES = ['point', 'ellipse', 'capsule', 'polygon', 'polyline', 'text'] as const;
const NO_SHAPE = Object.fromEntries(SHAPES.map((shape) => [shape, undefined]));

/** Gives a function that fills in the instances of the map at `path`, reading each template once. */
export function templateFiller(
  path: string,
  shelf: TilesetShelf,
  reading: Reading,
): (instance: WholeObject) => Promise<WholeObject> {
  const templates = new Map<string, WholeObject>();

  async function read(file: string): Promise<WholeObject> {
    const { object, tileset } = await load('template', templateSchema, file, reading);
    return { object, tilesets: tileset ? [await shelf.take(tileset, file)] : [] };
  }

  return async (instance) => {
    const own = instance.object;
    if (!own.template) return instance;
    const template = templates.get(own.template) ?? (await read(pathFrom(path, own.template)));
    templates.set(own.template, template);
    const object = {
      ...template.object,
      ...(SHAPES.some((shape) => own[shape]) && NO_SHAPE),
      ...own,
      id: own.id,
      type: classOf(own) || classOf(template.object),
      properties: { ...template.object.properties, ...own.properties },
    };
    return { object, tilesets: own.gid ? instance.tilesets : template.tilesets };
  };
}
