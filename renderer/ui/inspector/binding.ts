import type { Point } from '../../../shared/geometry/box';
import { updateEntities, type EntityPatch } from '../../../shared/scene/edits';
import type { Entity } from '../../../shared/scene/entities';
import type { Scene } from '../../../shared/scene/schema';
import type { Edit, EditorStore } from '../../editor/store';
import { common, type Binding, type Phase, type Shown } from '../fields/value';

/** Changes each inspected thing by a patch made from its own value. It refuses whatever a file could not hold. */
export type Apply<Value> = (scene: Scene, patch: (value: Value) => Partial<Value>) => Scene;

type PairKey<Value> = { [Key in keyof Value]-?: Value[Key] extends Point ? Key : never }[keyof Value];
type Axes = readonly [Binding<number>, Binding<number>];

/** Makes the props that tie fields to one or many things of a kind. */
export interface Binder<Value> {
  readonly items: readonly Value[];
  readonly apply: Apply<Value>;
  readonly key: <Key extends keyof Value>(key: Key) => Binding<Value[Key]>;
  /** A field that is left out while it has its default. */
  readonly optional: <Key extends keyof Value>(
    key: Key,
    fallback: NonNullable<Value[Key]>,
  ) => Binding<NonNullable<Value[Key]>>;
  readonly pair: (key: PairKey<Value>) => Axes;
  readonly derived: <T>(read: (value: Value) => T, write: (next: T, value: Value) => Partial<Value>) => Binding<T>;
  readonly derivedPair: (read: (value: Value) => Point, write: (next: Point, value: Value) => Partial<Value>) => Axes;
  readonly commit: (patch: (value: Value) => Partial<Value>) => string | undefined;
}

/** Runs an edit for a field. A refusal is returned for the field to show, in place of a notice. */
export function attempt(editor: EditorStore, edit: Edit, phase: Phase): string | undefined {
  if (phase === 'commit' ? editor.edit(edit) : editor.preview(edit)) return undefined;
  const reason = editor.getState().refusal?.message;
  editor.store.setState({ refusal: null });
  return reason;
}

export function createBinder<Value>(editor: EditorStore, items: readonly Value[], apply: Apply<Value>): Binder<Value> {
  const patchOf = (key: keyof Value, next: unknown): Partial<Value> => ({ [key]: next }) as Partial<Value>;

  const derived: Binder<Value>['derived'] = (read, write) => ({
    value: common(items, read),
    onChange(update, phase) {
      function patch(value: Value): Partial<Value> {
        const old = read(value);
        const next = update(old);
        return next === old ? {} : write(next, value);
      }
      return attempt(editor, (scene) => apply(scene, patch), phase);
    },
  });

  const derivedPair: Binder<Value>['derivedPair'] = (read, write) => [
    derived(
      (value) => read(value)[0],
      (x, value) => write([x, read(value)[1]], value),
    ),
    derived(
      (value) => read(value)[1],
      (y, value) => write([read(value)[0], y], value),
    ),
  ];

  return {
    items,
    apply,
    derived,
    derivedPair,
    key: (key) =>
      derived(
        (value) => value[key],
        (next) => patchOf(key, next),
      ),
    optional: (key, fallback) =>
      derived(
        (value) => value[key] ?? fallback,
        (next) => patchOf(key, next === fallback ? undefined : next),
      ),
    pair: (key) =>
      derivedPair(
        (value) => value[key] as Point,
        (next) => patchOf(key, next),
      ),
    commit: (patch) => attempt(editor, (scene) => apply(scene, patch), 'commit'),
  };
}

export interface EntityBinder<Value> extends Binder<Value> {
  /** Runs one of the scene's edits on the inspected entities, as one step. A refusal becomes a notice. */
  readonly run: (label: string, edit: (scene: Scene, ids: ReadonlySet<string>) => Scene) => void;
  /** A field that picks a preset, sprite or layer, which takes an edit of its own. */
  readonly link: <T>(value: Shown<T>, edit: (scene: Scene, ids: ReadonlySet<string>, to: T) => Scene) => Binding<T>;
}

export function bindEntities<Value extends Entity['value']>(
  editor: EditorStore,
  items: readonly Value[],
): EntityBinder<Value> {
  let known: ReadonlySet<string> | undefined;
  // Made on the first edit, since most selections are never edited here.
  const ids = (): ReadonlySet<string> => (known ??= new Set(items.map(({ id }) => id)));
  return {
    ...createBinder(editor, items, (scene, patch) =>
      updateEntities(scene, ids(), ({ value }) => patch(value as Value) as EntityPatch, editor.getState().imageSizes),
    ),
    run: (label, edit) => void editor.edit((scene) => edit(scene, ids()), undefined, label),
    link: (value, edit) => ({
      value,
      // A choice does not depend on the value that it replaces.
      onChange: (update, phase) => attempt(editor, (scene) => edit(scene, ids(), update(value as never)), phase),
    }),
  };
}
