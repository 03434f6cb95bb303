import { lightsAt } from '../../shared/lighting/animation';
import type { Changes, LightField } from '../../shared/lighting/field';
import { splitByMode } from '../../shared/lighting/modes';
import { createFinder, memoised } from '../../shared/scene/memo';
import type { Light } from '../../shared/scene/schema';
import type { BakedLight } from './baked-light';
import type { Frame } from './frame';

export interface Synced {
  readonly changes: Changes;
  /** Whether the lightmap needs the refund pass. */
  readonly refunds: boolean;
  /** Whether some light is a sum of many overlapping regions. */
  readonly hasWideSources: boolean;
}

const EVERYTHING: Changes = { everything: true, light: [], walls: [] };

const findWide = createFinder(({ sourceRadius, length }: Light) => sourceRadius || length);
const findNegative = createFinder(({ negative, enabled }: Light) => negative && enabled);

/** Returns the function that gives `field` the lights that a frame draws, as they are at its time. */
export function createLightSync(field: LightField): (frame: Frame) => Synced {
  let before: Frame | undefined;
  let refunds = false;
  let hasWideSources = false;

  return (frame) => {
    const { scene, baked, images, time = 0 } = frame;
    const lights = baked ? splitByMode(scene).live : scene.lights;
    const changes = field.sync({ lights: lightsAt(lights, time), hulls: scene.hulls });
    const [refunded, hadWideSources] = [refunds, hasWideSources];
    refunds = needsRefund(lights, baked);
    hasWideSources = findWide(lights).length > 0;
    const old = before;
    const isSame =
      old !== undefined &&
      refunds === refunded &&
      hasWideSources === hadWideSources &&
      baked === old.baked &&
      (scene.groups === old.scene.groups || scene.groups.length + old.scene.groups.length === 0) &&
      (images === old.images || lights.every(({ cookie }) => !cookie || images.get(cookie) === old.images.get(cookie)));
    before = frame;
    return { changes: isSame ? changes : EVERYTHING, refunds, hasWideSources };
  };
}

/** With one group, the composite's clamp does the same for nothing. */
const needsRefund = memoised((lights: readonly Light[], baked: BakedLight | undefined): boolean => {
  if (findNegative(lights).length === 0) return false;
  const isOther = ({ group }: { readonly group?: string | undefined }): boolean => group !== lights[0].group;
  return lights.some(isOther) || baked?.pages.some(isOther) === true;
});
