import type { Point } from '../../../shared/geometry/box';
import { distance, translate } from '../../../shared/geometry/polygon';
import { createHull } from '../../../shared/scene/create';
import { addHulls } from '../../../shared/scene/edits';
import type { EditorStore } from '../store';
import { IDLE, isDrag, machine, nextName, offset, snap, type Idle, type PointerInput, type Tool } from './tool';

type Drawing = { name: 'drawing'; points: readonly Point[]; next: Point };

/** CSS pixels from the first point within which a click closes the outline. */
const CLOSING_DISTANCE = 8;

function closes(editor: EditorStore, points: readonly Point[], next: Point): boolean {
  const [first] = points;
  return !!first && points.length >= 3 && distance(first, next) * editor.getState().camera.zoom <= CLOSING_DISTANCE;
}

function show(editor: EditorStore, points: readonly Point[], next: Point): Drawing | Idle {
  const drawing = points.length > 0;
  editor.set({ sketch: drawing ? { shape: 'path', points, next, closes: closes(editor, points, next) } : null });
  return drawing ? { name: 'drawing', points, next } : IDLE;
}

function finish(editor: EditorStore, points: readonly Point[], open: boolean): Idle {
  const hull = createHull({ name: nextName('Hull', editor.getState().scene.hulls), points, open, solid: !open });
  editor.edit((scene) => addHulls(scene, [hull]), [hull.id]);
  editor.set({ sketch: null });
  return IDLE;
}

function point(editor: EditorStore, points: readonly Point[], event: PointerInput): Drawing | Idle {
  const last = points.at(-1);
  const next = snap(last ? translate(last, offset(last, event.point, event.shift)) : event.point);
  if (event.type !== 'down') return show(editor, points, next);
  if (closes(editor, points, next)) return finish(editor, points, false);
  if (!last || isDrag(editor, last, next)) return show(editor, [...points, next], next);
  // The last point again, as in a double click.
  return points.length >= 2 ? finish(editor, points, true) : show(editor, points, next);
}

export const penTool: Tool = {
  id: 'pen',
  label: 'Pen',
  key: 'P',
  hint: 'Click to add points. The first point closes the hull, Enter ends an open wall, Backspace steps back.',
  start: machine<Drawing>((state, event, editor) => {
    if (state.name === 'idle') return event.type === 'down' ? point(editor, [], event) : state;
    if (event.type === 'back') return show(editor, state.points.slice(0, -1), state.next);
    if (event.type === 'finish') return state.points.length >= 2 ? finish(editor, state.points, true) : state;
    return point(editor, state.points, event);
  }),
};
