import { boxAround, type Point } from '../../../shared/geometry/box';
import { createMarker, newId } from '../../../shared/scene/create';
import { addMarkers } from '../../../shared/scene/edits';
import { snapPoint } from '../snapping';
import { IDLE, isDrag, machine, nextName, type Tool } from './tool';

type Placing = { name: 'placing'; pressed: Point; from: Point; id: string };

export const markerTool: Tool = {
  id: 'marker',
  label: 'Marker',
  key: 'M',
  hint: 'Click to mark a point, such as a spawn. Drag to mark a region, such as a trigger.',
  start: machine<Placing>((state, event, editor) => {
    if (!('point' in event)) return state;
    const to = snapPoint(editor, event);
    if (state.name === 'idle' && event.type !== 'down') return state;
    const placing: Placing =
      state.name === 'idle' ? { name: 'placing', pressed: event.point, from: to, id: newId() } : state;
    const { pressed, from, id } = placing;
    const { minX, minY, maxX, maxY } = boxAround([from, to]);
    const size: Point = [maxX - minX, maxY - minY];
    const shape =
      isDrag(editor, pressed, event.point) && !size.includes(0)
        ? { type: 'trigger', position: [minX, minY] as const, size }
        : { type: 'spawn', position: from };
    // The edit checks the place and size, and refuses what is out of range.
    const marker = { ...createMarker({ id, position: [0, 0] }), ...shape };
    editor.preview((scene) => addMarkers(scene, [{ ...marker, name: nextName('Marker', scene.markers) }]), [id]);
    if (event.type !== 'up') return placing;
    editor.commit();
    return IDLE;
  }),
};
