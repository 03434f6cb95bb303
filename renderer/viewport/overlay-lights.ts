import type { Box } from '../../shared/geometry/box';
import { toRadians } from '../../shared/geometry/scalar';
import type { Light } from '../../shared/scene/schema';
import { toScreen } from '../editor/camera';
import {
  conePoint,
  isAimed,
  isLine,
  isSpot,
  lightShape,
  lineEnd,
  towards,
  type LightShape,
} from '../editor/light-shape';
import { LIGHT_BOUNDS } from '../editor/shapes';
import { withRoom } from './crowding';
import { COLORS, CROWD, DOT_RADIUS, ICON_RADIUS, paint, traceCircle, traceLine, type Ink } from './ink';

const RAYS = { all: [0, 45, 90, 135, 180, 225, 270, 315], spot: [-40, 0, 40] };

/** A small sun in the light's colour, whose rays show a spot's aim; a minus if it is negative; a ring if it is off. */
function drawGlyph(ink: Ink, light: Light): void {
  const { position, color, enabled, negative, direction = 0 } = light;
  if (!enabled) return paint(ink, { stroke: COLORS.hover }, () => traceCircle(ink, position, 2.75));
  const { context, camera } = ink;
  const { x, y } = toScreen(camera, position);
  if (negative) {
    return paint(ink, { stroke: color, width: 2 }, () => {
      context.moveTo(x - 4, y);
      context.lineTo(x + 4, y);
    });
  }
  const spot = isSpot(light);
  const centre = towards([x, y], direction, spot ? -2.5 : 0);
  const [near, far] = spot ? [5, 8.5] : [4.75, 6.25];
  paint(ink, { fill: color, stroke: color, width: 1.25 }, () => {
    context.arc(centre[0], centre[1], 2.1, 0, 2 * Math.PI);
    for (const ray of spot ? RAYS.spot.map((angle) => angle + direction) : RAYS.all) {
      context.moveTo(...towards(centre, ray, near));
      context.lineTo(...towards(centre, ray, far));
    }
  });
}

function traceSource(ink: Ink, shape: LightShape): void {
  traceLine(ink, [lineEnd(shape, -1), lineEnd(shape, 1)], false);
}

/** Returns those that it drew as icons. */
export function drawLights(ink: Ink, lights: readonly Light[], view: Box): readonly Light[] {
  const shown = LIGHT_BOUNDS.search(lights, view, 'touching', CROWD.dots + 1);
  if (shown.length > CROWD.dots) return [];
  const dots = (radius: number) => (): void => shown.forEach(({ position }) => traceCircle(ink, position, radius));
  if (!withRoom(shown, ink.camera)) {
    paint(ink, { fill: COLORS.hover, rim: true }, dots(DOT_RADIUS));
    return [];
  }
  for (const light of shown.filter(isLine)) {
    const stroke = light.enabled ? light.color : COLORS.disabled;
    paint(ink, { stroke, width: 1.5, rim: true }, () => traceSource(ink, lightShape(light)));
  }
  paint(ink, { fill: COLORS.badge, stroke: COLORS.badgeRim }, dots(ICON_RADIUS));
  for (const light of shown) drawGlyph(ink, light);
  return shown;
}

/** The border of what a light can reach: an arc round each end, closed by the sides of its cone if it has one. */
function traceReach({ context, camera }: Ink, shape: LightShape): void {
  const { direction, cone, radius } = shape;
  const [left, right] = [-1, 1].map((side) => toScreen(camera, lineEnd(shape, side)));
  const spot = isSpot(shape);
  const [axis, half] = [direction, cone / 2].map(toRadians);
  const first = spot ? left : toScreen(camera, conePoint(shape, -1, 1, radius));
  context.moveTo(first.x, first.y);
  context.arc(left.x, left.y, radius * camera.zoom, axis - half, axis);
  context.arc(right.x, right.y, radius * camera.zoom, axis, axis + half);
  const last = spot ? right : first;
  context.lineTo(last.x, last.y);
}

/** The reach of each selected light, its glowing disc, and where a spot's rim begins. */
export function drawLightExtents(ink: Ink, lights: readonly Light[]): void {
  if (lights.length === 0 || lights.length > CROWD.radii) return;
  const shapes = lights.map(lightShape);
  paint(ink, { stroke: COLORS.accent, dash: [2, 5] }, () => shapes.forEach((shape) => traceReach(ink, shape)));
  const detailed = lights.filter((light) => isAimed(light) || light.sourceRadius).map(lightShape);
  if (detailed.length === 0) return;
  paint(ink, { stroke: COLORS.accentFaint }, () => {
    for (const shape of detailed) {
      const { position, radius, rim, sourceRadius } = shape;
      const disc = sourceRadius * ink.camera.zoom;
      if (disc > ICON_RADIUS) traceCircle(ink, position, disc);
      for (const side of isSpot(shape) && rim > 0 ? [-1, 1] : []) {
        traceLine(ink, [lineEnd(shape, side), conePoint(shape, side, 1 - rim, radius)], false);
      }
    }
  });
}
