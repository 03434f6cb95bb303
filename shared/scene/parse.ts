import * as z from 'zod';
import { SceneError } from './error';
import { checkCounts, completeIds } from './ids';
import { describeIssues } from './issues';
import { checkIntegersSurvive, isObject, parseJson } from './json';
import { isCoordinate, LIMITS } from './limits';
import { checkTilesets, withoutDanglingLinks } from './links';
import { hullSchema, SCENE_VERSION, sceneSchema } from './schema';
import type { Hull, Scene } from './schema';

export { SceneError };

function isRing(value: unknown): boolean {
  if (!Array.isArray(value) || value.length < 2 || value.length > LIMITS.pointsPerRing) return false;
  for (const point of value as unknown[]) {
    if (!Array.isArray(point) || point.length !== 2 || !isCoordinate(point[0]) || !isCoordinate(point[1])) return false;
  }
  return true;
}

const ringInPlace = z.custom<Hull['points']>(isRing);
const NO_HOLES: Hull['holes'] = [];

/**
 * Generated code that accepts what `sceneSchema` does. Points are most of a large file, so it checks them in place
 * where zod would copy each. It cannot word their problems.
 */
const compileQuick = (): z.ZodType<Scene> =>
  z.compile(
    sceneSchema.safeExtend({
      hulls: z
        .array(
          hullSchema.extend({
            points: ringInPlace,
            holes: z
              .array(ringInPlace)
              .readonly()
              .default(() => NO_HOLES),
          }),
        )
        .readonly()
        .default([]),
    }),
  );

/** Generating that code costs about what it saves on a file of this many characters. */
const QUICK_FROM = 500_000;
let quickSchema: z.ZodType<Scene> | undefined;

/** Zod overflows the stack on some 100,000 problems, as in a big generated level with one mistake all through it. */
function validate(file: unknown, isLarge: boolean): z.ZodSafeParseResult<Scene> {
  try {
    const quick = isLarge ? (quickSchema ??= compileQuick()).safeParse(file) : undefined;
    return quick?.success ? quick : sceneSchema.safeParse(file);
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
  checkCounts(file);
  completeIds(file);
  const result = validate(file, text.length > QUICK_FROM);
  if (!result.success) throw new SceneError(describeIssues(sceneSchema, file, result.error.issues));
  checkIntegersSurvive(text);
  checkTilesets(result.data);
  return withoutDanglingLinks(result.data);
}
