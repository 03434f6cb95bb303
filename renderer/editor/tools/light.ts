import type { Point } from '../../../shared/geometry/box';
import { distance } from '../../../shared/geometry/polygon';
import { createLight } from '../../../shared/scene/create';
import { addLights } from '../../../shared/scene/edits';
import type { Light } from '../../../shared/scene/schema';
import { IDLE, isDrag, machine, nextName, snap, type Tool } from './tool';

type Placing = { name: 'placing'; from: Point; light: Light };

const TORCH_COLOR = '#ffd9a8';

export const lightTool: Tool = {
  id: 'light',
  label: 'Light',
  key: 'L',
  hint: 'Click to add a light, or drag out its radius.',
  start: machine<Placing>((state, event, editor) => {
    if (!('point' in event)) return state;
    if (state.name === 'idle' && event.type !== 'down') return state;
    const placing: Placing =
      state.name === 'placing'
        ? state
        : {
            name: 'placing',
            from: event.point,
            light: createLight({ position: snap(event.point), color: TORCH_COLOR }),
          };
    const { from, light } = placing;
    const radius = isDrag(editor, from, event.point) ? Math.ceil(distance(from, event.point)) : light.radius;
    editor.preview(
      (scene) => addLights(scene, [{ ...light, name: nextName('Light', scene.lights), radius }]),
      [light.id],
    );
    if (event.type !== 'up') return placing;
    editor.commit();
    return IDLE;
  }),
};
