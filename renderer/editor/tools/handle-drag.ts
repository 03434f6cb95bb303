import type { Point } from '../../../shared/geometry/box';
import { translate } from '../../../shared/geometry/polygon';
import { clamp, toDegrees } from '../../../shared/geometry/scalar';
import { moveVertex, updateZone } from '../../../shared/scene/edits';
import { LIMITS } from '../../../shared/scene/limits';
import { bearing } from '../light-shape';
import { framePoint, turned } from '../selection';
import { snapPoint } from '../snapping';
import type { Frame } from '../state';
import type { EditorStore } from '../store';
import { rotation, scaling, transformSelection } from '../transform';
import { spliceVertex } from '../vertices';
import { featherFoot } from '../zone-shape';
import { dragLightHandle } from './light-drag';
import { offset, steppedAngle, travelAlong, type Grip, type PointerInput } from './tool';

function rotate(editor: EditorStore, { from, start }: Grip, { centre, angle }: Frame, event: PointerInput): void {
  const swept = bearing(centre, event.point) - bearing(centre, from);
  const before = toDegrees(angle);
  const degrees = event.shift ? steppedAngle(before + swept, true) - before : Math.round(swept);
  editor.preview((scene) => transformSelection(scene, start, rotation(degrees), centre), undefined, 'Rotate');
}

function scale(editor: EditorStore, { from, start }: Grip, frame: Frame, side: Point, event: PointerInput): void {
  const pivot = event.alt ? frame.centre : framePoint(frame, [-side[0], -side[1]]);
  const corner = framePoint(frame, side);
  const wanted = translate(corner, offset(from, event.point, false));
  const snapped = snapPoint(editor, { point: wanted, ctrl: event.ctrl }, start.selection);
  const local = ([x, y]: Point): Point => turned([x - pivot[0], y - pivot[1]], -frame.angle);
  const [before, after] = [local(corner), local(editor.getState().snapMark ? snapped : wanted)];
  const free = [0, 1].filter((axis) => side[axis] !== 0 && frame.half[axis] > 0);
  const factor = (axis: number): number => {
    const ratio = after[axis] / before[axis];
    // Past the pivot the selection flips, but it never flattens to nothing.
    return Math.abs(after[axis]) >= 1 || ratio === 1 ? ratio : (ratio < 0 ? -1 : 1) / Math.abs(before[axis]);
  };
  const even = Math.max(...free.map((axis) => Math.abs(factor(axis))));
  const [x, y] = [0, 1].map((axis) => {
    const own = free.includes(axis) ? factor(axis) : 1;
    return event.shift && free.length > 0 ? Math.sign(own) * even : own;
  });
  editor.preview((scene) => transformSelection(scene, start, scaling([x, y], frame.angle), pivot), undefined, 'Scale');
}

function feather(editor: EditorStore, { from, start }: Grip, id: string, { point }: PointerInput): void {
  const zone = start.scene.zones.find((candidate) => candidate.id === id);
  if (!zone) return;
  const wanted = Math.round(zone.feather + travelAlong(from, point, featherFoot(zone).inwards));
  const change = { feather: clamp(wanted, 0, LIMITS.radius) };
  editor.preview((scene) => updateZone(scene, id, change), undefined, 'Change feather');
}

/** Previews the result of having dragged a handle to the pointer. */
export function dragHandle(editor: EditorStore, grip: Grip, event: PointerInput): void {
  const { at, target } = grip.handle;
  if (target.part === 'vertex' || target.part === 'midpoint') {
    const delta = offset(grip.from, event.point, event.shift);
    const snapped = snapPoint(editor, { point: translate(at, delta), ctrl: event.ctrl }, grip.start.selection);
    const held = (axis: number): boolean => delta[axis] === 0 && (event.shift || delta[1 - axis] === 0);
    const to: Point = [held(0) ? at[0] : snapped[0], held(1) ? at[1] : snapped[1]];
    if (target.part === 'vertex')
      editor.preview((scene) => moveVertex(scene, target.id, target, to), undefined, 'Move vertex');
    else editor.preview((scene) => spliceVertex(scene, target, to), undefined, 'Insert vertex');
    if (event.type === 'up') editor.set({ vertex: target });
  } else if (target.part === 'scale' || target.part === 'rotate') {
    const { frame } = grip.handle;
    if (!frame) return;
    if (target.part === 'scale') scale(editor, grip, frame, target.side, event);
    else rotate(editor, grip, frame, event);
  } else if (target.part === 'feather') {
    feather(editor, grip, target.id, event);
  } else {
    dragLightHandle(editor, grip, target, event);
  }
}
