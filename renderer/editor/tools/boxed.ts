import { boxAround, type Box, type Point } from '../../../shared/geometry/box';
import { rounded, translate } from '../../../shared/geometry/polygon';
import { createHull, newId } from '../../../shared/scene/create';
import { addHulls } from '../../../shared/scene/edits';
import { snapPoint } from '../snapping';
import { IDLE, isDrag, machine, nextName, type PointerInput, type Tool } from './tool';

/** `anchor` is `from`, snapped. */
type Drawing = { name: 'drawing'; from: Point; anchor: Point; id: string };

/** Shift makes the box square, and Alt centres it on the anchor. */
function boxBetween(anchor: Point, corner: Point, { shift, alt }: PointerInput): Box {
  const [dx, dy] = [corner[0] - anchor[0], corner[1] - anchor[1]];
  const side = Math.max(Math.abs(dx), Math.abs(dy));
  const size: Point = shift ? [dx < 0 ? -side : side, dy < 0 ? -side : side] : [dx, dy];
  return boxAround([
    alt ? rounded(translate(anchor, [-size[0], -size[1]])) : anchor,
    shift ? rounded(translate(anchor, size)) : corner,
  ]);
}

/** The machine of a tool that drags out a box and fits a solid hull into it. */
export function boxedMachine(outline: (box: Box) => Point[]): Tool['start'] {
  return machine<Drawing>((state, event, editor) => {
    if (!('point' in event)) return state;
    const corner = snapPoint(editor, event);
    if (state.name === 'idle') {
      return event.type === 'down' ? { name: 'drawing', from: event.point, anchor: corner, id: newId() } : state;
    }
    const { from, anchor, id } = state;
    const box = boxBetween(anchor, corner, event);
    if (box.minX === box.maxX || box.minY === box.maxY || !isDrag(editor, from, event.point)) {
      editor.cancel();
    } else {
      // The points go in after `createHull`, so that any past the limits are refused by the edit.
      const blank = createHull({ id, points: [anchor, anchor], solid: true });
      editor.preview(
        (scene) => addHulls(scene, [{ ...blank, points: outline(box), name: nextName('Hull', scene.hulls) }]),
        [id],
      );
    }
    if (event.type !== 'up') return state;
    editor.commit();
    return IDLE;
  });
}
