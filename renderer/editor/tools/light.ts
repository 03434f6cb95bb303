import type { Point } from '../../../shared/geometry/box';
import { distance } from '../../../shared/geometry/polygon';
import { createLight } from '../../../shared/scene/create';
import { addLights } from '../../../shared/scene/edits';
import { findPreset, setPreset } from '../../../shared/scene/presets';
import type { Light, Scene } from '../../../shared/scene/schema';
import { EVERY_HULL, snapPoint } from '../snapping';
import type { EditorState } from '../state';
import { IDLE, isDrag, machine, nextName, type Tool } from './tool';

type Placing = { name: 'placing'; from: Point; light: Light };

const TORCH_COLOR = '#ffd9a8';

function newLight({ scene, lightPreset }: EditorState, position: Point): Light {
  const preset = findPreset(scene, lightPreset ?? undefined);
  const name = nextName(preset?.name || 'Light', scene.lights);
  if (!preset) return createLight({ name, position, color: TORCH_COLOR });
  const { id, ...settings } = preset;
  return createLight({ ...settings, name, position, preset: id });
}

/** A built-in preset joins the scene with its first light. */
function place(scene: Scene, light: Light): Scene {
  const preset = findPreset(scene, light.preset);
  return addLights(preset ? setPreset(scene, preset) : scene, [light]);
}

export const lightTool: Tool = {
  id: 'light',
  label: 'Light',
  key: 'L',
  hint: 'Click to add a light, or drag out its radius.',
  start: machine<Placing>((state, event, editor) => {
    if (!('point' in event)) return state;
    let placing = state;
    if (placing.name === 'idle') {
      const position = snapPoint(editor, event, EVERY_HULL);
      if (event.type !== 'down') return state;
      placing = { name: 'placing', from: event.point, light: newLight(editor.getState(), position) };
    }
    const { from, light } = placing;
    const radius = isDrag(editor, from, event.point) ? Math.ceil(distance(from, event.point)) : light.radius;
    editor.preview((scene) => place(scene, { ...light, radius }), [light.id]);
    if (event.type !== 'up') return placing;
    editor.commit();
    return IDLE;
  }),
};
