import { boxAt, grow, type Point } from '../../../shared/geometry/box';
import { distance } from '../../../shared/geometry/polygon';
import { createLight } from '../../../shared/scene/create';
import { addLights } from '../../../shared/scene/edits';
import { findPreset, setPreset } from '../../../shared/scene/presets';
import type { Light, Scene } from '../../../shared/scene/schema';
import { HULL_BOUNDS } from '../shapes';
import { snapPoint } from '../snapping';
import type { EditorState } from '../state';
import type { EditorStore } from '../store';
import { IDLE, isDrag, machine, nextName, type PointerInput, type Tool } from './tool';

type Placing = { name: 'placing'; from: Point; light: Light };

const TORCH_COLOR = '#ffd9a8';
/** CSS pixels; further than any hull attracts. */
const SNAP_REACH = 32;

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

/** A light on a wall would shine nowhere, so only the grid attracts it. */
function spot(editor: EditorStore, event: PointerInput): Point {
  const { scene, camera } = editor.getState();
  const near = HULL_BOUNDS.search(scene.hulls, grow(boxAt(event.point, [0, 0]), SNAP_REACH / camera.zoom));
  return snapPoint(editor, event, new Set(near.map(({ id }) => id)));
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
      const position = spot(editor, event);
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
