// A torch is often painted over the wall that it hangs on, where it would light nothing but the wall's inside.
import { hullBox, boxNear, type Point } from '../../geometry/box';
import { indexBy } from '../../geometry/box-index';
import { encloses, translate } from '../../geometry/polygon';
import { mapped } from '../../scene/identity';
import type { Hull, Light } from '../../scene/schema';

/** In cells: just past the side of the light's own cell, then past the next. Down comes first, as walls face down. */
const WAYS_OUT = [0.625, 1.625].flatMap((far): Point[] => [
  [0, far],
  [far, 0],
  [-far, 0],
  [0, -far],
]);

/** Moves each light that lies inside a solid hull to the open beside it. One deep inside stays. */
export function unburied(lights: readonly Light[], hulls: readonly Hull[], cellSize: number): readonly Light[] {
  if (lights.length === 0) return lights;
  const index = indexBy(
    hulls.filter(({ solid }) => solid),
    hullBox,
  );
  const isBuried = (point: Point): boolean =>
    index.search(boxNear(point)).some(({ points, holes }) => encloses([points, ...holes], point));
  return mapped(lights, (light) => {
    if (!isBuried(light.position)) return light;
    const places = WAYS_OUT.map(([x, y]) => translate(light.position, [x * cellSize, y * cellSize]));
    const position = places.find((place) => !isBuried(place));
    return position ? { ...light, position } : light;
  });
}
