import { boxAround, type Point } from '../../../shared/geometry/box';
import { distance, translate } from '../../../shared/geometry/polygon';
import { moveEntities, moveVertex, updateLight } from '../../../shared/scene/edits';
import { handleAt, hitsAt, idsWithin, type Handle, type Hit } from '../picking';
import type { EditorState, Target } from '../state';
import type { EditorStore } from '../store';
import { IDLE, isDrag, machine, offset, snap, type Idle, type PointerInput, type Tool, type ToolEvent } from './tool';

type Pressing = { name: 'pressing'; from: Point; shift: boolean; handle: Handle | undefined; hits: Hit[] };
type Dragging =
  | { name: 'moving'; from: Point; ids: ReadonlySet<string> }
  | { name: 'reshaping'; from: Point; handle: Handle }
  | { name: 'boxing'; from: Point; kept: readonly string[] };
type State = Idle | Pressing | Dragging;

/** What a drag would move: a light, or else what is already selected, even from under something else. */
function grabbed({ selection }: EditorState, hits: Hit[]): Hit | undefined {
  const selected = hits.filter((hit) => selection.has(hit.id));
  const [top] = hits;
  if (top?.kind === 'light') return selected.find((hit) => hit.kind === 'light') ?? top;
  return selected.find((hit) => !hit.backdrop) ?? hits.find((hit) => !hit.backdrop) ?? selected[0];
}

function hover(editor: EditorStore, point: Point): void {
  const state = editor.getState();
  const hit = grabbed(state, hitsAt(state, point));
  const target: Target | null = handleAt(state, point)?.target ?? (hit ? { part: 'body', id: hit.id } : null);
  // An equal but new object would redraw the overlay on every pointer move.
  if (JSON.stringify(target) !== JSON.stringify(state.hover)) editor.set({ hover: target });
}

function click(editor: EditorStore, { hits, shift, handle }: Pressing): void {
  const { selection } = editor.getState();
  const [top] = hits;
  if (shift) {
    if (!top) return;
    editor.select(selection.has(top.id) ? [...selection].filter((id) => id !== top.id) : [...selection, top.id]);
  } else if (!handle) {
    // Clicking the selected entity again reaches the one beneath it.
    const current = selection.size === 1 ? hits.findIndex((hit) => selection.has(hit.id) && !hit.backdrop) : -1;
    const next = hits[current + 1] ?? top;
    editor.select(next ? [next.id] : []);
  }
}

function beginDrag(editor: EditorStore, { from, shift, handle, hits }: Pressing): Dragging {
  if (handle) return { name: 'reshaping', from, handle };
  const state = editor.getState();
  const hit = grabbed(state, hits);
  if (hit && state.selection.has(hit.id)) return { name: 'moving', from, ids: state.selection };
  if (!hit || shift) return { name: 'boxing', from, kept: shift ? [...state.selection] : [] };
  editor.select([hit.id]);
  return { name: 'moving', from, ids: new Set([hit.id]) };
}

function reshape(editor: EditorStore, { at, target }: Handle, delta: Point): void {
  const to = translate(at, delta);
  editor.preview((scene) => {
    if (delta[0] === 0 && delta[1] === 0) return scene;
    if (target.part === 'vertex') return moveVertex(scene, target.id, target, snap(to));
    const light = scene.lights.find(({ id }) => id === target.id);
    if (!light) return scene;
    return updateLight(scene, light.id, { radius: Math.max(1, Math.round(distance(light.position, to))) });
  });
}

function drag(editor: EditorStore, state: Dragging, { point, shift }: PointerInput): void {
  if (state.name === 'boxing') {
    const box = boxAround([state.from, point]);
    // A gesture that edits nothing: it leaves no history, but cancelling it restores the selection.
    editor.preview((scene) => scene, [...state.kept, ...idsWithin(editor.getState(), box)]);
    editor.set({ sketch: { shape: 'marquee', box }, hover: null });
  } else if (state.name === 'reshaping') {
    reshape(editor, state.handle, offset(state.from, point, shift));
  } else {
    const { zoom } = editor.getState().camera;
    const delta = offset(state.from, point, shift);
    const onScreen = snap([delta[0] * zoom, delta[1] * zoom]);
    editor.preview((scene) => moveEntities(scene, state.ids, delta, onScreen));
  }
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
    click(editor, state);
    return step(IDLE, event, editor);
  }
  drag(editor, state, event);
  if (type !== 'up') return state;
  editor.commit();
  editor.set({ sketch: null });
  return step(IDLE, event, editor);
}

export const selectTool: Tool = {
  id: 'select',
  label: 'Select',
  key: 'V',
  hint: 'Drag to move. Shift-click adds, Shift-drag boxes, a second click picks what is beneath.',
  start: machine<State>(step),
};
