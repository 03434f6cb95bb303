import type { Point } from '../../../shared/geometry/box';
import { addProps, EditError } from '../../../shared/scene/edits';
import type { Prop } from '../../../shared/scene/schema';
import { createProp } from '../../../shared/scene/world-edits';
import { bearing } from '../light-shape';
import { propOutline } from '../prop-shape';
import { snapPoint } from '../snapping';
import type { PropStamp } from '../state';
import type { EditorStore } from '../store';
import { showGhost } from './stamp';
import { IDLE, isDrag, machine, snap, steppedAngle, type Tool } from './tool';

type Placing = { name: 'placing'; prop: Prop; pressed: Point };

/** A model's front faces down the map. */
const FRONT = 90;

function refuse(): never {
  throw new EditError('Choose a model first, or drop an OBJ file on the canvas.');
}

/** The edit checks the place, and refuses one that is out of range. */
const propAt = (stamp: PropStamp, position: Point): Prop => ({
  ...createProp({ ...stamp, position: [0, 0] }),
  position,
});

export const propTool: Tool = {
  id: 'prop',
  label: 'Place props',
  key: 'Shift+M',
  hint: 'Click to place the chosen model. Drag to turn it to face the pointer, with Shift in steps of 15°.',
  start: machine<Placing>((state, event, editor) => {
    if (!('point' in event)) return state;
    const now = editor.getState();
    if (!now.propStamp) {
      if (event.type === 'down') editor.edit(refuse);
      return IDLE;
    }
    const placing: Placing =
      state.name === 'placing'
        ? state
        : { name: 'placing', prop: propAt(now.propStamp, snapPoint(editor, event)), pressed: event.point };
    const { prop, pressed } = placing;
    if (state.name === 'idle' && event.type !== 'down') {
      showGhost(editor, [propOutline(now, prop)], (scene) => addProps(scene, [prop]));
      return state;
    }
    const facing = bearing(pressed, event.point);
    const rotation = isDrag(editor, pressed, event.point) ? (steppedAngle(facing, event.shift) - FRONT + 360) % 360 : 0;
    editor.set({ sketch: null });
    editor.preview((scene) => addProps(scene, [{ ...prop, rotation }]), [prop.id]);
    if (event.type !== 'up') return placing;
    editor.commit();
    return IDLE;
  }),
};

/** Places models in a row as one step, `gap` world units apart, with the first at `point`. */
export function placeProps(editor: EditorStore, stamps: readonly PropStamp[], [x, y]: Point, gap: number): void {
  const props = stamps.map((stamp, index) => propAt(stamp, snap([x + index * gap, y])));
  editor.edit(
    (scene) => addProps(scene, props),
    props.map(({ id }) => id),
  );
}
