import { boxAround, type Point } from '../../../shared/geometry/box';
import { distance, translate } from '../../../shared/geometry/polygon';
import { moveEntities } from '../../../shared/scene/edits';
import { findEntities } from '../../../shared/scene/entities';
import { doorAt, swingDoors } from '../doors';
import { duplication, type Duplication } from '../duplication';
import { handleAt } from '../handles';
import { hitsAt, idsWithin, type Hit } from '../picking';
import { entityPoints } from '../shapes';
import { EVERY_HULL, snapPoint } from '../snapping';
import type { EditorState, Handle, Target } from '../state';
import type { EditorStore } from '../store';
import { insertVertexNear, selectedEdgeAt } from '../vertices';
import { dragHandle } from './handle-drag';
import { IDLE, isDrag, machine, offset, snap, type Idle, type PointerInput, type Tool, type ToolEvent } from './tool';

type Pressing = { name: 'pressing'; from: Point; shift: boolean; handle: Handle | undefined; hits: Hit[] };
/** `anchor` is the corner that snaps; `copy` is made when Alt is first held. */
type Moving = {
  name: 'moving';
  from: Point;
  ids: ReadonlySet<string>;
  anchor: Point;
  isLight: boolean;
  copy?: Duplication;
};
type Dragging =
  | Moving
  | { name: 'reshaping'; from: Point; handle: Handle; start: EditorState }
  | { name: 'boxing'; from: Point; kept: readonly string[] };
type State = Idle | Pressing | Dragging;

/** What a drag would move: a light, or else what is already selected, even from under something else. */
function grabbed({ selection }: EditorState, hits: Hit[]): Hit | undefined {
  const selected = hits.filter((hit) => selection.has(hit.id));
  const [top] = hits;
  if (top?.kind === 'light') return selected.find((hit) => hit.kind === 'light') ?? top;
  return selected.find((hit) => !hit.backdrop) ?? hits.find((hit) => !hit.backdrop) ?? selected[0];
}

function targetAt(state: EditorState, point: Point): Target | null {
  const handle = handleAt(state, point);
  if (handle) return handle.target;
  const hit = grabbed(state, hitsAt(state, point));
  const door = hit?.kind === 'light' ? undefined : doorAt(state, point);
  if (door) return { part: 'door', id: door.id };
  return hit ? { part: 'body', id: hit.id } : null;
}

function hover(editor: EditorStore, point: Point): void {
  const state = editor.getState();
  const target = targetAt(state, point);
  // An equal but new object would redraw the overlay on every pointer move.
  if (JSON.stringify(target) !== JSON.stringify(state.hover)) editor.set({ hover: target });
}

/** A second click reaches what is beneath the top thing. Alt does so at once, and goes deeper with each click. */
function clicked(state: EditorState, hits: Hit[], point: Point, alt = false): Hit | undefined {
  const [top, second = top] = hits;
  const current = state.selection.size === 1 ? hits.findIndex(({ id }) => state.selection.has(id)) : -1;
  if (alt) return hits[Math.max(current, 0) + 1] ?? top;
  if (current < 0 || top.kind === 'light') return current === 0 ? second : top;
  // This may be half of the double click that splits the edge.
  if (selectedEdgeAt(state, point)) return hits[current];
  return current === 0 && !top.backdrop ? second : top;
}

function click(editor: EditorStore, { hits, shift, handle, from }: Pressing, { alt, clicks }: PointerInput): void {
  const { selection } = editor.getState();
  const [top] = hits;
  if (handle?.target.part === 'vertex' && !alt && !shift) return editor.set({ vertex: handle.target });
  const door = handle || alt || shift || top?.kind === 'light' ? undefined : doorAt(editor.getState(), from);
  if (door) return swingDoors(editor, [door]);
  if (clicks === 2 && !alt && !shift && insertVertexNear(editor, from)) return;
  if (shift) {
    const hit = alt ? hits.slice(1).find(({ id }) => !selection.has(id)) : top;
    if (!hit) return;
    editor.select(selection.has(hit.id) ? [...selection].filter((id) => id !== hit.id) : [...selection, hit.id]);
  } else if (alt || !handle || handle.frame) {
    // The frame's handles stand over the neighbours, which a click must still reach.
    const next = clicked(editor.getState(), hits, from, alt);
    editor.select(next ? [next.id] : []);
  }
}

