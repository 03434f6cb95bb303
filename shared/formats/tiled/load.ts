// From a path to a checked document, whichever of XML and JSON the file holds.
import { parseXml, XmlError } from '@rgrove/parse-xml';
import { strFromU8 } from 'fflate';
import type * as z from 'zod';
import { messageOf } from '../../scene/error';
import { isObject, parseJson } from '../../scene/json';
import { MapError, type MapFiles } from '../source-map';
import { asJson, withCellsAsCsv } from './xml';

/** What one reading of a map or world carries along. */
export interface Reading {
  readonly files: MapFiles;
  /** Keeps one of each sentence. */
  readonly warn: (sentence: string) => void;
  /** How many cells have been decoded so far, which is limited. */
  cells: number;
}

function parseText(text: string, path: string, { warn }: Pick<Reading, 'warn'>): unknown {
  if (!/\S/.test(text)) throw new MapError(`${path} is empty`);
  if (!/^\s*</.test(text)) return parseJson(text);
  const resolveUndefinedEntity = (entity: string): string => {
    warn(`${path}: the XML entity ${entity} is not expanded.`);
    return entity;
  };
  const { root } = parseXml(withCellsAsCsv(text), { resolveUndefinedEntity });
  return root && asJson(root);
}

/** `layers["Walls"].objects[2].x`: what has a name goes by it. */
function placeOf(document: unknown, keys: readonly PropertyKey[]): string {
  let value = document;
  const steps = keys.map((key) => {
    value = typeof value === 'object' && value !== null ? Reflect.get(value, key) : undefined;
    if (typeof key !== 'number') return `.${String(key)}`;
    return `[${isObject(value) && value.name ? JSON.stringify(value.name) : key}]`;
  });
  return steps.join('').slice(1);
}

export function check<Schema extends z.ZodType>(schema: Schema, document: unknown, path: string): z.output<Schema> {
  const result = schema.safeParse(document);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new MapError(`${path}: ${placeOf(document, issue.path)}: ${issue.message}`);
}

/** Old JSON files do not state their type, so each kind is also known by a key that only it has. */
const KEYS = {
  map: ['layers'],
  tileset: ['image', 'tiles'],
  template: ['object'],
  world: ['maps', 'patterns'],
  project: ['folders', 'propertyTypes'],
};

export async function load<Schema extends z.ZodType>(
  kind: keyof typeof KEYS,
  schema: Schema,
  path: string,
  reading: Pick<Reading, 'warn'> & { readonly files: Pick<MapFiles, 'bytes'> },
): Promise<z.output<Schema>> {
  const bytes = await reading.files.bytes(path).catch((error: unknown) => {
    throw new MapError(`Cannot read the ${kind} ${path}: ${messageOf(error)}`, { cause: error });
  });
  try {
    const document = parseText(strFromU8(bytes), path, reading);
    const fits = isObject(document) && (document.type === kind || KEYS[kind].some((key) => document[key]));
    if (!fits) throw new MapError(`${path} is not a Tiled ${kind}`);
    return check(schema, document, path);
  } catch (error) {
    if (error instanceof MapError) throw error;
    // Parsers recurse, so the stack is what limits nesting.
    if (error instanceof RangeError) throw new MapError(`${path} is nested too deeply`);
    const reason = messageOf(error).split('\n')[0];
    throw new MapError(`${path}: ${error instanceof XmlError ? `Broken XML: ${reason}` : reason}`, { cause: error });
  }
}
