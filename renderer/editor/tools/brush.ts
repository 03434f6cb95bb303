import type { SpeciesName } from '../../../shared/scene/terrain-chunks';
import type { Sculpting } from '../../../shared/world/brushes';
import type { Material } from '../../../shared/world/ground';

export type BrushToolId = 'sculpt' | 'groundPaint' | 'trees';

/** The settings of the terrain's brushes. Lengths are metres. */
export interface Brush {
  readonly radius: number;
  /** From 0 to 1. */
  readonly strength: number;
  readonly sculpting: Sculpting['mode'];
  readonly material: Material | 'auto';
  readonly planting: 'one' | 'many' | 'erase';
  readonly species: SpeciesName;
  /** The least distance between the trees of a stroke. */
  readonly spacing: number;
}

/** A smaller brush could fall between the ground's samples. */
export const MIN_BRUSH_RADIUS = 0.5;

export const FIRST_BRUSH: Brush = {
  radius: 4,
  strength: 0.5,
  sculpting: 'raise',
  material: 'earth',
  planting: 'many',
  species: 'oak',
  spacing: 4,
};
