import type * as z from 'zod';
import { hullSchema, layerSchema, lightSchema, SCENE_VERSION, sceneSchema, spriteSchema } from './schema';
import type { Hull, Layer, Light, Scene, Sprite } from './schema';

/** A kind's fields, where the id and everything with a default may be left out. */
type Fields<Schema extends z.ZodType> = Omit<z.input<Schema>, 'id'> & { id?: string };

const ID_LENGTH = 10;

/** About 52 random bits, so that ids made on different branches do not collide. They are not secrets. */
export function newId(): string {
  return Array.from({ length: ID_LENGTH }, () => Math.floor(Math.random() * 36).toString(36)).join('');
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

export function createLayer(fields: Fields<typeof layerSchema> = {}): Layer {
  return layerSchema.parse({ ...fields, id: fields.id ?? newId() });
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
 * Adds a light or hull at a place picked by its id. Their order has no meaning, and two branches that both appended
 * would always conflict in git. It never goes last, which would add a comma to its neighbour's line.
 */
export function insertForMerging<Entity extends Light | Hull>(list: readonly Entity[], entity: Entity): Entity[] {
  let hash = 0;
  for (let i = 0; i < entity.id.length; i++) hash = (hash * 31 + entity.id.charCodeAt(i)) >>> 0;
  const result = list.slice();
  result.splice(hash % Math.max(list.length, 1), 0, entity);
  return result;
}
