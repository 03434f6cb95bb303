import { checked, counted } from '../../shared/scene/checks';
import { EditError } from '../../shared/scene/edits';
import { offsetHull, simplifiedHull, subtracted, united } from '../../shared/scene/hull-edits';
import { sameItems } from '../../shared/scene/identity';
import { hullSchema, type Hull, type Scene } from '../../shared/scene/schema';
import type { Command } from './command';
import { swingDoors } from './doors';
import type { Editor } from './editor';
import { ringsOf } from './outlines';
import { selectedByKind } from './selection';
import type { EditorState } from './state';

/** In world units, for the commands; the inspector takes any amount. */
const OFFSET_STEP = 2;
const SIMPLIFY_TOLERANCE = 2;
/** Clipping runs on the page's thread, so a whole city at once would freeze it. */
const MAX_POINTS = 20_000;

/** In the order that they were selected. */
function selectedHulls(state: EditorState): Hull[] {
  const byId = new Map(selectedByKind(state).hull.map((hull) => [hull.id, hull]));
  return [...state.selection].flatMap((id) => byId.get(id) ?? []);
}

/** Swaps hulls for others in place, which keeps the file's diff small. */
function replaced(scene: Scene, before: readonly Hull[], after: readonly Hull[]): Scene {
  if (sameItems(before, after)) return scene;
  const valid = after.map((hull) => checked(hullSchema, hull));
  const successors = new Map(valid.map((hull) => [hull.id, hull]));
  const old = new Set(before.map(({ id }) => id));
  const extra = valid.filter(({ id }) => !old.has(id));
  const hulls = scene.hulls.flatMap((hull) => {
    if (!old.has(hull.id)) return hull;
    const successor = successors.get(hull.id) ?? [];
    return hull === before[0] ? extra.concat(successor) : successor;
  });
  return counted({ ...scene, hulls });
}

function reshape(editor: Editor, label: string, change: (hulls: readonly Hull[]) => readonly Hull[]): boolean {
  if (editor.isBusy()) editor.interrupt();
  const before = selectedHulls(editor.getState());
  if (before.length === 0) return false;
  let after: readonly Hull[] = [];
  const edit = (scene: Scene): Scene => {
    const points = before.flatMap(ringsOf).reduce((sum, ring) => sum + ring.length, 0);
    if (points > MAX_POINTS) {
      throw new EditError(`${label} takes up to ${MAX_POINTS} points at once; the selection has ${points}`);
    }
    after = change(before);
    return replaced(scene, before, after);
  };
  const accepted = editor.edit(edit, undefined, label);
  if (accepted) editor.select([...editor.getState().selection, ...after.map(({ id }) => id)]);
  return accepted;
}

const unionHulls = (editor: Editor): boolean => reshape(editor, 'Union', united);

/** Cuts the other selected hulls out of the one that was selected first. */
const subtractHulls = (editor: Editor): boolean => reshape(editor, 'Subtract', subtracted);

/** Outsets each selected hull by `amount` world units, or insets it if that is negative. */
export function offsetHulls(editor: Editor, amount: number): boolean {
  const label = amount < 0 ? 'Inset' : 'Outset';
  return reshape(editor, label, (hulls) => hulls.flatMap((hull) => offsetHull(hull, amount)));
}

/** Drops points, moving no outline by more than `tolerance` world units. */
export function simplifyHulls(editor: Editor, tolerance: number): boolean {
  return reshape(editor, 'Simplify', (hulls) => hulls.map((hull) => simplifiedHull(hull, tolerance)));
}

function command(name: string, label: string, key: string, needed: number, run: Command['run']): Command {
  const enabled = (editor: Editor): boolean => {
    return !editor.isBusy() && selectedByKind(editor.getState()).hull.length >= needed;
  };
  return { id: `hull.${name}`, label, keys: [key], enabled, run };
}

const selectedDoors = (editor: Editor): Hull[] => selectedByKind(editor.getState()).hull.filter(({ door }) => door);

export const HULL_COMMANDS: readonly Command[] = [
  command('union', 'Union', 'Shift+U', 2, unionHulls),
  command('subtract', 'Subtract from first selected', 'Shift+X', 2, subtractHulls),
  command('inset', 'Inset', 'Shift+I', 1, (editor) => offsetHulls(editor, -OFFSET_STEP)),
  command('outset', 'Outset', 'Shift+O', 1, (editor) => offsetHulls(editor, OFFSET_STEP)),
  command('simplify', 'Simplify', 'Shift+Y', 1, (editor) => simplifyHulls(editor, SIMPLIFY_TOLERANCE)),
  {
    id: 'hull.swingDoor',
    label: 'Open or close door',
    keys: ['Shift+D'],
    enabled: (editor) => !editor.isBusy() && selectedDoors(editor).length > 0,
    run: (editor) => swingDoors(editor, selectedDoors(editor)),
  },
];
