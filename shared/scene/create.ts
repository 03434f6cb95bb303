import type * as z from 'zod';
import {
  hullSchema,
  layerSchema,
  lightSchema,
  markerSchema,
  SCENE_VERSION,
  sceneSchema,
  spriteSchema,
  zoneSchema,
  type Hull,
  type Layer,
  type Light,
  type Marker,
  type Scene,
  type Sprite,
  type Zone,
} from './schema';
import { tilesetSchema, tilesSchema, type Tiles, type Tileset } from './tile-schema';

/** A kind's fields, where the id and everything with a default may be left out. */
type Fields<Schema extends z.ZodType> = Omit<z.input<Schema>, 'id'> & { id?: string };

const ID_LENGTH = 10;

/** Random, so that ids made on different branches do not collide. They are not secrets. */
export function newId(): string {
  // Two halves that each fit a small integer, which prints far faster than a double.
  const half = (): string =>
    Math.floor(Math.random() * 36 ** (ID_LENGTH / 2))
      .toString(36)
      .padStart(ID_LENGTH / 2, '0');
  return half() + half();
}

export function createLight(fields: Fields<typeof lightSchema>): Light {
  return lightSchema.parse({ ...fields, id: fields.id ?? newId() });
}

export function createHull(fields: Fields<typeof hullSchema>): Hull {
  return hullSchema.parse({ ...fields, id: fields.id ?? newId() });
}

export function createSprite(fields: Fields<typeof spriteSchema>): Sprite {
  return spriteSchema.parse({ ...fields, id: fields.id ?? newId() });
}

export function createMarker(fields: Fields<typeof markerSchema>): Marker {
  return markerSchema.parse({ ...fields, id: fields.id ?? newId() });
}

export function createZone(fields: Fields<typeof zoneSchema>): Zone {
  return zoneSchema.parse({ ...fields, id: fields.id ?? newId() });
}

export function createLayer(fields: Fields<typeof layerSchema> = {}): Layer {
  return layerSchema.parse({ ...fields, id: fields.id ?? newId() });
}

export function createTileset(fields: Fields<typeof tilesetSchema>): Tileset {
  return tilesetSchema.parse({ ...fields, id: fields.id ?? newId() });
}

export function createTiles(fields: z.input<typeof tilesSchema>): Tiles {
  return tilesSchema.parse(fields);
}

/** An empty scene with one layer in each plane. */
export function createScene(fields: Partial<z.input<typeof sceneSchema>> = {}): Scene {
  return sceneSchema.parse({
    version: SCENE_VERSION,
    size: [1280, 720],
    layers: [createLayer({ name: 'Background' }), createLayer({ name: 'Foreground', plane: 'foreground' })],
    ...fields,
  });
}

/**
 * Adds lights, hulls or markers at places picked by their ids. Their order has no meaning, and two branches that both
 * appended would always conflict in git. None goes last, which would add a comma to its neighbour's line.
 */
export function insertAllForMerging<Entity extends { readonly id: string }>(
  list: readonly Entity[],
  added: readonly Entity[],
): readonly Entity[] {
  if (added.length === 0) return list;
  const placeOf = ({ id }: Entity): number => {
    let hash = 0;
    for (let i = 0; i < id.length; i++) hash = (hash * 31 + id.charCodeAt(i)) >>> 0;
    return hash % Math.max(list.length, 1);
  };
  // A counting sort: `starts[place]` becomes the number of entities added before that place.
  const places = added.map(placeOf);
  const starts = new Uint32Array(list.length + 2);
  for (const place of places) starts[place + 1]++;
  for (let place = 1; place < starts.length; place++) starts[place] += starts[place - 1];
  const result = list.concat(added);
  list.forEach((entity, place) => (result[place + starts[place + 1]] = entity));
  added.forEach((entity, index) => (result[places[index] + starts[places[index]]++] = entity));
  return result;
}
