import { boxAround, type Point } from '../../../shared/geometry/box';
import { translate } from '../../../shared/geometry/polygon';
import { createHull, newId } from '../../../shared/scene/create';
import { addHulls } from '../../../shared/scene/edits';
import { IDLE, isDrag, machine, nextName, offset, snap, type Tool } from './tool';

type Drawing = { name: 'drawing'; from: Point; id: string };

function squared([dx, dy]: Point): Point {
  const side = Math.max(Math.abs(dx), Math.abs(dy));
  return [dx < 0 ? -side : side, dy < 0 ? -side : side];
}

function corners(from: Point, size: Point): Point[] {
  const { minX, minY, maxX, maxY } = boxAround([from, snap(translate(from, size))]);
  return [
    [minX, minY],
    [maxX, minY],
    [maxX, maxY],
    [minX, maxY],
  ];
}

export const rectangleTool: Tool = {
  id: 'rectangle',
  label: 'Rectangle hull',
  key: 'R',
  hint: 'Drag to draw a hull that casts shadows. Shift makes it square.',
  start: machine<Drawing>((state, event, editor) => {
    if (!('point' in event)) return state;
    if (state.name === 'idle') {
      return event.type === 'down' ? { name: 'drawing', from: event.point, id: newId() } : state;
    }
    const { from, id } = state;
    const dragged = offset(snap(from), event.point, false);
    const size = event.shift ? squared(dragged) : dragged;
    if (size.includes(0) || !isDrag(editor, from, event.point)) {
      editor.cancel();
    } else {
      const hull = createHull({ id, points: corners(snap(from), size), solid: true });
      editor.preview((scene) => addHulls(scene, [{ ...hull, name: nextName('Hull', scene.hulls) }]), [id]);
    }
    if (event.type !== 'up') return state;
    editor.commit();
    return IDLE;
  }),
};
