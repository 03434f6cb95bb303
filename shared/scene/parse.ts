import * as z from 'zod';
import { SceneError } from './error';
import { checkCounts, completeIds } from './ids';
import { describeIssues } from './issues';
import { checkIntegersSurvive, isObject, parseJson } from './json';
import { LIMITS } from './limits';
import { checkTilesets, withoutDanglingLinks } from './links';
import { readList } from './quick-list';
import { hullSchema, lightSchema, SCENE_VERSION, sceneSchema, type Scene } from './schema';

/** Generating code for the rest of the schema costs about what it saves on this many sprites and markers. */
const COMPILED_FROM = 5000;
let compiled: z.ZodType<Scene> | undefined;

/** Undefined for a file with any problem. */
function readQuickly(file: Record<string, unknown>, isLarge: boolean): Scene | undefined {
  const { lights: givenLights = [], hulls: givenHulls = [], ...rest } = file;
  const lights = readList(lightSchema, givenLights);
  const hulls = lights && readList(hullSchema, givenHulls);
  if (!hulls) return undefined;
  const { data: scene } = isLarge
    ? (compiled ??= z.compile(sceneSchema)).safeParse(rest)
    : sceneSchema.safeParse(rest, { jitless: true });
  return scene && { ...scene, lights, hulls };
}

/** Zod overflows the stack on some 100,000 problems, as in a big generated level with one mistake all through it. */
function validate(file: Record<string, unknown>, isLarge: boolean): z.ZodSafeParseResult<Scene> {
  try {
    const quick = readQuickly(file, isLarge);
    return quick ? { success: true, data: quick } : sceneSchema.safeParse(file);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  const heads: unknown = JSON.parse(
    JSON.stringify(file, (_key, value: unknown) => (Array.isArray(value) ? value.slice(0, 20) : value)),
  );
  const issues = sceneSchema.safeParse(heads).error?.issues ?? [];
  throw new SceneError(
    ['The scene has too many wrong values to list', describeIssues(sceneSchema, heads, issues.slice(0, 3))]
      .join('\n')
      .trim(),
  );
}

/** The object in a file's text, not yet validated, unless it is too large or too new. */
export function readVersioned(text: string, kind: 'scene' | 'project'): Record<string, unknown> {
  if (text.length > LIMITS.fileBytes) {
    throw new SceneError(`The file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB`);
  }
  const file = parseJson(text.replace(/^\uFEFF/, ''));
  if (!isObject(file)) {
    throw new SceneError(`Not a ${kind}: expected an object with "version"${kind === 'scene' ? ' and "size"' : ''}`);
  }
  // Before anything else: a newer file would otherwise be reported as a heap of unknown keys.
  if (typeof file.version === 'number' && file.version > SCENE_VERSION) {
    throw new SceneError(
      `The ${kind} has version ${file.version}, newer than this Gloam reads (${SCENE_VERSION}). Update Gloam to open it.`,
    );
  }
  return file;
}

/** Reads a scene file's text, filling in every default and missing id. Throws `SceneError`. */
export function parseScene(text: string): Scene {
  const file = readVersioned(text, 'scene');
  const { sprites, markers } = checkCounts(file);
  completeIds(file);
  const result = validate(file, sprites + markers > COMPILED_FROM);
  if (!result.success) throw new SceneError(describeIssues(sceneSchema, file, result.error.issues));
  checkIntegersSurvive(text);
  checkTilesets(result.data);
  return withoutDanglingLinks(result.data);
}
