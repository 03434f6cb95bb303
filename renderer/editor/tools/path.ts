import type { Point } from '../../../shared/geometry/box';
import { distance } from '../../../shared/geometry/polygon';
import { createHull } from '../../../shared/scene/create';
import { addHulls } from '../../../shared/scene/edits';
import { snapPoint } from '../snapping';
import type { EditorStore } from '../store';
import { IDLE, isDrag, machine, nextName, type Idle, type PointerInput, type Tool } from './tool';

/** `pressed` is where the button went down, for as long as it is held. */
type Drawing = { name: 'drawing'; points: readonly Point[]; next: Point; pressed?: Point };

interface PathStyle {
  /** The fewest points that make a result. */
  readonly fewest: number;
  /** The whole path that one drag makes, if the tool has that short cut. */
  readonly dragged?: (from: Point, to: Point) => readonly Point[];
  /** `open` says that the path did not end on its first point. */
  readonly add: (editor: EditorStore, points: readonly Point[], open: boolean) => void;
}

/** `name` is what the outliner calls the hull, and `solid` says whether a closed one is matter, or else a room. */
export function hullPath(name: string, solid: boolean): PathStyle {
  return {
    fewest: 2,
    add(editor, points, open) {
      const hull = createHull({
        name: nextName(name, editor.getState().scene.hulls),
        points,
        open,
        solid: solid && !open,
      });
      editor.edit((scene) => addHulls(scene, [hull]), [hull.id]);
    },
  };
}

/** CSS pixels from the first point within which a click closes the outline. */
const CLOSING_DISTANCE = 8;

function closes(editor: EditorStore, points: readonly Point[], next: Point): boolean {
  const [first] = points;
  return !!first && points.length >= 3 && distance(first, next) * editor.getState().camera.zoom <= CLOSING_DISTANCE;
}

function show(editor: EditorStore, points: readonly Point[], next: Point, pressed?: Point): Drawing | Idle {
  const drawing = points.length > 0;
  editor.set({ sketch: drawing ? { shape: 'path', points, next, closes: closes(editor, points, next) } : null });
  return drawing ? { name: 'drawing', points, next, pressed } : IDLE;
}

/** The snapped pointer; with Shift, level with or straight above the last point. */
function aim(editor: EditorStore, last: Point | undefined, event: PointerInput): Point {
  if (!last || !event.shift) return snapPoint(editor, event);
  const [x, y] = event.point;
  const level = Math.abs(x - last[0]) >= Math.abs(y - last[1]);
  const snapped = snapPoint(editor, { ...event, point: level ? [x, last[1]] : [last[0], y] });
  return level ? [snapped[0], last[1]] : [last[0], snapped[1]];
}

/** The machine of a tool that draws an outline point by point. */
export function pathMachine(style: PathStyle): Tool['start'] {
  function finish(editor: EditorStore, points: readonly Point[], open: boolean): Idle {
    style.add(editor, points, open);
    editor.set({ sketch: null });
    return IDLE;
  }

  return machine<Drawing>((state, event, editor) => {
    const { points = [], pressed }: Partial<Drawing> = state.name === 'drawing' ? state : {};
    if (!('point' in event)) {
      if (state.name === 'idle') return state;
      if (event.type === 'back') return show(editor, points.slice(0, -1), state.next);
      return points.length >= style.fewest ? finish(editor, points, true) : state;
    }
    const last = points.at(-1);
    const next = aim(editor, last, event);
    const moved = !last || isDrag(editor, last, next);
    const dragging = last && points.length === 1 && moved && pressed && isDrag(editor, pressed, event.point);
    const whole = (dragging && style.dragged?.(last, next)) || [];
    if (event.type === 'move' && whole.length > 2) {
      editor.set({ sketch: { shape: 'path', points: whole, next, closes: true } });
      return { name: 'drawing', points, next, pressed };
    }
    if (event.type === 'move') return last ? show(editor, points, next, pressed) : state;
    if (event.type === 'up') return whole.length > 0 ? finish(editor, whole, true) : show(editor, points, next);
    if (closes(editor, points, next)) return finish(editor, points, false);
    if (moved) return show(editor, [...points, next], next, event.point);
    // The last point again, as in a double click.
    return points.length >= style.fewest ? finish(editor, points, true) : show(editor, points, next);
  });
}
