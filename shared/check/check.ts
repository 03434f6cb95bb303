import { LightField } from '../lighting/field';
import type { Scene } from '../scene/schema';
import { blownOutAreas } from './blown-out';
import { buriedLights } from './buried';
import { degenerateHulls } from './degenerate';
import { duplicateHulls } from './duplicates';
import { gaps } from './gaps';
import type { Problem } from './problem';
import { indexSolids } from './solids';

/** All that light depends on. The hulls include those of solid tiles. */
export type LitScene = Pick<Scene, 'origin' | 'size' | 'lighting' | 'groups' | 'lights' | 'hulls'>;

/** Every problem but those of art, which need the disk. */
export function checkLighting(scene: LitScene): Problem[] {
  const field = new LightField();
  field.sync(scene);
  const solidsAt = indexSolids(scene.hulls);
  return [
    ...buriedLights(scene.lights, field, solidsAt),
    ...gaps(scene.hulls, field, solidsAt),
    ...degenerateHulls(scene.hulls),
    ...duplicateHulls(scene.hulls),
    ...blownOutAreas(scene, field),
  ];
}