function beginDrag(editor: EditorStore, { from, shift, handle, hits }: Pressing): Dragging {
  const state = editor.getState();
  if (handle) return { name: 'reshaping', from, handle, start: state };
  const hit = grabbed(state, hits);
  const isSelected = hit && state.selection.has(hit.id);
  if (!hit || (shift && !isSelected)) return { name: 'boxing', from, kept: shift ? [...state.selection] : [] };
  if (isSelected) editor.set({ vertex: null });
  else editor.select([hit.id]);
  const anchor = findEntities(state.scene, new Set([hit.id]))
    .flatMap((entity) => entityPoints(state, entity))
    .reduce((best, point) => (distance(point, from) < distance(best, from) ? point : best));
  return { name: 'moving', from, ids: editor.getState().selection, anchor, isLight: hit.kind === 'light' };
}

/** How far the selection moves: in whole units, or so that its anchor lands on what it snaps to. */
function travel(
  editor: EditorStore,
  { from, anchor, ids, isLight }: Moving,
  { point, shift, ctrl, alt }: PointerInput,
): Point {
  const free = offset(from, point, shift);
  // A copy may snap to its original.
  const to = snapPoint(editor, { point: translate(anchor, free), ctrl }, isLight ? EVERY_HULL : alt ? undefined : ids);
  if (!editor.getState().snapMark || distance(from, point) === 0) return free;
  return [shift && free[0] === 0 ? 0 : to[0] - anchor[0], shift && free[1] === 0 ? 0 : to[1] - anchor[1]];
}

function move(editor: EditorStore, state: Moving, event: PointerInput): Moving {
  const now = editor.getState();
  const delta = travel(editor, state, event);
  const onScreen = snap([delta[0] * now.camera.zoom, delta[1] * now.camera.zoom]);
  if (!event.alt) {
    editor.preview((scene) => moveEntities(scene, state.ids, delta, onScreen), state.ids, 'Move');
    return state;
  }
  const copy = state.copy ?? duplication((now.gestureStart ?? now).scene, state.ids);
  editor.preview(() => moveEntities(copy.scene(), copy.ids, delta, onScreen), copy.ids, 'Duplicate');
  return { ...state, copy };
}

function drag(editor: EditorStore, state: Dragging, event: PointerInput): Dragging {
  if (state.name === 'moving') return move(editor, state, event);
  if (state.name === 'reshaping') {
    dragHandle(editor, state, event);
  } else {
    const box = boxAround([state.from, event.point]);
    // A gesture that edits nothing: it leaves no history, but cancelling it restores the selection.
    editor.preview((scene) => scene, [...state.kept, ...idsWithin(editor.getState(), box)]);
    editor.set({ sketch: { shape: 'marquee', box }, hover: null });
  }
  return state;
}

function step(state: State, event: ToolEvent, editor: EditorStore): State {
  if (!('point' in event)) return state;
  const { type, point, shift } = event;
  if (state.name === 'idle') {
    const now = editor.getState();
    if (type === 'down') {
      return { name: 'pressing', from: point, shift, handle: handleAt(now, point), hits: hitsAt(now, point) };
    }
    hover(editor, point);
    return state;
  }
  if (state.name === 'pressing') {
    if (isDrag(editor, state.from, point)) return step(beginDrag(editor, state), event, editor);
    if (type !== 'up') return state;
    click(editor, state, event);
    return step(IDLE, event, editor);
  }
  const next = drag(editor, state, event);
  if (type !== 'up') return next;
  editor.commit();
  editor.set({ sketch: null, snapMark: null });
  return step(IDLE, event, editor);
}

export const selectTool: Tool = {
  id: 'select',
  label: 'Select',
  key: 'V',
  hint: 'Drag to move, Alt-drag to copy. Shift-click adds, Alt-click picks what is beneath. Ctrl inverts snapping.',
  start: machine<State>(step),
};
