import type { Point } from '../../../shared/geometry/box';
import { distance, rounded, translate } from '../../../shared/geometry/polygon';
import { clamp } from '../../../shared/geometry/scalar';
import { updateLight } from '../../../shared/scene/edits';
import { LIMITS } from '../../../shared/scene/limits';
import type { Light } from '../../../shared/scene/schema';
import { PIXELS_PER_POWER, SOURCE_BEARING } from '../light-handles';
import { bearing, halfTurn, lightShape, lineEnd, towards, type LightShape } from '../light-shape';
import { EVERY_HULL, snapPoint } from '../snapping';
import type { LightTarget } from '../state';
import type { EditorStore } from '../store';
import { offset, steppedAngle, travelAlong, type Grip, type PointerInput } from './tool';

const LABELS: Record<LightTarget['part'], string> = {
  radius: 'Change radius',
  power: 'Change power',
  source: 'Change source radius',
  aim: 'Aim light',
  cone: 'Change cone',
  rim: 'Change rim',
  end: 'Move end of light',
};

/** The other end stays, or with Alt the middle does. */
function withEndAt(shape: LightShape, side: number, to: Point, { alt, shift }: PointerInput): Partial<Light> {
  const fixed = alt ? shape.position : lineEnd(shape, -side);
  const along = shift ? steppedAngle(bearing(fixed, to), true) : bearing(fixed, to);
  const [length, direction] = rounded([Math.max(1, distance(fixed, to) * (alt ? 2 : 1)), halfTurn(along - side * 90)]);
  return { length, direction, position: alt ? fixed : rounded(towards(fixed, along, length / 2)) };
}

function changeOf(
  editor: EditorStore,
  grip: Grip,
  target: LightTarget,
  light: Light,
  event: PointerInput,
): Partial<Light> {
  const shape = lightShape(light);
  const to = translate(grip.handle.at, offset(grip.from, event.point, false));
  const offAxis = (side: number): number => side * halfTurn(bearing(lineEnd(shape, side), to) - shape.direction);
  switch (target.part) {
    case 'radius':
      return { radius: Math.max(1, Math.round(distance(light.position, to))) };
    case 'power': {
      const wanted = light.power + ((grip.from[1] - event.point[1]) * grip.start.camera.zoom) / PIXELS_PER_POWER;
      return { power: clamp(Math.round(wanted * 20) / 20, 0, LIMITS.power) };
    }
    case 'source': {
      const wanted = shape.sourceRadius + travelAlong(grip.from, event.point, SOURCE_BEARING);
      return { sourceRadius: clamp(Math.round(wanted), 0, light.radius) || undefined };
    }
    case 'aim':
      return { direction: halfTurn(steppedAngle(bearing(light.position, to), event.shift)) };
    case 'cone':
      // Short of a full turn, at which the handle would vanish from under the pointer.
      return { cone: clamp(steppedAngle(2 * Math.abs(offAxis(target.side)), event.shift), 1, 359) };
    case 'rim':
      return { rim: clamp(Math.round(100 - (200 * offAxis(target.side)) / shape.cone) / 100, 0, 1) };
    case 'end':
      return withEndAt(shape, target.side, snapPoint(editor, { point: to, ctrl: event.ctrl }, EVERY_HULL), event);
  }
}

export function dragLightHandle(editor: EditorStore, grip: Grip, target: LightTarget, event: PointerInput): void {
  const light = grip.start.scene.lights.find(({ id }) => id === target.id);
  if (!light) return;
  const change = changeOf(editor, grip, target, light, event);
  editor.preview((scene) => updateLight(scene, light.id, change), undefined, LABELS[target.part]);
}
