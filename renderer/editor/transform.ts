import { compose, rotationAbout, scalingAbout, type Affine } from '../../shared/geometry/affine';
import type { Point } from '../../shared/geometry/box';
import { toDegrees } from '../../shared/geometry/scalar';
import type { Scene } from '../../shared/scene/schema';
import { transformEach } from '../../shared/scene/transform';
import { toLayer } from './shapes';
import type { EditorState } from './state';

/** A transform that awaits its fixed point, which differs on a layer with parallax or in screen space. Null for none. */
export type Motion = ((pivot: Point) => Affine) | null;

export function rotation(degrees: number): Motion {
  return degrees % 360 === 0 ? null : (pivot) => rotationAbout(pivot, degrees);
}

/** Scales along axes that are turned clockwise by `angle` radians. */
export function scaling(factors: Point, angle = 0): Motion {
  if (factors[0] === 1 && factors[1] === 1) return null;
  const degrees = toDegrees(angle);
  return (pivot) =>
    compose(rotationAbout(pivot, degrees), compose(scalingAbout(pivot, factors), rotationAbout(pivot, -degrees)));
}

/** Applies a motion to the selection of `state`, about a point of the world. */
export function transformSelection(scene: Scene, state: EditorState, motion: Motion, pivot: Point): Scene {
  if (!motion) return scene;
  const inWorld = motion(pivot);
  const inLayer = new Map(scene.layers.map((layer) => [layer, motion(toLayer(state, layer, pivot))]));
  const { selection, imageSizes } = state;
  return transformEach(
    scene,
    (id, layer) => (selection.has(id) ? (layer ? inLayer.get(layer) : inWorld) : undefined),
    imageSizes,
  );
}
