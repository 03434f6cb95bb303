// An edit of something derived is saved as its difference from what the map gives.
import type * as z from 'zod';
import type { Point } from '../../geometry/box';
import { distance } from '../../geometry/polygon';
import { patched, rounded } from '../../scene/checks';
import { EditError, SceneError } from '../../scene/error';
import { sameValue } from '../../scene/identity';
import { hullSchema, layerSchema, lightSchema, markerSchema, spriteSchema } from '../../scene/schema';
import type { Hull, Json, Layer, Light, Marker, Override, Sprite, Tileset } from '../../scene/schema';
import { tilesetSchema } from '../../scene/tile-schema';
import { mapHullPoints } from './derive';

export interface Item {
  readonly id: string;
  readonly name: string;
}

/** How one kind of thing is checked and moved. A move is kept as a distance, so that it follows the map. */
export interface Kind<Value extends Item> {
  readonly schema: z.ZodType<Value> & { shape: Partial<Record<string, z.ZodType>> };
  /** The fields that an override does not hold. */
  readonly ignored: readonly string[];
  readonly motion?: {
    /** The fields that a move changes. */
    readonly fields: readonly string[];
    /** Undefined if `edited` is not `base` at another place. */
    between(base: Value, edited: Value): Point | undefined;
    apply(value: Value, delta: Point): Value;
  };
}

// Rounded as edits are, so that what was moved reopens exactly where it was.
const step = (from: Point, to: Point): Point => [rounded(to[0] - from[0]), rounded(to[1] - from[1])];
const stepped = ([x, y]: Point, [dx, dy]: Point): Point => [rounded(x + dx), rounded(y + dy)];

function positioned<Value extends Item & { readonly position: Point }>(schema: Kind<Value>['schema']): Kind<Value> {
  return {
    schema,
    ignored: [],
    motion: {
      fields: ['position'],
      between: (base, edited) => step(base.position, edited.position),
      apply: (value, delta) => ({ ...value, position: stepped(value.position, delta) }),
    },
  };
}

function hullMove(base: Hull, edited: Hull): Point | undefined {
  const delta = step(base.points[0], edited.points[0]);
  const follows = (from: readonly Point[], to: readonly Point[]): boolean =>
    from.length === to.length && from.every((point, i) => distance(stepped(point, delta), to[i]) < 1e-5);
  const isMove =
    base.holes.length === edited.holes.length &&
    follows(base.points, edited.points) &&
    base.holes.every((hole, i) => follows(hole, edited.holes[i]));
  return isMove ? delta : undefined;
}

export const LIGHT = positioned<Light>(lightSchema);
export const MARKER = positioned<Marker>(markerSchema);
export const SPRITE = positioned<Sprite>(spriteSchema);
export const TILESET: Kind<Tileset> = { schema: tilesetSchema, ignored: [] };
export const LAYER: Kind<Layer> = { schema: layerSchema, ignored: ['sprites', 'tiles'] };
export const HULL: Kind<Hull> = {
  schema: hullSchema,
  ignored: [],
  motion: {
    fields: ['points', 'holes'],
    between: hullMove,
    apply: (hull, delta) => mapHullPoints(hull, (point) => stepped(point, delta)),
  },
};

/** Undefined if the two are alike. A field that was taken away is null. */
export function overrideOf<Value extends Item>(kind: Kind<Value>, base: Value, edited: Value): Override | undefined {
  if (base === edited) return undefined;
  const delta = kind.motion?.between(base, edited);
  const fields: Record<string, Json> = {};
  for (const key of Object.keys({ ...base, ...edited })) {
    const value = Reflect.get(edited, key) as Json | undefined;
    if (kind.ignored.includes(key)) continue;
    // A reshaped hull keeps its outline and its holes together, whichever of them changed.
    if (kind.motion?.fields.includes(key) ? !delta : !sameValue(Reflect.get(base, key), value))
      fields[key] = value ?? null;
  }
  const moved = delta && (delta[0] !== 0 || delta[1] !== 0);
  const changed = Object.keys(fields).length > 0;
  return moved || changed ? { id: base.id, ...(moved && { moved: delta }), ...(changed && { fields }) } : undefined;
}

/** Throws `SceneError` if the override, which may have been typed by hand, does not suit its kind. */
export function overridden<Value extends Item>(
  kind: Kind<Value>,
  base: Value,
  { moved, fields = {} }: Override,
): Value {
  const patch = Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, value ?? undefined]));
  try {
    return patched(kind.schema, moved && kind.motion ? kind.motion.apply(base, moved) : base, patch);
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
    throw new SceneError(`The override of "${base.id}" is not valid: ${error.message}`);
  }
}
