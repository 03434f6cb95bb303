// What keeps an edit from making a scene that the parser would refuse.
import type * as z from 'zod';
import { EditError } from './error';
import { sameValue } from './identity';
import { describeIssues } from './issues';
import { LIMITS } from './limits';
import { memoised } from './memo';
import type { Scene } from './schema';

export function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (!result.success) throw new EditError(describeIssues(schema, value, result.error.issues));
  return result.data;
}

export function counted(scene: Scene): Scene {
  const sprites = scene.layers.reduce((sum, layer) => sum + layer.sprites.length, 0);
  for (const kind of [
    'lights',
    'hulls',
    'markers',
    'props',
    'zones',
    'groups',
    'layers',
    'sprites',
    'presets',
    'prefabs',
    'tilesets',
  ] as const) {
    const count = kind === 'sprites' ? sprites : scene[kind].length;
    if (count > LIMITS[kind]) throw new EditError(`A scene holds at most ${LIMITS[kind]} ${kind}`);
  }
  if (scene.layers.reduce((sum, { tiles }) => sum + (tiles?.chunks.length ?? 0), 0) > LIMITS.chunks) {
    throw new EditError(`A scene holds at most ${LIMITS.chunks} chunks of tiles`);
  }
  return scene;
}

/** The last simple value that each field checked: an edit of a whole level gives every entity the same one. */
const checkedSimple = memoised((schema: z.ZodType, value: unknown) => schema.safeParse(value));

function checkedField(schema: z.ZodType | undefined, value: unknown): z.ZodSafeParseResult<unknown> | undefined {
  return !schema || typeof value === 'object' ? schema?.safeParse(value) : checkedSimple(schema, value);
}

/** Checks only the fields that change, so that it stays quick over a whole level. An id never changes. */
export function patched<Value extends object>(
  schema: z.ZodType<Value> & { shape: Partial<Record<string, z.ZodType>> },
  value: Value,
  patch: object | undefined,
): Value {
  let next = value;
  for (const key in patch) {
    const field: unknown = Reflect.get(patch, key);
    if (key === 'id' || sameValue(Reflect.get(value, key), field)) continue;
    const result = checkedField(schema.shape[key], field);
    // The whole object's parser words the error.
    if (!result?.success) return checked(schema, { ...value, ...patch });
    if (next === value) next = { ...value };
    if (result.data === undefined) Reflect.deleteProperty(next, key);
    else Reflect.set(next, key, result.data);
  }
  return next;
}

/** To a millionth, or 100.1 - 100 would be saved as 0.09999999999999432. */
export function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}

// A drag may move thousands of entities a frame, so it checks the rules that it can break without zod.
export function checkedCoordinate(value: number): number {
  if (Math.abs(value) <= LIMITS.coordinate) return rounded(value);
  throw new EditError(`Nothing can lie further than ${LIMITS.coordinate} from the origin`);
}

export function checkedExtent(value: number, limit: number = LIMITS.coordinate): number {
  const result = rounded(value);
  if (result > 0 && result <= limit) return result;
  throw new EditError(result > 0 ? `That size is over the limit of ${limit}` : 'Nothing can be scaled to zero');
}
