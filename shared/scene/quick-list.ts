// Reads the long lists of a scene. Zod visits every field that a kind may have and copies each point; this visits
// only the fields that an entity has, and keeps their values. It cannot word a problem.
import * as z from 'zod';
import { isObject } from './json';
import { isCoordinate, LIMITS } from './limits';

const isPoint = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && isCoordinate(value[0]) && isCoordinate(value[1]);

function isRing(value: unknown): boolean {
  if (!Array.isArray(value) || value.length < 2 || value.length > LIMITS.pointsPerRing) return false;
  for (let i = 0; i < value.length; i++) if (!isPoint(value[i])) return false;
  return true;
}

/** Gives a field's parsed value, or undefined to refuse it. */
type FieldReader = (value: unknown) => unknown;

/** The fields that are most of a large file. */
const IN_PLACE: Partial<Record<string, FieldReader>> = {
  id: (value) => (typeof value === 'string' && value !== '' ? value : undefined),
  position: (value) => (isPoint(value) ? value : undefined),
  points: (value) => (isRing(value) ? value : undefined),
};

/** Neighbours in a list often have the same value. */
function readerOf(field: z.ZodType): FieldReader {
  let last: unknown;
  let parsed: unknown;
  return (value) => {
    if (value !== last) parsed = field.safeParse((last = value)).data;
    return parsed;
  };
}

/** What `z.array(schema)` gives for a list of lights or hulls, or undefined if it would refuse the list. */
export function readList<Entity>(
  schema: z.ZodType<Entity> & { shape: Record<string, z.ZodType> },
  list: unknown,
): Entity[] | undefined {
  if (!Array.isArray(list)) return undefined;
  const fields = Object.entries(schema.shape);
  const readers = new Map(fields.map(([key, field]) => [key, IN_PLACE[key] ?? readerOf(field)]));
  const filled = fields.filter(([, field]) => !(field instanceof z.ZodOptional));
  const defaults = filled.map(([key, field]) => [key, field.safeParse(undefined).data ?? null] as const);
  const required = defaults.filter(([, value]) => value === null).map(([key]) => key);
  // From JSON, V8 makes an object with every field inside it, which is copied as one block.
  const blank = JSON.parse(JSON.stringify(Object.fromEntries(defaults))) as Record<string, unknown>;

  const entities: Entity[] = [];
  for (let i = 0; i < list.length; i++) {
    const given: unknown = list[i];
    if (!isObject(given)) return undefined;
    const entity = { ...blank };
    for (const key in given) {
      const value = readers.get(key)?.(given[key]);
      if (value === undefined) return undefined;
      entity[key] = value;
    }
    for (let k = 0; k < required.length; k++) if (entity[required[k]] === null) return undefined;
    entities.push(entity as Entity);
  }
  return entities;
}
