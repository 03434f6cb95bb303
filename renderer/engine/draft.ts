// A view of very many lights is first drawn without their shadows.
import type { Emitter, LightField } from '../../shared/lighting/field';

/** More small lights than this are too many to cast shadows within one frame. */
export const DRAFT_LIGHTS = 1200;
/** In texels. A larger light is never drafted: it would be drawn again for each of the many tiles that it covers. */
const DRAFT_RADIUS = 64;
const SAMPLES = 64;

export interface Draft {
  readonly includes: (emitter: Emitter) => boolean;
  /** The share of light that walls let through, from a sample. It keeps the draft about as bright as the truth. */
  readonly share: number;
}

/** Undefined if there are no more small lights than `allowed`. */
export function planDraft(
  field: LightField,
  emitters: readonly Emitter[],
  texelSize: number,
  allowed: number,
): Draft | undefined {
  const includes = ({ radius, profile }: Emitter): boolean => !profile && radius <= DRAFT_RADIUS * texelSize;
  const small = emitters.filter(includes);
  if (small.length <= allowed) return undefined;
  let sum = 0;
  for (let i = 0; i < SAMPLES; i++) {
    const emitter = small[Math.floor((i * small.length) / SAMPLES)];
    sum += shareWithin(field.regions(emitter).outline, emitter.radius);
  }
  return { includes, share: sum / SAMPLES };
}

/** The share of a light's output within `t` radii: the integral of falloff over that disc. */
const shareInDisc = (t: number): number => (t * t * (10 - 15 * t * t + 8 * t * t * t)) / 3;

/** Counts each wedge of the outline as a sector of the same angle and area. */
function shareWithin(outline: Float64Array, radius: number): number {
  let sum = 0;
  for (let i = 0, before = outline.length - 2; i < outline.length; before = i, i += 2) {
    const cross = outline[before] * outline[i + 1] - outline[before + 1] * outline[i];
    if (cross <= 0) continue;
    const angle = Math.atan2(cross, outline[before] * outline[i] + outline[before + 1] * outline[i + 1]);
    sum += angle * shareInDisc(Math.min(1, Math.sqrt(cross / angle) / radius));
  }
  return sum / (2 * Math.PI);
}
