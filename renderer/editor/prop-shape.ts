// Where a prop is drawn, for picking and outlines.
import { boxNear, type Box, type Point } from '../../shared/geometry/box';
import { toRadians } from '../../shared/geometry/scalar';
import { memoised } from '../../shared/scene/memo';
import type { Prop } from '../../shared/scene/schema';
import type { Mesh, Vec3 } from '../../shared/world/mesh';
import { scaleOf } from '../../shared/world/projection';
import type { EditorState } from './state';

type Setting = Pick<EditorState, 'scene' | 'models'>;

/** The radius and height, in metres, that stand for a model which is loading or missing. */
const PLACEHOLDER = 0.5;
const SIDES = 16;
const COMPASS = Array.from({ length: SIDES }, (_, i): Point => {
  const angle = (2 * Math.PI * (i + 0.25)) / SIDES;
  return [Math.cos(angle), Math.sin(angle)];
});
const STAND_IN = COMPASS.map(([x, y]): Vec3 => [x * PLACEHOLDER, y * PLACEHOLDER, 0]);

/** The points of a mesh that stick out furthest, which are enough for its outline from any side. */
const tips = memoised(({ positions }: Mesh): readonly Vec3[] => {
  const furthest = new Set<number>();
  for (const z of [-1, 0, 0.5, 2]) {
    for (const [x, y] of COMPASS) {
      let [best, most] = [0, -Infinity];
      for (let i = 0; i < positions.length; i += 3) {
        const reach = x * positions[i] + y * positions[i + 1] + z * positions[i + 2];
        if (reach > most) [best, most] = [i, reach];
      }
      furthest.add(best);
    }
  }
  return [...furthest].map((i): Vec3 => [positions[i], positions[i + 1], positions[i + 2]]);
});

/** The ground that a prop can cover, however it is turned. Its handles sit on this, so it turns about its foot. */
export function propBox({ scene, models }: Setting, { model, position, scale }: Prop): Box {
  const { pixelsPerMetre } = scaleOf(scene);
  const radius = models.get(model)?.radius;
  return boxNear(position, (radius === undefined ? PLACEHOLDER : radius * scale) * pixelsPerMetre);
}

/** A convex outline of a prop as it is drawn, leaning up the screen. */
export function propOutline({ scene, models }: Setting, prop: Prop): Point[] {
  const { pixelsPerMetre, tilt } = scaleOf(scene);
  const mesh = models.get(prop.model);
  const size = (mesh ? prop.scale : 1) * pixelsPerMetre;
  const angle = toRadians(prop.rotation);
  const [cos, sin] = [Math.cos(angle) * size, Math.sin(angle) * size];
  const drawn = (mesh ? tips(mesh) : STAND_IN).map(([x, y, z]): Point => [
    prop.position[0] + x * cos - y * sin,
    prop.position[1] + x * sin + y * cos - tilt * (z * size + prop.lift * pixelsPerMetre),
  ]);
  const outermost = ([x, y]: Point): Point =>
    drawn.reduce((best, point) => ((point[0] - best[0]) * x + (point[1] - best[1]) * y > 0 ? point : best));
  return [...new Set(COMPASS.map(outermost))];
}

/** The props that may be drawn in a box. */
export function propsNear({ scene, models }: Setting, box: Box): Prop[] {
  const { pixelsPerMetre, tilt } = scaleOf(scene);
  return scene.props.filter(({ model, position, scale, lift }) => {
    const mesh = models.get(model);
    const reach = (mesh ? mesh.radius * scale : PLACEHOLDER) * pixelsPerMetre;
    if (position[0] + reach < box.minX || position[0] - reach > box.maxX) return false;
    const y = position[1] - tilt * lift * pixelsPerMetre;
    return y + reach >= box.minY && y - reach - tilt * (mesh?.height ?? 0) * scale * pixelsPerMetre <= box.maxY;
  });
}
